package envious

import (
	"math"
	"slices"
	"strconv"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/game"
	"github.com/referee/referee/rules/internal/opt"
	"github.com/referee/referee/rules/internal/orders"
)

// Orders says how Referee plays a sheet. An order that is nil or empty has not been given.
type Orders struct {
	rules.Orders
	// Hide is how many hiding places they have. They end each turn by hiding, until they have used that many.
	Hide *int `json:"hide,omitzero"`
	// GuardUnder has them end each turn by guarding, while they have at most this share of their Health, from 0 to 1.
	GuardUnder *float64 `json:"guard_under,omitzero"`
	// Prepare has them hold their ground when no foe is in reach, with a blow prepared for the first who is.
	Prepare *bool `json:"prepare,omitzero"`
	// LieLow has them drop prone when every foe is far enough for that to shield them.
	LieLow *bool `json:"lie_low,omitzero"`
}

// readingWork is that of reading a technique, in dice.
const readingWork = 200

type step = game.Step[Sheet]

var playing = game.Orders[*stage, Sheet]{Steps: steps, Forbids: forbids, Holding: holding, Hints: hints, Ideas: ideas, Warn: warn}

func (s *Sheet) orders() *rules.Orders {
	if s.Orders == nil {
		return nil
	}
	return &s.Orders.Orders
}

func steps(st *stage, ready bool, take func(step) bool) {
	actor, target, o := st.Actor, st.Struck(), st.Actor.Orders
	last, hidden, away := st.Clock.Place(actor).Used == actionsPerTurn-1, actor.HiddenIn != "", opt.Or(o.KeepAway, 0)
	var foe *Sheet
	var gap float64
	if actor.Position != nil && (away > 0 || o.LieLow != nil) {
		foe, gap = nearestFoe(st, actor.point())
	}
	crowded := foe != nil && gap < away && (last || !ready || mustRun(st, foe, gap))
	switch {
	case opt.Or(o.LieLow, false) && foe != nil && gap > proneMetres && !actor.Prone && !hidden && take(step{Params: Move{Prone: new(true)}}):
	case last && !hidden && len(actor.UsedHidingPlaces) < opt.Or(o.Hide, 0) && take(hiding(st)):
	case crowded && !hidden && stepBack(st, foe, away, take):
	case last && !hidden && orders.Under(o.GuardUnder, *actor.Health, actor.MaxHealth) && take(step{Params: Guard{}}):
	case opt.Or(o.Prepare, false) && !ready && !hidden && target != nil && take(preparing(st)):
	case opt.Or(o.Grab, false) && actor.ungrappled() && target != nil:
		take(step{Params: Grab{}, Target: target})
	}
}

// mustRun reports whether one step back would leave the actor where a slower foe can close and strike in a turn, and two would not.
func mustRun(st *stage, foe *Sheet, gap float64) bool {
	speed := st.Actor.speed()
	if speed <= foe.speed() {
		return false
	}
	danger := foe.speed() + longestReach(st, foe)
	return gap+speed <= danger && gap+2*speed > danger
}

// longestReach returns the metres from which someone can strike. A spell has no range, and nor has a technique that is all follow-ups.
func longestReach(st *stage, who *Sheet) float64 {
	reach := Unarmed.profile().reach(who)
	for i, t := range who.Techniques {
		st.Spend(readingWork)
		switch plan, _ := st.Read(&who.Techniques[i].Action); params := plan.Params().(type) {
		case *Attack:
			reach = max(reach, params.reachOf(who))
		case *Cast, *Other:
			if t.Aim != rules.AtSelf {
				return math.Inf(1)
			}
		}
	}
	return reach
}

func stepBack(st *stage, foe *Sheet, away float64, take func(step) bool) bool {
	furthest := math.Inf(1) // as far as they can, but no further than their blow reaches
	if attack, attacks := st.Params().(*Attack); attacks && attack.Distance == nil {
		furthest = max(attack.reach(st), away)
	}
	spot, found := retreat(st, foe, furthest)
	return found && take(step{Label: st.Wordf("Step back from %s", foe), Params: Move{To: new(spot)}})
}

// hiding returns the step of hiding in a place that the actor has not used. Only the GM knows what the room has, so it has a number for a name.
func hiding(st *stage) step {
	for n := len(st.Actor.UsedHidingPlaces) + 1; ; n++ {
		if place := "hiding place " + strconv.Itoa(n); !listed(st, st.Actor.UsedHidingPlaces, place) && !listed(st, []string{st.Actor.HiddenIn}, place) {
			return step{Label: "Hide in a new place", Params: Hide{Place: place}}
		}
	}
}

func preparing(st *stage) step {
	return step{Label: "Prepare a blow", Params: Prepare{Trigger: "a foe comes within reach", Action: st.Order()}}
}

// forbids rules out closing to within the distance to keep, and modifying a weapon whose last modification is yet to be spent.
func forbids(st *stage) bool {
	actor := st.Actor
	switch params := st.Params().(type) {
	case *Move:
		away := opt.Or(actor.Orders.KeepAway, 0)
		if away == 0 || actor.Position == nil {
			return false
		}
		_, dx, dy := params.course(st)
		_, before := nearestFoe(st, actor.point())
		_, after := nearestFoe(st, actor.point().plus(dx, dy))
		return after < min(before, away)
	case *Modify:
		return slices.ContainsFunc(actor.Modifications, func(m Modification) bool { return m.Uses > 0 && m.Weapon == params.Weapon.profile().weapon })
	}
	return false
}

func holding(st *stage) (holders []*Sheet) {
	for i := range st.Clock.Places {
		if at := &st.Clock.Places[i]; len(at.Prepared) > 0 && at.Sheet.Orders != nil && opt.Or(at.Sheet.Orders.Prepare, false) {
			holders = append(holders, at.Sheet)
		}
	}
	return holders
}

// hints are the retreat and the hiding that a menu leaves for the player to spell out.
func hints(st *stage) (hints []step) {
	if st.Actor.Position != nil {
		if foe, _ := nearestFoe(st, st.Actor.point()); foe != nil {
			add := func(s step) bool { hints = append(hints, s); return true }
			if !stepBack(st, foe, 0, add) { // their blow is too short to step back and still strike
				stepBack(st, foe, math.Inf(1), add)
			}
		}
	}
	return append(hints, hiding(st))
}
