package servicetest

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"
)

// Case is one request, and what its answer must contain.
type Case struct {
	Name    string `json:"name"`
	Route   string `json:"route"`
	Request Object `json:"request"`
	Expect  Object `json:"expect"`
}

type fight struct {
	Name   string `json:"name"`
	System string `json:"system"`
	Start  Object `json:"start"`
	Expect Object `json:"expect"`
	Steps  []step `json:"steps"`
}

type step struct {
	Why    string            `json:"why"`
	To     string            `json:"to"`
	Edit   map[string]Object `json:"edit"`
	Expect Object            `json:"expect"`
	// Request holds the other members, which are sent.
	Request Object `json:",embed"`
}

// Load reads the lists in the files that match pattern, by path.
func Load[V any](t testing.TB, pattern string) map[string][]V {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	require.NotEmpty(t, paths, pattern)
	files := map[string][]V{}
	for _, path := range paths {
		data, err := os.ReadFile(filepath.Clean(path))
		require.NoError(t, err)
		var list []V
		require.NoError(t, json.Unmarshal(data, &list, json.RejectUnknownMembers(true)), path)
		require.NotEmpty(t, list, path)
		files[path] = list
	}
	return files
}

func testName(path, name string) string {
	return strings.TrimSuffix(filepath.Base(path), ".json") + "/" + name
}

// RunCases runs the cases in a game's testdata folder.
func (c Client) RunCases(t *testing.T, testdata string) {
	for path, cases := range Load[Case](t, filepath.Join(testdata, "cases", "*.json")) {
		for _, one := range cases {
			t.Run(testName(path, one.Name), func(t *testing.T) {
				require.NotEmpty(t, one.Expect, "a case must expect something")
				if c.try(t, one.Route, one.Request, one.Expect, "") == nil {
					t.Skip("only the schema refuses this")
				}
			})
		}
	}
}

// RunFights plays the fights in a game's testdata folder.
func (c Client) RunFights(t *testing.T, testdata string) {
	for path, fights := range Load[fight](t, filepath.Join(testdata, "fights", "*.json")) {
		for _, one := range fights {
			t.Run(testName(path, one.Name), func(t *testing.T) { c.play(t, one) })
		}
	}
}

func (c Client) play(t *testing.T, f fight) {
	base := "/v1/" + f.System + "/"
	f.Start["seed"] = "script"
	saved := c.try(t, base+"encounter/start", f.Start, f.Expect, "start")["encounter"]
	for i, step := range f.Steps {
		encounter := Decode(saved)
		for id, fields := range step.Edit {
			sheet := ByID(encounter["combatants"])[id]
			require.NotNil(t, sheet, "no sheet %q to edit", id)
			maps.Copy(sheet, fields)
			maps.DeleteFunc(sheet, func(_ string, value any) bool { return value == nil })
		}
		route, request := cmp.Or(step.To, "encounter/act"), Object{"encounter": encounter}
		if route != "encounter/odds" && route != "encounter/options" {
			request["seed"] = "script"
		}
		maps.Copy(request, step.Request)
		if next := c.try(t, base+route, request, step.Expect, fmt.Sprintf("steps[%d] %s", i, step.Why))["encounter"]; next != nil {
			saved = next
		}
	}
}

// try sends a request and checks its answer. It returns nil for one that the client leaves out.
func (c Client) try(t *testing.T, route string, request, want Object, where string) Object {
	t.Helper()
	if status(want) != statusOK {
		require.Contains(t, want, "code", "an expected error must say which")
	}
	if status(want) == statusFaulty {
		require.Contains(t, want, "pointer", "an expected 422 must say where")
	}
	if want["code"] == "invalid_request" && !c.ChecksSchema {
		return nil
	}
	answer := c.Post(t, route, request)
	Expect(t, answer, want, where)
	return answer
}
