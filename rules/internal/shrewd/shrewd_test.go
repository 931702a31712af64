package shrewd_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/envious"
	"github.com/referee/referee/rules/faded"
	"github.com/referee/referee/service/servicetest"
)

type object = map[string]any

// fight is one of testdata/fights.json. Written holds the best orders that a model found for its party by trial, and Least what shrewd must reach.
type fight struct {
	Name       string            `json:"name"`
	Least      float64           `json:"least"`
	Combatants []object          `json:"combatants"`
	Written    map[string]object `json:"written"`

	game rules.Game
}

func fights(t *testing.T) (all []fight) {
	t.Helper()
	text, err := os.ReadFile("testdata/fights.json")
	require.NoError(t, err)
	var byGame map[string][]fight
	require.NoError(t, json.Unmarshal(text, &byGame))
	for _, game := range []rules.Game{faded.Game(), envious.Game()} {
		for _, f := range byGame[game.Rulebook.ID] {
			f.game = game
			all = append(all, f)
		}
	}
	return all
}

func named(t *testing.T, name string) fight {
	t.Helper()
	all := fights(t)
	return all[slices.IndexFunc(all, func(f fight) bool { return f.Name == name })]
}

const (
	boss    = "A party against a boss"
	brawler = "A brawler against a swordsman"
	archer  = "An archer against a slower ogre"
)

// with returns the fight with some fields set on its sheets, by name.
func (f fight) with(fields map[string]object) fight {
	f.Combatants = slices.Clone(f.Combatants)
	for i, sheet := range f.Combatants {
		f.Combatants[i] = maps.Clone(sheet)
		maps.Copy(f.Combatants[i], fields[sheet["name"].(string)])
	}
	return f
}

func (f fight) body(more object) []byte {
	body := object{"combatants": f.Combatants, "seed": "s"}
	maps.Copy(body, more)
	return servicetest.Encode(body)
}

func (f fight) simulate(t *testing.T, more object) *rules.Simulation {
	t.Helper()
	battle := f.game.NewBattle()
	require.NoError(t, battle.UnmarshalJSON(f.body(more)))
	simulation, err := battle.Simulate(t.Context())
	require.NoError(t, err)
	return simulation
}

var party = object{"shrewd": []string{"party"}}

func plans(found rules.Shrewdness) map[string]object {
	all := map[string]object{}
	for id, patch := range found.Plans {
		all[id] = servicetest.Decode([]byte(patch))
	}
	return all
}

// With -v and LONG_TESTS set, this prints the tables in docs/performance.md.
func TestShrewdPlayMatchesWrittenOrders(t *testing.T) {
	for _, f := range fights(t) {
		if f.Least == 0 && servicetest.Size(0, 1) == 0 {
			continue
		}
		plain, shrewd, written := f.simulate(t, nil), f.simulate(t, party), f.with(f.Written).simulate(t, nil)
		t.Logf("| %s | %.0f%% | %.0f%% | %.0f%% |", f.Name, 100*plain.Wins["party"], 100*shrewd.Wins["party"], 100*written.Wins["party"])
		assert.GreaterOrEqual(t, shrewd.Wins["party"], max(f.Least, plain.Wins["party"]-plain.Margin, written.Wins["party"]-0.05), f.Name)

		again := f.with(plans(shrewd.Shrewdness)).simulate(t, nil)
		assert.Equal(t, shrewd.Combatants, again.Combatants, "%s: the plans are all that there is to it", f.Name)
		assert.ElementsMatch(t, slices.Collect(maps.Keys(shrewd.Plans)), slices.Collect(maps.Keys(shrewd.PlanWords)), f.Name)
		for _, fate := range shrewd.Combatants {
			assert.True(t, fate.Refused == 0 || shrewd.Plans[fate.ID] == nil, "%s: the rules refused what %s's orders chose", f.Name, fate.ID)
		}
	}
}

