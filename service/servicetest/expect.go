package servicetest

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"github.com/stretchr/testify/require"
)

// The statuses that a case may expect.
const (
	statusOK      = 200
	statusRefused = 409
	statusFaulty  = 422
)

func status(answer Object) int { return cmp.Or(Int(answer["status"]), statusOK) }

// Expect ends the test unless an answer, or a problem, contains what is wanted.
func Expect(t T, answer, want Object, where string) {
	t.Helper()
	wanted := Object{"status": float64(statusOK)}
	maps.Copy(wanted, Decode(want))
	if phrases := wanted["says"]; phrases != nil {
		wanted["says"] = Object{"$has": phrases}
	}
	require.Equal(t, status(wanted), status(answer), "%s\n%s", where, Encode(answer))
	require.Empty(t, Mismatches(wanted, withViews(answer), ""), "%s\n%s", where, Encode(answer))
}

// withViews returns an answer with the views that README.md lists.
func withViews(answer Object) Object {
	got := Object{}
	maps.Copy(got, answer)
	var told strings.Builder
	for _, text := range append(Column(answer["steps"], "text"), answer["detail"]) {
		if text != nil {
			fmt.Fprintln(&told, text)
		}
	}
	got["status"] = float64(status(answer))
	got["says"] = told.String()
	got["up"] = Column(At(answer, "turn.actors"), "id")
	got["places"] = Column(At(answer, "encounter.clock.places"), "id")
	got["sheets"] = Decode(ByID(At(answer, "encounter.combatants")))
	if public := answer["public"]; public != nil {
		got["shown"] = string(Encode(public))
	}
	if results := Objects(answer["results"]); results != nil {
		got["first"] = results[0]["action"]
	}
	if suggested := answer["suggested"]; suggested != nil {
		got["suggestion"] = Objects(answer["options"])[Int(suggested)]["action"]
	}
	if faults := Objects(answer["errors"]); faults != nil {
		got["pointer"] = faults[0]["pointer"]
	}
	return got
}
