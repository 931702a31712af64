// Package auto chooses actions as a sensible GM would, from a menu's offers and their odds.
//
// A blow is worth the share of what its target has left that it takes on
// average, with a bonus for the chance to finish them, times the harm that this
// foe could do. One that the actor must first get ready for shares its worth among
// the actions that takes. An action that does no damage is worth what its rule says,
// and getting ready for it shares only its lead over the best blow. invention.go weighs what a GM has made up,
// and orders.go and meet.go play a sheet's orders.
package auto

import (
	"cmp"
	"math"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/odds"
)

// Tactic is the type of the tactic that leaves each choice to Referee.
const Tactic = "auto"

const (
	// finishing is what dropping a foe is worth, besides the damage, where all that they have left is worth 1.
	finishing = 0.5
	// slight is what a blow is taken to be worth when there is none to strike, so that other actions can still be weighed.
	slight = 1e-6
	// weighingWork is the work of weighing one offer at one target, once its odds are known.
	weighingWork = 12
)

// Player chooses for the combatants of one fight.
type Player struct {
	fight *engine.Fight
	memory
	// Known may hold odds that were worked out as the fight now stands.
	Known Known
	// Goal is whom the last choice got its actor ready for, or nil. Label is set if its orders made it up.
	Goal  *engine.Combatant
	Label string

	// orders are those of the actor, or nil, and only is the one foe to consider, or nil.
	orders *rules.Orders
	only   *engine.Combatant
	// wishing takes every blow to be allowed.
	wishing bool

	call     engine.Call         // the one being weighed
	intended engine.Call         // the one that a game's orders are shown
	targets  []*engine.Combatant // a buffer
	// wait is the fewest actions that any foe could need before the last call that was weighed, and waits that for each offer in this choice.
	wait  float64
	waits []float64
	// lookUpWork is the most work in finding what is remembered of two combatants.
	lookUpWork int
	// strict also passes over what only a sheet's limits would refuse.
	strict bool
}

// pick is an offer at a target or, if early, what gets the actor ready for that. With no offer it is to pass.
type pick struct {
	offer         *offer
	actor, target *engine.Combatant
	early         bool
	worth         float64
	label         string
}

// New returns a player for a fight.
func New(f *engine.Fight) *Player {
	p := &Player{fight: f, memory: memory{repertoires: map[uint64][]offer{}, named: map[uint64][]offer{}}}
	p.forget()
	for _, c := range f.Everyone {
		p.lookUpWork = max(p.lookUpWork, 4*weighingWork+c.Bulk()/4)
	}
	return p
}

// Order returns what an actor who is up does, as a caller would send it. It
// is an action that the fight will accept, limits and all.
func (p *Player) Order(actor *engine.Combatant) rules.Order {
	p.strict = true
	call, target := p.Choose(actor)
	return call.Order(target, true)
}

// Choose returns what an actor who is up does, and at whom. The call is not yet aimed.
func (p *Player) Choose(actor *engine.Combatant) (engine.Call, *engine.Combatant) {
	if p.fight.Game.Tactics.Memory == nil {
		p.forget()
	}
	var best pick
	switch p.orders = actor.Orders(); {
	case actor.Neutral():
	case p.orders != nil:
		best = p.obey(actor)
	default:
		best = p.bestOther(actor, p.bestInvention(actor, p.bestBlow(actor)))
	}
	switch p.Goal, p.Label = nil, best.label; {
	case best.offer == nil:
		return p.fight.Plain(p.fight.Game.Tactics.Pass, actor), nil
	case best.early:
		_ = p.aim(best.offer, actor, best.target).Allow() // refused again, but the clock may first fit the call to its actor
		p.call.GetReady()
		p.Goal = best.target
		return p.call, nil
	default:
		call := best.offer.Call
		call.Actor = actor
		return call, best.target
	}
}

// aim makes an offer at a target the call that is being weighed.
func (p *Player) aim(o *offer, actor, target *engine.Combatant) *engine.Call {
	return o.aim(&p.call, actor, target)
}

// aim fills in a call with the offer at a target. A copy of that call would share its list of targets.
func (o *offer) aim(call *engine.Call, actor, target *engine.Combatant) *engine.Call {
	*call = o.Call
	call.Actor = actor
	call.AimAt(target)
	call.AimAtAll()
	return call
}

// overlooks reports whether an actor does not know of another, who may be nil. One who stands in for a player knows no more than they would.
func (p *Player) overlooks(actor, other *engine.Combatant) bool {
	return p.strict && other != nil && actor.Player() != "" && other.Unseen() && p.fight.SideOf(other) != p.fight.SideOf(actor)
}

func (p *Player) bestBlow(actor *engine.Combatant) (best pick) {
	f, offers := p.fight, p.offers(actor)
	sides, partner, meter := f.Sides(), f.PartnerOf(actor), f.Meter()
	p.waits = append(p.waits[:0], make([]float64, len(offers))...)
	for i, side := range sides {
		foe := f.Everyone[i]
		if side == sides[actor.Index] || p.only != nil && foe != p.only || !foe.CanAct() || foe.Neutral() || p.overlooks(actor, foe) {
			continue
		}
		if !meter.Spend(p.lookUpWork + weighingWork*len(offers)) {
			continue
		}
		worths := p.weigh(offers, actor, foe, foe == partner)
		for i, worth := range worths {
			if worth > best.worth && worth/(1+p.waits[i]) > best.worth {
				best = p.better(best, pick{offer: &offers[i], actor: actor, target: foe, worth: worth}, 0)
				p.waits[i] = p.wait
			}
		}
	}
	return best
}