func TestShrewdIsNeverWorseThanPlain(t *testing.T) {
	all := fights(t)
	for _, f := range all[servicetest.Size(len(all)-2, 0):] {
		for seed := range servicetest.Size(1, 4) {
			request := object{"seed": fmt.Sprint(seed)}
			plain := f.simulate(t, request)
			request["shrewd"] = []string{"foes"} // for whom nothing was written, or tuned
			shrewd := f.simulate(t, request)
			assert.GreaterOrEqual(t, shrewd.Wins["foes"], plain.Wins["foes"]-max(plain.Margin, shrewd.Margin), "%s, seed %d", f.Name, seed)
		}
	}
}

func TestPlansAreSaidInWords(t *testing.T) {
	found := named(t, archer).simulate(t, party)
	// The ogre's 5 m of speed and 2 m of club, and 1 m to spare.
	assert.Equal(t, map[string]object{"Wren": {"orders": object{"keep_away": 8.0}}}, plans(found.Shrewdness))
	assert.Equal(t, map[string]string{"Wren": "Wren keeps 8 m away."}, found.PlanWords)
}

func TestOrdersThatASheetGivesAreLeftAlone(t *testing.T) {
	rooted := named(t, archer).with(map[string]object{"Wren": {"at_zero": "unconscious", "orders": object{"keep_away": 0, "hide": 0, "grab": false}}})
	plan := string(rooted.simulate(t, party).Plans["Wren"])
	for _, given := range []string{"keep_away", "hide", "grab", "at_zero"} {
		assert.NotContains(t, plan, given)
	}
	found := plans(named(t, boss).with(map[string]object{"Kai": {"absorb": 5}, "Hana": {"absorb": 0}}).simulate(t, party).Shrewdness)
	assert.NotContains(t, found["Kai"], "absorb")
	assert.NotContains(t, found["Hana"], "absorb")
	assert.Contains(t, found["Goro"], "absorb")
}

func TestASideDoesNotLearnToStall(t *testing.T) {
	// No arrow gets past that Defense but for a double 1, so keeping away could only make a draw of a loss.
	hopeless := named(t, archer).with(map[string]object{"Ogre": {"defense": 30, "max_health": 300}})
	assert.Zero(t, hopeless.simulate(t, party).Draws)
}

func TestOneWithAFixedTacticGetsOnlyStandingOrders(t *testing.T) {
	found := named(t, brawler).simulate(t, object{"shrewd": []string{"party"}, "tactics": object{"Goro": object{"type": "attack"}}})
	assert.Equal(t, map[string]object{"Goro": {"absorb": 1e6}}, plans(found.Shrewdness))
}

func TestBothSidesCanPlayShrewdly(t *testing.T) {
	found := plans(named(t, brawler).simulate(t, object{"shrewd": []string{"party", " Foes", "party"}}).Shrewdness)
	assert.Contains(t, found["Goro"], "absorb")
	assert.Contains(t, found["Kai"], "absorb")
}

func TestASeedFixesThePlansWhateverTheCoresAndTheRuns(t *testing.T) { // not parallel: it changes GOMAXPROCS
	for _, name := range []string{brawler, boss, "Spearmen against charging wolves"}[:servicetest.Size(1, 3)] {
		f := named(t, name)
		want := f.simulate(t, party)
		assert.Equal(t, want.Shrewdness, f.simulate(t, object{"shrewd": []string{"party"}, "runs": 7}).Shrewdness)
		for _, cores := range []int{1, 5} {
			before := runtime.GOMAXPROCS(cores)
			got := f.simulate(t, party)
			runtime.GOMAXPROCS(before)
			assert.Equal(t, want, got, "%s, on %d cores", name, cores)
		}
	}
}

func (f fight) balance(t *testing.T, more object) *rules.Balance {
	t.Helper()
	tuning := f.game.NewTuning()
	require.NoError(t, tuning.UnmarshalJSON(f.body(more)))
	balance, err := tuning.Balance(t.Context())
	require.NoError(t, err)
	return balance
}

