package api_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	. "github.com/referee/referee/api/internal/apitest"
	"github.com/referee/referee/service/servicetest"
)

func TestAnOptionIsAllowedExactlyWhenActTakesIt(t *testing.T) {
	eachFight(t, 15, func(f *fight) (checked int) {
		for range 3 {
			request := Object{"encounter": f.now["encounter"]}
			for _, option := range Objects(f.ok("encounter/options", request)["options"]) {
				if option["needs"] != nil {
					continue
				}
				checkOption(f, option)
				checked++
				if option["allowed"] == true && option["odds"] != nil && f.oneIn(8) {
					for _, way := range Objects(f.ok("encounter/options", with(request, Object{"action": option["action"]}))["options"]) {
						checkOption(f, way)
					}
				}
			}
			f.playOn(4)
		}
		return checked
	})
}

func checkOption(f *fight, option Object) {
	request := Object{"encounter": f.now["encounter"], "action": option["action"]}
	about := string(Encode(request))
	answer := f.try(with(request, Object{"seed": f.seed}))
	if option["allowed"] != true {
		require.Equal(f.t, http.StatusConflict, answer.Status, about)
		require.Equal(f.t, Object{"code": answer.JSON["code"], "rule": answer.JSON["rule"], "detail": answer.JSON["detail"]}, option["refusal"], about)
		return
	}
	require.Equal(f.t, http.StatusOK, answer.Status, "%s\n%s", about, answer.Raw)
	if option["odds"] == nil {
		require.Empty(f.t, rollsOf(answer.JSON), "an option that rolls dice must have odds: %s", about)
		return
	}
	odds := f.ok("encounter/odds", with(request, Object{"include": []string{"facts"}}))
	want := Object{"outcomes": odds["outcomes"], "victims": List(odds["victims"]), "rolls": List(odds["rolls"])}
	got := Object{"outcomes": At(option, "odds.outcomes"), "victims": List(At(option, "odds.victims")), "rolls": List(option["rolls"])}
	require.Empty(f.t, servicetest.Differences(want, got, ""), about)
}

// Each menu is asked afresh, so this also shows that what auto remembers within a request changes no choice.
func TestTheSuggestedOptionIsWhatAutoDoes(t *testing.T) {
	eachFight(t, 25, func(f *fight) int {
		f.playOn(f.intN(4))
		sides := f.sides(f.now["encounter"])
		if len(sides) < 2 {
			return 0
		}
		played := servicetest.Direct.Post(f.t, f.route("encounter/play"), Object{"encounter": f.now["encounter"], "auto": sides, "seed": f.seed})
		actions := Column(played["results"], "action")
		actions = actions[:min(len(actions), 10)]
		for _, action := range actions {
			menu := servicetest.Direct.Post(f.t, f.route("encounter/options"), Object{"encounter": f.now["encounter"]})
			require.NotNil(f.t, menu["suggested"])
			require.Equal(f.t, action, Objects(menu["options"])[Int(menu["suggested"])]["action"], "%s", Encode(f.now["encounter"]))
			require.Equal(f.t, http.StatusOK, f.act(action.(Object)).Status)
		}
		return len(actions)
	})
}

// An option that is asked of one target alone must not differ from the same
// option in the whole menu, as it would if asking about another had left a mark.
func TestOptionsChangeNothing(t *testing.T) {
	eachFight(t, 40, func(f *fight) int {
		f.playOn(f.intN(8))
		target := f.someone(nil)
		if target == nobody {
			return 0
		}
		request := Object{"encounter": f.now["encounter"]}
		whole := f.ok("encounter/options", request)
		for _, option := range Objects(f.ok("encounter/options", with(request, Object{"targets": []any{target}}))["options"]) {
			if At(option, "action.targets") == nil { // a spell on several depends on who is asked about
				require.Contains(f.t, whole["options"], option)
			}
		}
		return 1
	})
}
