package api_test

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/referee/referee/api/internal/apitest"
	"github.com/referee/referee/service/servicetest"
)

// Post fails on a 500, which is what a panic becomes, and on any answer outside the spec.

// fuzzRoutes posts bodies to a family of routes, starting from their examples and cases.
func fuzzRoutes(f *testing.F, inFamily func(path string) bool, more func(add func(path string, body any)), check func(*testing.T, string, Answer)) {
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(examples())), func(path string) bool { return !inFamily(path) })
	add := func(path string, body any) {
		if i := slices.Index(paths, path); i >= 0 {
			f.Add(uint8(i), Encode(body))
		}
	}
	for _, path := range paths {
		add(path, examples()[path])
	}
	more(add)
	f.Fuzz(func(t *testing.T, route uint8, body []byte) {
		path := paths[int(route)%len(paths)]
		answer := Post(t, path, body)
		require.Less(t, answer.Status, http.StatusInternalServerError, answer.Raw)
		if answer.Status == http.StatusOK {
			check(t, path, answer)
		}
	})
}

func isAction(path string) bool {
	return strings.Count(path, "/") == 3 && !strings.HasSuffix(path, "/simulate")
}

func FuzzActions(f *testing.F) {
	fuzzRoutes(f, isAction, func(add func(string, any)) {
		for _, cases := range servicetest.Load[servicetest.Case](f, "../rules/*/testdata/cases/examples.json") {
			for _, c := range cases {
				add(c.Route, c.Request)
			}
		}
	}, func(t *testing.T, _ string, answer Answer) {
		for _, role := range []string{"actor", "target"} {
			if sheet, ok := answer.JSON[role].(Object); ok {
				checkSheet(t, sheet)
			}
		}
	})
}

func FuzzOdds(f *testing.F) {
	fuzzRoutes(f, func(path string) bool { return strings.HasSuffix(path, "/odds") }, func(func(string, any)) {},
		func(t *testing.T, _ string, answer Answer) {
			total := 0.0
			for _, p := range floats(answer.JSON["outcomes"].(Object)) {
				total += p
			}
			require.InDelta(t, 1, total, precision)
		})
}

func FuzzEncounters(f *testing.F) {
	inFamily := func(path string) bool { return strings.HasSuffix(path, "/start") || strings.HasSuffix(path, "/act") }
	fuzzRoutes(f, inFamily, func(add func(string, any)) {
		for _, game := range games {
			saved := readSave(f, game.Rulebook.ID+"-format-1")
			played := &fight{generator: seededGenerator(game, 1), now: Object{"encounter": saved}, joined: 9}
			for _, action := range game.Rulebook.Actions {
				add(played.route("encounter/act"), Object{"encounter": saved, "seed": "s", "action": played.order(action, List(At(saved, "clock.places"))[1].(Object)["id"])})
			}
		}
	}, func(t *testing.T, path string, answer Answer) {
		again := OK(t, strings.Replace(path, "/start", "/act", 1), Object{"encounter": answer.JSON["encounter"]})
		require.Equal(t, answer.JSON["turn"], again["turn"], "a returned encounter must be accepted back as it is")
		require.Equal(t, answer.JSON["encounter"], again["encounter"])
	})
}

// FuzzFights lets the fuzzer make a random fight's choices, to reach states that mutated JSON seldom does.
func FuzzFights(f *testing.F) {
	f.Add([]byte("\x00a seed for a fight in Faded, long enough to get past the making of the sheets and into the fight itself"))
	f.Add([]byte("\x01a seed for a fight in Envious, long enough to get past the making of the sheets and into the fight itself"))
	f.Fuzz(func(t *testing.T, choices []byte) {
		next := func(n int) int {
			if len(choices) == 0 {
				return 0
			}
			choice := int(choices[0]) % n
			choices = choices[1:]
			return choice
		}
		played := startFight(t, newGenerator(games[next(len(games))], next), "fuzz")
		for i := 0; i < mostSteps && len(choices) > 0; i++ {
			played.step()
		}
	})
}

func FuzzSimulations(f *testing.F) {
	paths := []string{"/v1/faded/simulate", "/v1/envious/simulate"}
	for i, path := range paths {
		body := Decode(examples()[path])
		delete(body, "runs")
		f.Add(uint8(i), Encode(body)[1:])
	}
	f.Fuzz(func(t *testing.T, route uint8, rest []byte) {
		// Fixing the runs keeps each input quick: a second `runs` would be a duplicate key.
		answer := Post(t, paths[int(route)%len(paths)], append([]byte(`{"runs":3,`), rest...))
		require.Less(t, answer.Status, http.StatusInternalServerError, answer.Raw)
	})
}
