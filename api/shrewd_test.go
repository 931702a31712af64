package api_test

import (
	"maps"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/referee/referee/api/internal/apitest"
	"github.com/referee/referee/service/servicetest"
)

// giveOrders gives most sheets of the fight some orders at random. It reports false for a game that has none.
func (f *fight) giveOrders() bool {
	sheets := Objects(At(f.now, "encounter.combatants"))
	for _, sheet := range sheets {
		anyone, share := pick(f.generator, sheets)["id"], pick(f.generator, []float64{0, 0.2, 0.7, 1})
		all, known := map[string]Object{
			"faded":   {"abort_over": share / 4, "protect": anyone, "heal_under": share, "rest_under": share / 2, "defend_under": share / 2, "pin": true, "reserve": 5},
			"envious": {"hide": 2, "guard_under": share, "prepare": true, "lie_low": true},
		}[f.game.Rulebook.ID]
		if !known {
			return false
		}
		all["target"], all["grab"], all["keep_away"] = anyone, true, 10*share
		if techniques := Objects(sheet["techniques"]); techniques != nil {
			all["open_with"], all["prefer"] = pick(f.generator, techniques)["name"], pick(f.generator, techniques)["name"]
		}
		orders := Object{}
		for _, name := range slices.Sorted(maps.Keys(all)) {
			if f.oneIn(3) {
				orders[name] = all[name]
			}
		}
		require.Equal(f.t, http.StatusOK, f.act(Object{"type": "edit", "target": sheet["id"], "set": Object{"orders": orders}}).Status)
	}
	return true
}

func eachOrderedFight(t *testing.T, fights int, test func(f *fight, sides []any) int) {
	eachFight(t, fights, func(f *fight) int {
		f.playOn(f.intN(4))
		if !f.giveOrders() {
			return fights // there is nothing to check
		}
		if sides := f.sides(f.now["encounter"]); len(sides) > 1 {
			return test(f, sides)
		}
		return 0
	})
}

func TestOrdersChooseOnlyWhatActTakesAndReplay(t *testing.T) {
	eachOrderedFight(t, Size(10, 60), func(f *fight, sides []any) int {
		request := Object{"encounter": f.now["encounter"], "seed": f.seed}
		played := servicetest.Direct.Post(f.t, f.route("encounter/play"), with(request, Object{"auto": sides}))
		require.Nil(f.t, played["code"], played["detail"])
		var script []Object
		for _, action := range Column(played["results"], "action") {
			script = append(script, Object{"action": action})
		}
		script = script[:min(len(script), 40)]
		replayed := f.ok("encounter/play", with(request, Object{"script": script}))
		require.Equal(f.t, List(played["results"])[:len(script)], List(replayed["results"]))
		return len(script)
	})
}

func TestAnyFightCanBeForecastShrewdlyWithItsWarnings(t *testing.T) {
	eachOrderedFight(t, Size(2, 20), func(f *fight, sides []any) int {
		request := Object{"encounter": f.now["encounter"], "seed": f.seed, "runs": 20, "max_rounds": 6}
		answer := Post(f.t, f.route("simulate"), with(request, Object{"shrewd": sides[:1], "include": []string{"warnings", "deaths"}}))
		if answer.Status == http.StatusUnprocessableEntity { // a side may be only objects or neutrals
			require.Contains(f.t, answer.JSON["detail"], "two sides")
			return 0
		}
		require.Equal(f.t, http.StatusOK, answer.Status)
		for id, patch := range answer.JSON["plans"].(Object) {
			require.Equal(f.t, http.StatusOK, f.act(Object{"type": "edit", "target": id, "set": patch}).Status)
		}
		again := f.ok("simulate", with(request, Object{"encounter": f.now["encounter"]}))
		require.Equal(f.t, answer.JSON["combatants"], again["combatants"])
		f.ok("encounter/options", with(request, Object{"advise": true, "runs": 2}))
		return 1
	})
}