func TestAShrewdBalanceHoldsAgainstAPartyThatSoaks(t *testing.T) {
	f, soaking := named(t, boss), map[string]object{"Kai": {"absorb": 120}, "Goro": {"absorb": 60}, "Hana": {"absorb": 300}}
	balance := f.balance(t, object{
		"shrewd": []string{"party"}, "side": "party", "aim": 0.5, "runs": 400, "include": []string{"deaths"},
		"vary": object{"id": "Espada", "field": "max_hits", "values": []int{300, 750, 1050}},
	})
	soaking["Espada"] = object{"max_hits": balance.Best.Number}
	assert.Less(t, f.with(soaking).simulate(t, nil).Wins["party"], 0.75, "the boss that it advises is no pushover")

	best := balance.Points[slices.IndexFunc(balance.Points, func(p rules.Point) bool { return p.Value == balance.Best })]
	planned := plans(balance.Shrewdness)
	planned["Espada"] = soaking["Espada"]
	assert.InDelta(t, best.Win, f.with(planned).simulate(t, object{"runs": 400}).Wins["party"], 0, "its plans are those of the best point")
	assert.Zero(t, *best.Death, "no blow is lethal")
}

func TestEveryPointOfABalanceSoaksWithAllThatItHas(t *testing.T) {
	balance := named(t, brawler).balance(t, object{
		"shrewd": []string{"party"}, "side": "party", "runs": 200, "vary": object{"id": "Goro", "field": "max_reiatsu", "values": []int{2000, 0, 300, 0, 60}},
	})
	assert.Greater(t, balance.Points[0].Win, 0.95, "2,000 is ten times his Hits")
}

func TestABalanceLeavesAloneTheOrderThatItVaries(t *testing.T) {
	balance := named(t, brawler).balance(t, object{"shrewd": []string{"party"}, "side": "party", "vary": object{"id": "Goro", "field": "absorb", "values": []int{0}}})
	assert.NotContains(t, plans(balance.Shrewdness)["Goro"], "absorb")
}

func TestCopiesInABalanceShareTheirPlan(t *testing.T) {
	// The ogre never lands a blow on an archer who keeps away, however many there are.
	balance := named(t, archer).balance(t, object{
		"shrewd": []string{"party"}, "side": "party", "runs": 100, "vary": object{"id": "Wren", "copies": object{"from": 0, "to": 4}},
	})
	assert.Zero(t, balance.Points[0].Win)
	for _, point := range balance.Points[1:] {
		assert.Greater(t, point.Win, 0.95, point.Value)
	}
	assert.Subset(t, []string{"Wren"}, slices.Collect(maps.Keys(balance.Plans)))
}

func TestAFightTooLargeToSearchIsRefused(t *testing.T) {
	f := named(t, brawler)
	goro := f.Combatants[0]
	f.Combatants = nil
	for i := range 200 { // a run of 40,000 actions, each among 100 foes
		sheet := maps.Clone(goro)
		sheet["name"], sheet["side"], sheet["defense"] = fmt.Sprint(i), []string{"party", "foes"}[i%2], 1000
		f.Combatants = append(f.Combatants, sheet)
	}
	battle := f.game.NewBattle()
	require.NoError(t, battle.UnmarshalJSON(f.body(object{"shrewd": []string{"party"}, "runs": 1})))
	_, err := battle.Simulate(t.Context())
	require.ErrorIs(t, err, rules.ErrOverBudget)
	assert.ErrorContains(t, err, "/shrewd")
}

// leaving is the context of a client who leaves as the first runs are shared out among the cores. It counts how often that is done.
type leaving struct {
	context.Context
	leave     context.CancelFunc
	shareOuts *int
}

func (l leaving) Done() <-chan struct{} {
	*l.shareOuts++
	l.leave()
	return l.Context.Done()
}

func TestASearchStopsWhenItsClientLeaves(t *testing.T) {
	f := named(t, boss)
	battle := f.game.NewBattle()
	require.NoError(t, battle.UnmarshalJSON(f.body(party)))
	ctx, leave := context.WithCancel(t.Context())
	shareOuts := 0
	_, err := battle.Simulate(leaving{ctx, leave, &shareOuts})
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, shareOuts, 4, "a whole search has dozens")
}
