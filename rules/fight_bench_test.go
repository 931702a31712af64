package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/envious"
	"github.com/referee/referee/rules/faded"
)

// sample is a game, with a sheet whose %d sets its turn order, and three techniques for it.
type sample struct {
	rules.Game
	sheet, techniques string
}

var samples = []sample{
	{
		faded.Game(),
		`"max_hits": 120, "physical": 4, "mental": 3, "defense": 10, "max_reiatsu": 120, "kidou_power": 30,
		"skills": {"hakuda": 30, "fighting": 6, "zanjutsu": 30, "weapon": 4, "kidou": 30, "evasion": 25, "hohou": %d}`,
		`[{"name": "Sword", "action": {"type": "attack", "kind": "melee_weapon", "weapon_dice": 2}},
		{"name": "Shove", "action": {"type": "attack", "knockback": true}},
		{"name": "Blast", "action": {"type": "power", "reiatsu": 60}}]`,
	},
	{
		envious.Game(),
		`"max_health": 10, "dexterity": 4, "strength": 4, "defense": 6, "statuses": {"fire": 8}, "skills": {"brawl": 3, "magic": 6, "athletics": %d}`,
		`[{"name": "Sword", "action": {"type": "attack", "weapon": "close"}},
		{"name": "Bow", "action": {"type": "attack", "weapon": "ranged"}},
		{"name": "Flame", "action": {"type": "cast", "status": "fire", "harm": true}}]`,
	},
}

// fourAgainstFour returns the JSON of eight sheets, with their techniques or without.
func (t sample) fourAgainstFour(techniques bool) string { return t.crowd(8, techniques) }

// crowd is that for any number, which are copies of the eight.
func (t sample) crowd(n int, techniques bool) string {
	var sheets []string
	for i := range n {
		sheet := fmt.Sprintf(`{"name": "c%d", "side": "s%d", `+t.sheet, i, i%2, i%8)
		if techniques {
			sheet += `, "techniques": ` + t.techniques
		}
		sheets = append(sheets, sheet+"}")
	}
	return "[" + strings.Join(sheets, ",") + "]"
}

// encounter returns the JSON of a fight that has just begun, in which c7 is up.
func (t sample) encounter(tb testing.TB, combatants string) string {
	tb.Helper()
	answer, err := read(tb, t.NewStart(), `{"combatants": %s, "seed": "s"}`, combatants).Resolve()
	require.NoError(tb, err)
	text, err := json.Marshal(answer)
	require.NoError(tb, err)
	var parts map[string]any
	require.NoError(tb, json.Unmarshal(text, &parts))
	text, err = json.Marshal(parts["encounter"])
	require.NoError(tb, err)
	return string(text)
}

// read fills in a request as the service does, once the schema has been checked.
func read[Q rules.Input](tb testing.TB, request Q, format string, args ...any) Q {
	tb.Helper()
	require.NoError(tb, any(request).(interface{ UnmarshalChecked([]byte) error }).UnmarshalChecked(fmt.Appendf(nil, format, args...)))
	return request
}

// measure times a request that has been read already.
func measure[A any](b *testing.B, name string, run func() (A, error)) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := run(); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkMenu asks for the options of four against four, with three techniques each.
func BenchmarkMenu(b *testing.B) {
	for _, t := range samples {
		encounter := t.encounter(b, t.fourAgainstFour(true))
		menu, advice := read(b, t.NewMenu(), `{"encounter": %s}`, encounter), read(b, t.NewMenu(), `{"encounter": %s, "advise": true}`, encounter)
		measure(b, t.Rulebook.ID, func() (*rules.Options, error) { return menu.Options(b.Context()) })
		measure(b, t.Rulebook.ID+" with advice", func() (*rules.Options, error) { return advice.Options(b.Context()) })
	}
}