// weigh returns what each of an actor's offers is worth as a blow at a foe. Few of them change from one choice to the next, so the last are kept.
func (p *Player) weigh(offers []offer, actor, foe *engine.Combatant, partners bool) []float64 {
	known, left := p.matchup(actor, foe), foe.Stamina()
	menace, last := 1+p.threat(foe, actor), &known.weighed
	if last.left == left && last.menace == menace && !partners {
		return last.worths
	}
	last.left, last.menace, last.worths = left, menace, last.worths[:0]
	for i := range offers {
		o, worth := &offers[i], 0.0
		if o.blow && !o.inventive && (o.atFoes || partners && o.Call.IsOpen(actor.Sheet)) {
			expected := p.prospect(known, i, o, actor, foe)
			if worth = p.worthAgainst(expected, actor, foe, left, menace); partners || expected.selfHarm > 0 {
				last.left = -1 // which depend on more
			}
		}
		last.worths = append(last.worths, worth)
	}
	return last.worths
}

// blowWorth returns what a blow at a foe is worth.
func (p *Player) blowWorth(expected *prospect, actor, foe *engine.Combatant) float64 {
	return p.worthAgainst(expected, actor, foe, foe.Stamina(), 1+p.threat(foe, actor))
}

// worthAgainst is that, given what the foe has left and how much it matters.
func (p *Player) worthAgainst(expected *prospect, actor, foe *engine.Combatant, left int, menace float64) float64 {
	mean, drop := expected.against(left)
	worth := (mean/float64(left) + float64(finishing*drop)) * menace // the conversion forbids fusing, which varies by processor
	if expected.selfHarm > 0 {
		worth -= expected.selfHarm / float64(actor.Stamina()) * (1 + p.threat(actor, foe))
	}
	return worth
}

// better returns a pick that is worth more than the best so far, if the rules allow it now or soon enough.
// A delay shares out the part of its worth that is above floor.
func (p *Player) better(best, next pick, floor float64) pick {
	call := p.aim(next.offer, next.actor, next.target)
	switch p.wait = 0; {
	case p.forbidden(call):
		return best
	case p.wishing:
		return next
	}
	err := call.Allow()
	if err == nil && p.withinLimits(call) {
		return next
	}
	delay := call.Delay(err)
	if call.Unready(err) && !p.fight.Game.Tactics.Nearest {
		if p.wait = float64(delay); delay == 0 {
			p.wait = math.Inf(1)
		}
	}
	if delay > 0 {
		next.early, next.worth = true, floor+(next.worth-floor)/float64(1+delay)
		if next.worth > best.worth && call.GetReady() && !p.forbidden(call) && p.withinLimits(call) {
			return next
		}
	}
	return best
}

// forbidden reports whether its actor's orders rule a call out.
func (p *Player) forbidden(call *engine.Call) bool {
	return p.orders != nil && p.fight.Game.Orders.Forbids(call)
}

func (p *Player) withinLimits(call *engine.Call) bool {
	switch {
	case !p.strict, call.Odds && p.Known.of(call) != nil:
		return true
	case call.Odds && !call.Sprawls():
		return odds.WithinLimits(call)
	}
	return p.fight.DryRun(new(call.Order(aimOf(call), true)), 0) == nil
}

// aimOf returns the one target that a call was aimed at, or nil.
func aimOf(call *engine.Call) *engine.Combatant {
	if call.Aimed() && !call.Aim.Has(action.AllFoes) {
		return call.Subject()
	}
	return nil
}

// bestOther returns an action that does no damage, if one is worth more than the best blow.
func (p *Player) bestOther(actor *engine.Combatant, best pick) pick {
	offers, floor, blow := p.offers(actor), best.worth, max(best.worth, slight)
	for i := range offers {
		o := &offers[i]
		if o.Call.Code.Worth == nil || !o.Call.IsOpen(actor.Sheet) {
			continue
		}
		p.targets = p.fight.AppendTargets(p.targets[:0], actor, o.Aims)
		p.fight.Meter().Spend(weighingWork * len(p.targets))
		for _, target := range p.targets {
			if o.Call.Is(action.Rescues) && target.CanAct() || target != nil && target.Neutral() && p.fight.SideOf(target) != p.fight.SideOf(actor) {
				continue
			}
			if worth := blow * p.worth(actor, i, o, target); worth > best.worth {
				best = p.better(best, pick{offer: o, actor: actor, target: target, worth: worth}, floor)
			}
		}
	}
	return best
}

// worth returns what an offer that does no damage, and has the given index, is worth at a target.
func (p *Player) worth(actor *engine.Combatant, i int, o *offer, target *engine.Combatant) float64 {
	var chances engine.Chances
	if o.Call.Odds {
		// Only what is allowed, now or soon, has odds. Its own rule is the quickest to say no, and decides unless the actor has a stand-in.
		call := p.aim(o, actor, target)
		bars := func(err error) bool { return err != nil && call.Delay(err) == 0 }
		if actor.CanAct() && bars(call.Refuse()) || bars(call.Allow()) {
			return 0
		}
		chances = p.prospect(p.matchup(actor, cmp.Or(target, actor)), i, o, actor, target).chances
	}
	return o.Call.Code.Worth(o.Call.Params, p.aim(o, actor, target), chances)
}

// threat returns the damage that one combatant's best blow would do another in a round.
func (p *Player) threat(from, to *engine.Combatant) float64 {
	known := p.matchup(from, to)
	if known.threat < 0 {
		known.threat = 0
		for i, offers := 0, p.offers(from); i < len(offers); i++ {
			if o := &offers[i]; o.blow && o.Aims.Has(action.Foes|action.AllFoes) {
				mean, _ := p.prospect(known, i, o, from, to).against(math.MaxInt)
				known.threat = max(known.threat, mean*float64(p.fight.Game.Time.Actions(from)))
			}
		}
	}
	return known.threat
}
