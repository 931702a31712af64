package api_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/referee/referee/api/internal/apitest"
	"github.com/referee/referee/rules"
)

// army returns n of a crowd, of whom the first has as many techniques as a sheet may.
func army(game rules.Game, n int) []Object {
	sheets := crowd(game, n)
	var techniques []Object
	for i := range 20 {
		techniques = append(techniques, Object{"name": fmt.Sprint("Move ", i), "action": Object{"type": "attack"}})
	}
	sheets[0]["techniques"] = techniques
	return sheets
}

func TestAMenuPastItsLimitSaysToNameTargets(t *testing.T) {
	t.Parallel()
	for _, game := range games {
		g := newGenerator(game, nil)
		request := Object{"encounter": OK(t, g.route("encounter/start"), Object{"combatants": army(game, 200)})["encounter"], "actor": "c0"}
		expect(t, Post(t, g.route("encounter/options"), request), Object{"status": 422, "code": "over_budget", "says": []string{"`targets`"}})
		request["targets"] = []string{"c1"}
		require.Greater(t, len(List(OK(t, g.route("encounter/options"), request)["options"])), 20)
	}
}

func TestAScriptHasALimit(t *testing.T) {
	t.Parallel()
	encounter := OK(t, "/v1/faded/encounter/start", `{"combatants": [{"name": "Ren", "max_hits": 9000}]}`)["encounter"]
	script := func(entries int) Object {
		return Object{"encounter": encounter, "script": slices.Repeat([]Object{{"action": Decode(`{"type": "damage", "target": "Ren", "amount": 1}`)}}, entries)}
	}
	expect(t, Post(t, "/v1/faded/encounter/play", script(500)), Decode(`{"stopped": "done", "sheets": {"Ren": {"hits": 8500}}}`))
	expect(t, Post(t, "/v1/faded/encounter/play", script(501)), Object{"status": 422, "pointer": "/script", "says": []string{"500"}})
}

// Each wait here tells of 50 effects on each of 100 sheets.
func TestAScriptCountsAgainstTheBoundOnWork(t *testing.T) {
	t.Parallel()
	var effects, sheets []Object
	for i := range 50 {
		effects = append(effects, Object{"name": fmt.Sprint("effect ", i), "rounds": 1000})
	}
	for i := range 100 {
		sheets = append(sheets, Object{"name": fmt.Sprint("c", i), "max_health": 9, "health": 1, "state": "stable", "effects": effects})
	}
	encounter := OK(t, "/v1/envious/encounter/start", Object{"combatants": sheets})["encounter"]
	answer := Post(t, "/v1/envious/encounter/play", Object{"encounter": encounter, "script": slices.Repeat([]Object{{"action": Object{"type": "wait"}}}, 500)})
	expect(t, answer, Object{"status": 422, "code": "over_budget", "pointer": Object{"$has": []string{"/script"}}})
}
