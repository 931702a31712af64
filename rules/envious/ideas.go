package envious

import (
	"math"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/game"
	"github.com/referee/referee/rules/internal/orders"
)

// WarnNoSpeed is the warning about someone on a map who cannot move.
const WarnNoSpeed rules.WarningCode = "no_speed"

// likelyHidingPlaces is how many a shrewd side supposes that each of them can find, unless their orders say.
const likelyHidingPlaces = 3

// ideas lists the orders that are worth trying for a sheet.
func ideas(st *stage, s *Sheet) (ideas []game.Idea) {
	onMap, quickest := false, 0.0
	for foe := range st.Foes(s) {
		if s.Position != nil && foe.Position != nil {
			onMap, quickest = true, max(quickest, foe.stride())
		}
	}
	if onMap && s.stride() > 0 {
		// Each is just beyond what a foe can strike at: with a close weapon or a long one after a move, and with a bow.
		reach := longestReach(st, s)
		for _, beyond := range []float64{quickest + Close.profile().reach(s), quickest + Long.profile().reach(s), Ranged.profile().reach(s)} {
			if away := min(math.Ceil(beyond+1), mapEdge); away <= reach { // from any further they would never strike
				ideas = append(ideas, orders.Idea("keep_away", away, "keeps %g m away", away))
			}
		}
	}
	if s.Kind != NPC && s.Vitality > 0 { // the game gives only players the choice
		ideas = append(ideas, orders.Own("at_zero", string(Rage), "rages to the death at 0 Health"))
	}
	ideas = append(ideas,
		orders.Idea("hide", likelyHidingPlaces, "strikes and hides, in up to %d places", likelyHidingPlaces),
		orders.Idea("grab", true, "grabs before striking"),
		orders.Idea("guard_under", 1, "ends each turn by guarding"),
		orders.Idea("guard_under", 0.3, "guards once down to 30%% of their Health"),
		orders.Idea("prepare", true, "waits for foes with a blow prepared"),
	)
	if onMap {
		ideas = append(ideas, orders.Idea("lie_low", true, "drops prone while foes are far off"))
	}
	return ideas
}

func warn(_ *stage, s *Sheet, _ bool) []rules.Warning {
	if s.Position == nil || s.Speed > 0 {
		return nil
	}
	return []rules.Warning{{Code: WarnNoSpeed, Text: s.ID + " is on the map with no `speed`, and so can neither close in nor step back."}}
}
