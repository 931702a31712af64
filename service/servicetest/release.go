package servicetest

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/require"
)

// exchange is a request, and what release 1 answered.
type exchange struct {
	Route   string `json:"route"`
	Request Object `json:"request"`
	Answer  Object `json:"answer"`
}

// RunRelease1 sends the requests that are recorded in a game's testdata folder,
// and wants release 1's answers: the same members with the same values, prose aside.
func (c Client) RunRelease1(t *testing.T, testdata string) {
	var encounter any
	failures := 0
	for i, old := range readExchanges(t, filepath.Join(testdata, "release-1.jsonl.gz")) {
		if strings.Contains(old.Route, "/encounter/") && old.Request["combatants"] == nil && old.Request["encounter"] == nil {
			old.Request["encounter"] = encounter
		}
		if next := old.Answer["encounter"]; next != nil {
			encounter = next
		}
		now := c.Post(t, old.Route, old.Request)
		if found := Differences(promised(old.Answer), promised(now), ""); found != nil {
			t.Errorf("line %d, %s %s\n%s\nanswer: %s", i+1, old.Route, Encode(old.Request), strings.Join(found, "\n"), Encode(now))
			failures++
			require.Less(t, failures, 10, "the rest are not tried")
		}
	}
}

func readExchanges(t *testing.T, path string) []exchange {
	file, err := os.Open(filepath.Clean(path))
	require.NoError(t, err)
	defer file.Close()
	lines, err := gzip.NewReader(file)
	require.NoError(t, err)
	var exchanges []exchange
	for decoder := jsontext.NewDecoder(lines); ; {
		var next exchange
		err := json.UnmarshalDecode(decoder, &next)
		if errors.Is(err, io.EOF) {
			require.NotEmpty(t, exchanges)
			return exchanges
		}
		require.NoError(t, err)
		exchanges = append(exchanges, next)
	}
}

// promised returns the part of an answer that may never change.
func promised(answer Object) any {
	if status(answer) != statusOK {
		return Object{"status": answer["status"], "code": answer["code"], "rule": answer["rule"]}
	}
	kept := WithoutProse(answer)
	sheets := ByID(At(answer, "encounter.combatants"))
	for id, actor := range ByID(At(kept, "turn.actors")) {
		// Release 1 wrongly let those in a grapple hide, and the pinned defend and heal.
		grapple, _ := sheets[id]["grapple"].(Object)
		pinned := grapple["grip"] == "pin" && grapple["role"] == "held"
		actor["legal"] = slices.DeleteFunc(List(actor["legal"]), func(action any) bool {
			return (grapple != nil && action == "hide") || (pinned && (action == "defend" || action == "heal"))
		})
	}
	return kept
}
