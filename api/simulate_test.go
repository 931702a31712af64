package api_test

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"runtime"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/api"
	. "github.com/referee/referee/api/internal/apitest"
	"github.com/referee/referee/rules"
	"github.com/referee/referee/service"
)

const trials = 20_000

func simulate(t *testing.T, game, fields string) Object {
	t.Helper()
	return OK(t, "/v1/"+game+"/simulate", merge(Object{"runs": trials, "seed": "closed form"}, Decode("{"+fields+"}")))
}

// near checks a share of the runs against its chance, to four standard errors.
func near(t *testing.T, chance float64, share any, what string) {
	t.Helper()
	require.NotNil(t, share, what)
	assert.InDelta(t, chance, share, 4*math.Sqrt(chance*(1-chance)/trials), what)
}

// With equal skills an attack hits on 5,049 pairs of d100s in 10,000: the 5,050
// that tie or beat, less the tie of 1s. Any hit here is a knockout.
const (
	evenHit = 0.5049
	glass   = `"max_hits": 1, "physical": 1`
)

func TestSimulatedFadedDuels(t *testing.T) {
	t.Parallel()
	const miss = 1 - evenHit
	inTurn := simulate(t, "faded", `"combatants": [{"name": "A", `+glass+`, "skills": {"hohou": 1}}, {"name": "B", `+glass+`}]`)
	near(t, evenHit/(1-miss*miss), At(inTurn, "wins.A"), "the faster wins")
	near(t, 1-math.Pow(miss, 8), Objects(At(inTurn, "rounds.distribution"))[0]["p"], "eight attacks fit in a Round")
	assert.Equal(t, At(inTurn, "wins.B"), Objects(inTurn["combatants"])[0]["down"])
	assert.InDelta(t, 1.96*math.Sqrt(Float(At(inTurn, "wins.A"))*Float(At(inTurn, "wins.B"))/trials), inTurn["margin"], 1e-5)

	tied := simulate(t, "faded", `"combatants": [{"name": "A", `+glass+`}, {"name": "B", `+glass+`}], "tactics": {"B": {"type": "attack", "lethal": true}}`)
	near(t, evenHit*evenHit/(1-miss*miss), tied["draws"], "a double knockout")
	near(t, evenHit*miss/(1-miss*miss), At(tied, "wins.A"), "one hit alone")
	near(t, evenHit/(1-miss*miss), Objects(tied["combatants"])[0]["dead"], "B's blow kills")

	short := simulate(t, "faded", `"combatants": [{"name": "A", `+glass+`}, {"name": "B", `+glass+`}], "tactics": {"B": {"type": "pass"}}, "max_rounds": 1`)
	near(t, math.Pow(miss, 4), short["draws"], "four misses use up the Round")
	assert.Empty(t, Mismatches(Decode(`{"rounds": {"min": 1, "max": 1, "mean": 1}}`), short, ""))
	assert.Contains(t, short["wins"], "B", "a side that never wins is still listed")
}

func TestSimulatedEnviousDuel(t *testing.T) {
	t.Parallel()
	// Two attacks a turn, each under 7 on 15 rolls of 36. Any hit kills. The tie for first turn is even.
	const miss = 21.0 / 36 * 21.0 / 36
	const npc = `"kind": "npc", "max_health": 1, "dexterity": 7`
	inTurn := simulate(t, "envious", `"combatants": [{"name": "A", `+npc+`, "skills": {"athletics": 1}}, {"name": "B", `+npc+`}]`)
	near(t, (1-miss)/(1-miss*miss), At(inTurn, "wins.A"), "the faster wins")
	assert.InDelta(t, 1/(1-miss*miss), At(inTurn, "rounds.mean"), 0.012)
	near(t, 0.5, At(simulate(t, "envious", `"combatants": [{"name": "A", `+npc+`}, {"name": "B", `+npc+`}]`), "wins.A"), "the tie is rolled each run")
}

