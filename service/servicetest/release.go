package servicetest

import (
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/require"
)

// exchange is a request, and what a release answered.
type exchange struct {
	Route   string `json:"route"`
	Request Object `json:"request"`
	// Table is the body, where that is not JSON.
	Table  string `json:"table"`
	Answer Object `json:"answer"`
}

// RunReleases sends one in every so many of the requests that are recorded in a testdata
// folder, and wants each release's answers: the same members with the same values, prose aside.
func (c Client) RunReleases(t *testing.T, testdata string, every int) {
	paths, err := filepath.Glob(filepath.Join(testdata, "release-*.jsonl.gz"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		release, promise := strings.TrimSuffix(filepath.Base(path), ".jsonl.gz"), promised
		if release == "release-1" {
			promise = promisedByRelease1
		}
		t.Run(release, func(t *testing.T) {
			t.Parallel()
			c.replay(t, readExchanges(t, path), every, promise)
		})
	}
}

func (c Client) replay(t *testing.T, exchanges []exchange, every int, promise func(request, answer Object) any) {
	var encounter any
	failures := 0
	for i, old := range exchanges {
		before := encounter
		if next := old.Answer["encounter"]; next != nil {
			encounter = next
		}
		if i%every != 0 || (old.Answer["code"] == "invalid_request" && !c.ChecksSchema) {
			continue
		}
		body := old.body(before)
		now := c.Post(t, old.Route, body)
		if found := Differences(promise(old.Request, old.Answer), promise(old.Request, now), ""); found != nil {
			t.Errorf("line %d, %s %s\n%s\nanswer: %.4000s", i+1, old.Route, body, strings.Join(found[:min(len(found), 20)], "\n"), Encode(now))
			failures++
			require.Less(t, failures, 10, "the rest are not tried")
		}
	}
}

// body returns what was sent, given the last encounter that was recorded.
func (e exchange) body(encounter any) []byte {
	if e.Request == nil {
		return []byte(e.Table)
	}
	ofAFight := strings.Contains(e.Route, "/encounter/") || strings.HasSuffix(e.Route, "/simulate") || strings.HasSuffix(e.Route, "/balance")
	if ofAFight && e.Request["combatants"] == nil && e.Request["encounter"] == nil {
		e.Request["encounter"] = encounter
	}
	return Encode(e.Request)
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
func promised(request, answer Object) any {
	if status(answer) == statusOK {
		if request["advise"] == true && At(request, "encounter.system") == "envious" {
			// Release 2's advice left out a step back and hiding. They come last, and may be the least certain.
			answer = maps.Clone(answer)
			answer["options"] = slices.DeleteFunc(slices.Clone(List(answer["options"])), func(option any) bool {
				label, _ := At(option, "label").(string)
				return strings.HasPrefix(label, "Step back from ") || label == "Hide in a new place"
			})
			delete(answer, "margin")
		}
		return Without(answer, "text", "summary", "detail", "label", "fought_with")
	}
	kept := Object{"status": answer["status"], "code": answer["code"], "rule": answer["rule"], "index": answer["index"]}
	if faults := Objects(answer["errors"]); faults != nil {
		kept["pointer"] = faults[0]["pointer"]
	}
	return kept
}

// promisedByRelease1 is for its recording, which has the labels of terms but no pointers.
func promisedByRelease1(request, answer Object) any {
	if status(answer) != statusOK {
		return Object{"status": answer["status"], "code": answer["code"], "rule": answer["rule"]}
	}
	kept := Without(answer, "text", "summary", "detail")
	sheets := ByID(At(answer, "encounter.combatants"))
	for id, actor := range ByID(At(kept, "turn.actors")) {
		// Release 1 wrongly let those in a grapple hide, and the pinned defend and heal.
		grapple, _ := sheets[id]["grapple"].(Object)
		pinned := grapple["grip"] == "pin" && grapple["role"] == "held"
		actor["legal"] = slices.DeleteFunc(List(actor["legal"]), func(action any) bool {
			return (grapple != nil && action == "hide") || (pinned && (action == "defend" || action == "heal"))
		})
	}
	for i, fate := range Objects(At(kept, "combatants")) {
		// It also counted those who ended a simulation raging as neither down nor dead.
		if sheet := Objects(request["combatants"])[i]; sheet["at_zero"] == "rage" || sheet["state"] == "raging" {
			delete(fate, "down")
			delete(fate, "dead")
		}
	}
	return kept
}
