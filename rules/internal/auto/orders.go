package auto

import (
	"cmp"
	"math"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/effect"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/invention"
)

// holdingWork is that of writing a prepared action down and reading it back, shared among the times that it is looked at.
const holdingWork = 2 * engine.ReadingWork

// obey returns what an actor's orders make of their choice. What cannot wait, such as saving an ally, comes first.
// Then come the technique to open with, the game's own orders, the technique that they prefer, and their best blow.
func (p *Player) obey(actor *engine.Combatant) pick {
	var blow pick
	if p.only = p.quarry(actor); p.only != nil {
		blow = p.bestInvention(actor, p.bestBlow(actor))
	}
	if p.only = nil; blow.offer == nil {
		blow = p.bestInvention(actor, p.bestBlow(actor))
	}
	best := p.bestOther(actor, blow)
	if best.worth > max(blow.worth, slight) {
		return best
	}
	if !p.orders.Opened {
		if opening := p.use(actor, p.orders.OpenWith, blow.target); opening.offer != nil {
			return opening
		}
	}
	if preferred := p.use(actor, p.orders.Prefer, blow.target); preferred.offer != nil {
		blow, best = preferred, preferred
	}
	p.fight.Game.Orders.Steps(p.intention(actor, blow), blow.offer != nil && !blow.early, func(step engine.Step) bool {
		taken := p.step(actor, step)
		if taken.offer != nil {
			best = taken
		}
		return taken.offer != nil
	})
	return best
}

// quarry returns the foe whom an actor's orders have them go for, or nil.
func (p *Player) quarry(actor *engine.Combatant) *engine.Combatant {
	f := p.fight
	if id := actor.Orders().Target; id != "" {
		if foe := f.Find(id); foe != nil && foe.CanAct() && !foe.Neutral() && f.SideOf(foe) != f.SideOf(actor) && !p.overlooks(actor, foe) {
			return foe
		}
	}
	return nil
}

// intention returns the call of a blow or, if the rules allow none, of the one that an actor would most like to strike. With no foe it is to pass.
func (p *Player) intention(actor *engine.Combatant, blow pick) *engine.Call {
	if blow.offer == nil {
		p.wishing = true
		blow, p.wishing = p.bestBlow(actor), false
	}
	if blow.offer == nil {
		return new(p.fight.Plain(p.fight.Game.Tactics.Pass, actor))
	}
	return blow.offer.aim(&p.intended, actor, blow.target)
}

// step returns a step as a pick, if the rules allow it now or soon.
func (p *Player) step(actor *engine.Combatant, step engine.Step) pick {
	a, params := p.fight.Game.Adopt(step.Params)
	p.fight.Meter().Spend(p.lookUpWork)
	made := &offer{Offered: engine.Offered{Call: engine.Call{Action: a, Params: params, Fight: p.fight}}}
	return p.better(pick{}, pick{offer: made, actor: actor, target: step.Target, worth: 1, label: step.Label}, 0)
}

// Hints returns what advice scores for an actor who is up besides a menu's whole options, with their labels.
func (p *Player) Hints(actor *engine.Combatant) (hints []rules.Option) {
	p.strict, p.orders = true, nil
	for _, step := range p.fight.Game.Orders.Hints(p.intention(actor, pick{})) {
		if hint := p.step(actor, step); hint.offer != nil && !hint.early {
			hints = append(hints, rules.Option{Label: step.Label, Action: p.aim(hint.offer, actor, hint.target).Order(hint.target, true), Allowed: true})
		}
	}
	return hints
}

// use returns the use of a technique, which may be "", if there is anyone to use it on. Of foes it tries the given one
// first, and of friends the most hurt.
func (p *Player) use(actor *engine.Combatant, name string, foe *engine.Combatant) pick {
	if name == "" {
		return pick{}
	}
	f := p.fight
	i, faults := actor.Technique(name, &f.Names)
	if faults != nil { // only in a Go caller's fight that was not checked
		return pick{}
	}
	o := &p.techniques(actor)[i]
	targets := f.AppendTargets(nil, actor, o.Aims)
	f.Meter().Spend(p.lookUpWork * len(targets))
	foe = cmp.Or(p.quarry(actor), foe)
	slices.SortStableFunc(targets, func(a, b *engine.Combatant) int { return cmp.Compare(need(a, foe), need(b, foe)) })
	var best pick
	for _, target := range targets {
		hostile := target != nil && f.SideOf(target) != f.SideOf(actor)
		if hostile && (!target.CanAct() || target.Neutral() || p.overlooks(actor, target)) || p.inForce(p.aim(o, actor, target)) {
			continue
		}
		if best = p.better(best, pick{offer: o, actor: actor, target: target, worth: 1}, 0); best.offer != nil && (!best.early || target == foe) {
			break
		}
	}
	return best
}

// need ranks the targets of a technique: nobody and the given foe first, and then by the share of their pool that is left.
func need(c, foe *engine.Combatant) float64 {
	if c == nil || c == foe {
		return math.Inf(-1)
	}
	return float64(c.Pool()) / float64(max(c.MaxPool(), 1))
}

// inForce reports whether a technique leaves or restores something, and would now add nothing to that.
func (p *Player) inForce(call *engine.Call) (idle bool) {
	for _, mark := range call.Marks() {
		if call.Code.Leaves != nil && call.Code.Leaves(call.Params) != nil {
			if idle = bears(mark, call.Code.Leaves(call.Params)); !idle {
				return false
			}
		}
		for i := range call.Then() {
			switch next, err := invention.Of(p.fight).FollowUp(&call.Then()[i], call.Actor, mark); {
			case err != nil || next.Subject() == nil:
				continue
			case next.Name == engine.AddEffectAction:
				idle = bears(next.Subject(), next.Code.Leaves(next.Params))
			case next.Name == engine.RestoreAction:
				idle = !slices.ContainsFunc(next.Subject().Pools(), func(pool rules.Pool) bool { return pool.Value < pool.Max })
			default:
				continue
			}
			if !idle {
				return false
			}
		}
	}
	return idle
}

func bears(c *engine.Combatant, e *rules.Effect) bool { return effect.Index(c.Effects(), e.Name) >= 0 }

// Fire returns an action that one who is holding it can now fire out of turn, and at whom. The call is nil if there is none, and is not yet aimed.
func (p *Player) Fire(holder *engine.Combatant) (*engine.Call, *engine.Combatant) {
	f, quarry := p.fight, p.quarry(holder)
	for _, held := range f.Offers(holder, func(a *engine.Action) bool { return a.Is(action.OutOfTurn) }) {
		if !held.Call.Is(action.Hostile) {
			continue
		}
		o, targets := &offer{Offered: held}, f.AppendTargets(nil, holder, held.Aims)
		f.Meter().Spend(holdingWork + weighingWork*len(targets))
		slices.SortStableFunc(targets, func(a, b *engine.Combatant) int { return cmp.Compare(need(a, quarry), need(b, quarry)) })
		for _, target := range targets {
			if call := p.aim(o, holder, target); (target == nil || target.CanAct() && !p.overlooks(holder, target)) && call.Allow() == nil && p.withinLimits(call) {
				return &o.Call, target
			}
		}
	}
	return nil, nil
}

// FiringOrder is [Player.Fire] as a caller would send it, for an action that the fight will accept.
func (p *Player) FiringOrder(holder *engine.Combatant) (order rules.Order, found bool) {
	p.strict = true
	call, target := p.Fire(holder)
	if call == nil {
		return order, false
	}
	return call.Order(target, true), true
}
