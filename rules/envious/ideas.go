package envious

import (
	"math"
	"slices"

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
		// Each is just beyond what a foe can strike at after one move: with a close weapon, a long one and, without the move, a bow.
		distances := []float64{math.Ceil(quickest + Close.profile().reach(s) + 1), math.Ceil(quickest + Long.profile().reach(s) + 1)}
		if s.canCast() {
			distances = append(distances, Ranged.profile().reach(s)+1)
		}
		for _, away := range slices.Compact(distances) {
			ideas = append(ideas, orders.Idea("keep_away", min(away, mapEdge), "keeps %g m away", min(away, mapEdge)))
		}
	}
	if s.Kind != NPC && s.Vitality > 0 { // the game gives only players the choice
		ideas = append(ideas, orders.Own("at_zero", string(Rage), "rages at 0 Health"))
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