// BenchmarkAuto plays the same eight sheets on a fixed tactic, and then left to auto.
func BenchmarkAuto(b *testing.B) {
	for _, t := range samples {
		for _, runs := range []int{1000, 10_000} {
			for _, tactic := range []string{"fixed", "auto"} {
				simulation := read(b, t.NewBattle(), `{"combatants": %s, "runs": %d}`, t.fourAgainstFour(tactic == "auto"), runs)
				measure(b, fmt.Sprintf("%s/%d runs/%s", t.Rulebook.ID, runs, tactic), func() (*rules.Simulation, error) { return simulation.Simulate(b.Context()) })
			}
		}
	}
}

// BenchmarkShrewd plays one side plainly and shrewdly, among 8 and among 80. The larger fight may get fewer runs, so it reports the time of each too.
func BenchmarkShrewd(b *testing.B) {
	for _, t := range samples {
		for _, n := range []int{8, 80} {
			for _, sides := range []string{`[]`, `["s0"]`} {
				simulation := read(b, t.NewBattle(), `{"combatants": %s, "shrewd": %s, "seed": "s"}`, t.crowd(n, true), sides)
				b.Run(fmt.Sprintf("%s/%d/shrewd %s", t.Rulebook.ID, n, sides), func(b *testing.B) {
					runs := 0
					for b.Loop() {
						answer, err := simulation.Simulate(b.Context())
						require.NoError(b, err)
						runs += answer.Runs + answer.SearchRuns
					}
					b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(runs), "µs/run")
				})
			}
		}
	}
}

// BenchmarkInventions plays the same eight sheets plain, and then each with an effect and a cue.
func BenchmarkInventions(b *testing.B) {
	const invented = `"effects": [{"name": "Keen", "lasting": true, "adds": {"defense": -1}}],
		"cues": [{"when": {"pool_at_most": 0.5}, "do": [{"type": "add-effect", "target": "$actor", "effect": {"name": "Wary", "adds": {"defense": 1}, "rounds": 3}}]}], "side"`
	for _, t := range samples {
		for _, tactic := range []string{"fixed", "auto"} {
			for kind, side := range []string{`"side"`, invented} {
				simulation := read(b, t.NewBattle(), `{"combatants": %s, "runs": 10000}`, strings.ReplaceAll(t.fourAgainstFour(tactic == "auto"), `"side"`, side))
				measure(b, fmt.Sprintf("%s/%s/%s", t.Rulebook.ID, tactic, []string{"plain", "invented"}[kind]), func() (*rules.Simulation, error) { return simulation.Simulate(b.Context()) })
			}
		}
	}
}

// BenchmarkScript shows that a script's cost grows in step with its length.
func BenchmarkScript(b *testing.B) {
	t := samples[0]
	encounter := t.encounter(b, strings.ReplaceAll(t.fourAgainstFour(false), `"max_hits": 120`, `"max_hits": 100000`))
	for _, length := range []int{50, 500} {
		entries := make([]string, length)
		for i := range entries {
			entries[i] = fmt.Sprintf(`{"action": {"type": "attack", "actor": "c%d", "target": "c%d"}}`, 7-i%8, i%2)
		}
		script := read(b, t.NewScript(), `{"encounter": %s, "script": [%s], "seed": "s"}`, encounter, strings.Join(entries, ","))
		measure(b, fmt.Sprint(length, " attacks"), func() (rules.Answer, error) { return script.Play(b.Context()) })
	}
}

// BenchmarkBalance shows that the cost of balancing grows in step with the number of points.
func BenchmarkBalance(b *testing.B) {
	t := samples[1]
	for _, points := range []int{10, 100} {
		values := strings.TrimSuffix(strings.Repeat("6,8,10,12,14,16,18,20,22,24,", points/10), ",")
		balance := read(b, t.NewTuning(), `{"combatants": %s, "side": "s0", "runs": 200, "vary": {"id": "c1", "field": "max_health", "values": [%s]}}`,
			t.fourAgainstFour(true), values)
		measure(b, fmt.Sprint(points, " points"), func() (*rules.Balance, error) { return balance.Balance(b.Context()) })
	}
}
