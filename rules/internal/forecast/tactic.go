package forecast

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/engine"
)

// try plays a tactic at a foe, or at whoever the rules say it must be, and reports whether it could.
func (r *Runner) try(tactic *engine.Call, actor, foe *engine.Combatant) bool {
	var forced *engine.Combatant
	if f := r.fight; tactic.Aim == action.Partner {
		forced = f.PartnerOf(actor)
	} else if f.Game.Tactics.Forced != nil {
		forced = f.Game.Tactics.Forced(f, actor)
	}
	if forced != nil {
		foe = forced
	}
	if t := tactic.Technique; t != nil && (t.Aim == rules.AtFriends || t.Aim == rules.AtSelf) {
		foe = r.neediest(actor, tactic.Aim)
	}
	if err := r.allow(tactic, actor, foe); err != nil {
		if r.fight.Meter().Work += r.fallbackWork; !r.getReady(tactic, actor, foe, r.call.Delay(err)) {
			return false
		}
	}
	r.carry()
	return true
}

// neediest returns whoever, of those whom an actor might aim at, has the least of their first pool left. It is nil for nobody.
func (r *Runner) neediest(actor *engine.Combatant, aim action.Aim) (found *engine.Combatant) {
	for _, c := range r.fight.AppendTargets(nil, actor, aim) {
		if c != nil && (found == nil || c.Pool()*found.MaxPool() < found.Pool()*c.MaxPool()) {
			found = c
		}
	}
	return found
}

// getReady turns a tactic that was refused, with the given delay, into a call that
// is allowed and brings it nearer. It reports whether there is one.
func (r *Runner) getReady(tactic *engine.Call, actor, foe *engine.Combatant, delay int) bool {
	if delay == 0 {
		return false
	}
	if r.fight.Game.Tactics.Nearest {
		for _, other := range r.members[actor.Index].foes {
			if !other.CanAct() {
				continue
			}
			r.fight.Meter().Work += 2 * refusalWork
			err := r.allow(tactic, actor, other)
			if err == nil {
				return true
			}
			if sooner := r.call.Delay(err); sooner > 0 && sooner < delay {
				foe, delay = other, sooner
			}
		}
		_ = r.allow(tactic, actor, foe) // refused again, but now aimed at the nearest
	}
	return r.call.GetReady()
}