func TestTactics(t *testing.T) {
	t.Parallel()
	const (
		// A's power cannot fizzle or miss, and drops anyone here.
		mage  = `{"name": "A", "max_hits": 1, "mental": 100, "max_reiatsu": 500, "kidou_power": 10}`
		dummy = `{"name": "%s", "side": "dummies", "max_hits": %d}`
		blast = `"A": {"type": "power", "reiatsu": %d, "stationary": true}, "B": {"type": "pass"}`
	)
	for reiatsu, round := range map[int]int{40: 1, 41: 2, 80: 2, 81: 3} { // a Phase to gather each further 10
		result := simulate(t, "faded", fmt.Sprintf(`"runs": 10, "combatants": [`+mage+`, `+dummy+`], "tactics": {`+blast+`}`, "B", 5, reiatsu))
		assert.Empty(t, Mismatches(Decode(Object{"wins": Object{"A": 1}, "rounds": Object{"min": round, "max": round}}), result, ""), reiatsu)
	}

	// One blast fits in one Round, so it shows who was picked.
	two := fmt.Sprintf(`"max_rounds": 1, "combatants": [`+mage+`, `+dummy+`, `+dummy+`], "tactics": {`+blast+`, "C": {"type": "pass"}}`, "B", 6, "C", 5, 40)
	near(t, 0.5, Objects(simulate(t, "faded", two)["combatants"])[2]["down"], "random targeting")
	assert.InDelta(t, 1, Objects(simulate(t, "faded", two+`, "targeting": "weakest"`)["combatants"])[2]["down"], 0)

	// A power that can never be paid for falls back to a punch, and one who is pinned to passing.
	broke := simulate(t, "faded", `"max_rounds": 1, "combatants": [{"name": "A", `+glass+`}, {"name": "B", `+glass+`}],
		"tactics": {"A": {"type": "power", "reiatsu": 1}, "B": {"type": "pass"}}`)
	near(t, 1-math.Pow(1-evenHit, 4), At(broke, "wins.A"), "the fallback attack")
	assert.Empty(t, Mismatches(Decode(`{"combatants": [{"refused": 1}, {"refused": null}]}`), broke, ""))
	pinned := simulate(t, "faded", `"runs": 10, "tactics": {"B": {"type": "pass"}}, "combatants": [
		{"name": "A", `+glass+`, "grapple": {"role": "held", "grip": "pin", "with": "B"}},
		{"name": "B", `+glass+`, "grapple": {"role": "holder", "grip": "pin", "with": "A"}}]`)
	assert.Empty(t, Mismatches(Decode(`{"draws": 1, "rounds": {"min": 50}}`), pinned, ""))
}

func TestEveryTacticPlays(t *testing.T) {
	t.Parallel()
	for _, game := range games {
		g := seededGenerator(game, 1)
		for _, action := range g.actions(func(a rules.Action) bool { return a.Tactic }) {
			t.Run(game.Rulebook.ID+"/"+action.Name, func(t *testing.T) {
				leastRefused := 1.0
				for range 30 {
					leastRefused = min(leastRefused, refusedShare(t, g, merge(g.params(action), Object{"type": action.Name})))
				}
				require.Less(t, leastRefused, 1.0, "the rules refused the tactic every time")
			})
		}
	}
}

// refusedShare gives a tactic to two who cannot be dropped before they try it,
// and returns how often the luckier of them had it refused.
func refusedShare(t *testing.T, g generator, tactic Object) float64 {
	a, b := g.equip(g.sheet("A")), g.equip(g.sheet("B"))
	for _, sheet := range []Object{a, b} {
		for _, field := range []string{"kind", "state", "hits", "health"} {
			delete(sheet, field)
		}
		sheet["max_"+poolOf(sheet)] = 10_000
	}
	if g.oneIn(2) {
		g.link(a, b)
	}
	result := OK(t, g.route("simulate"), Object{
		"combatants": []Object{a, b, g.sheet("C")}, "tactics": Object{"A": tactic, "B": tactic},
		"rulings": g.rulings(), "runs": 4, "max_rounds": 3, "seed": "s",
	})
	total := Float(result["draws"])
	for _, share := range floats(result["wins"].(Object)) {
		total += share
	}
	require.InDelta(t, 1, total, 1e-12)
	fates := ByID(result["combatants"])
	return min(Float(fates["A"]["refused"]), Float(fates["B"]["refused"]))
}

func TestASeedGivesOneAnswerOnAnyNumberOfCores(t *testing.T) { // not parallel: it changes GOMAXPROCS
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, game := range games {
		route, request := "/v1/"+game.Rulebook.ID+"/simulate", Object{"combatants": crowd(game, 4), "runs": 101}
		drawn := OK(t, route, request)
		request["seed"] = drawn["seed"]
		for _, cores := range []int{1, 7} {
			runtime.GOMAXPROCS(cores)
			assert.Equal(t, drawn, OK(t, route, request))
		}
	}
}

func TestFaultySimulations(t *testing.T) {
	t.Parallel()
	const duel = `"combatants": [{"name": "Mara", "max_health": 5}, {"name": "Bram", "max_health": 5}]`
	for _, c := range [][3]string{
		{`"combatants": [{"name": "A", "max_health": 5}, {"name": "Door", "kind": "object", "max_health": 5}]`, "/combatants", "two sides"},
		{duel + `, "tactics": {"Marra": {"type": "guard"}}`, "/tactics/Marra", "Did you mean `Mara`?"},
		{duel + `, "tactics": {"Mara": {"type": "attack", "target": "Bram"}}`, "/tactics/Mara", "no target"},
		{duel + `, "tactics": {"Mara": {"type": "attack", "actor": "Bram"}}`, "/tactics/Mara/actor", "left out"},
		{duel + `, "tactics": {"Mara": {"type": "attack", "weapon": "sword"}}`, "/tactics/Mara/weapon", "must be one of"},
		{duel + `, "tactics": {"Mara": {"type": "attack", "modifiers": [{"roll": "hours", "value": 1}]}}`, "/tactics/Mara/modifiers/0/roll", "not a roll"},
		{duel + `, "runs": 100001`, "/runs", "100000"},
	} {
		expect(t, Post(t, "/v1/envious/simulate", "{"+c[0]+"}"), Object{"status": 422, "pointer": c[1], "says": c[2:]}, c[0])
	}
}

// endless returns a simulation in which nobody can be hurt, so that every run lasts to the end.
func endless(combatants, runs int) Object {
	sheets := crowd(games[0], combatants)
	for _, sheet := range sheets {
		sheet["defense"] = 1000
	}
	return Object{"combatants": sheets, "runs": runs, "max_rounds": 200}
}

func TestWorkPastTheBudgetIsRefused(t *testing.T) {
	t.Parallel()
	answer := Post(t, "/v1/faded/simulate", endless(200, 100_000))
	expect(t, answer, Object{"status": 422, "code": "over_budget", "pointer": "/runs"})
	allowed, err := strconv.Atoi(regexp.MustCompile(`allows (\d+) runs`).FindStringSubmatch(answer.Raw)[1])
	require.NoError(t, err)
	expect(t, Post(t, "/v1/faded/simulate", endless(200, allowed+1)), Object{"status": 422, "code": "over_budget"})

	// The number that it names is let in: with no time to run in, it then gives up.
	hurried := NewHandler(service.Config{SimulationTimeout: 1}, api.Config{})
	answer = Do(t, hurried, NewRequest(http.MethodPost, "/v1/faded/simulate", endless(200, allowed)))
	expect(t, answer, Object{"status": 503, "code": "busy", "says": []string{"ran out of time"}})
}

func TestOnlySoManySimulationsRunAtOnce(t *testing.T) {
	t.Parallel()
	handler := NewHandler(service.Config{MaxSimulations: 1}, api.Config{})
	quick := func() Answer { return Do(t, handler, NewRequest(http.MethodPost, "/v1/faded/simulate", endless(2, 1))) }

	client, goAway := context.WithCancel(t.Context())
	defer goAway()
	status := make(chan int)
	go func() {
		for { // a quick one may have the place at first
			if code := serve(handler, NewRequest(http.MethodPost, "/v1/faded/simulate", endless(8, 5000)).WithContext(client)).Code; code != http.StatusServiceUnavailable || client.Err() != nil {
				status <- code
				return
			}
		}
	}()
	refused := quick()
	for refused.Status == http.StatusOK {
		select {
		case <-status:
			require.FailNow(t, "a second simulation ran beside the first")
		default:
			refused = quick()
		}
	}
	expect(t, refused, Object{"status": 503, "code": "busy"})
	assert.Equal(t, http.StatusOK, Do(t, handler, NewRequest(http.MethodPost, "/v1/faded/damage", blow)).Status)

	goAway()
	assert.NotEqual(t, http.StatusOK, <-status, "the simulation must stop when its client goes away")
	assert.Equal(t, http.StatusOK, quick().Status)
}
