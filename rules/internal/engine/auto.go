package engine

import (
	"cmp"
	"math"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
)

const (
	// finishing is what dropping a foe is worth, besides the damage, where all that they have left is worth 1.
	finishing = 0.5
	// slight is what a blow is taken to be worth when there is none to strike, so that other actions can still be weighed.
	slight = 1e-6
	// weighingWork is the work of weighing one offer at one target, once its odds are known.
	weighingWork = 12
)

// planner chooses actions as a sensible GM would, from a menu's offers and their odds.
//
// A blow is worth the share of what its target has left that it takes on
// average, with a bonus for the chance to finish them, times the harm that this
// foe could do. One that must first be made ready shares its worth among the
// actions that takes. An action that does no damage is worth what its rule says.
type planner[S rules.Sheet, R, D, C any] struct {
	*Stage[S, R, D, C]
	memory[S, R, D, C]
	call    Call[S, R, D, C] // the one being weighed
	targets []*S
	// keyWork is the most work in finding what is known of two combatants.
	keyWork int
	// strict also passes over what only a sheet's limits would refuse.
	strict bool
}

// pick is an offer at a target or, if early, what makes it ready. With no offer it is to pass.
type pick[S rules.Sheet, R, D, C any] struct {
	offer  *habit[S, R, D, C]
	target *S
	early  bool
	worth  float64
}

func newPlanner[S rules.Sheet, R, D, C any](st *Stage[S, R, D, C]) *planner[S, R, D, C] {
	p := &planner[S, R, D, C]{Stage: st, memory: memory[S, R, D, C]{minds: make([]mind[S, R, D, C], len(st.Everyone))}}
	for _, sheet := range st.Everyone {
		p.keyWork = max(p.keyWork, 4*weighingWork+st.system.Tactics.bulk(sheet)/4)
	}
	return p
}

// order returns what an actor who is up does, as a caller would send it.
func (p *planner[S, R, D, C]) order(actor *S) rules.Order {
	p.strict = true
	call, target := p.choose(actor)
	return call.order(target, true)
}

// choose returns what an actor who is up does, and at whom. The call is not yet aimed.
func (p *planner[S, R, D, C]) choose(actor *S) (Call[S, R, D, C], *S) {
	me := p.index(actor)
	best := p.bestBlow(me)
	best = p.bestOther(me, best)
	switch {
	case best.offer == nil:
		return p.plain(p.system.Tactics.Pass, actor), nil
	case best.early:
		_ = p.aim(best.offer, best.target).take() // refused, but it is the refused play that says how to get ready
		return p.call.readying(), nil
	}
	return best.offer.call, best.target
}

// aim makes an offer at a target the call that is being weighed.
func (p *planner[S, R, D, C]) aim(h *habit[S, R, D, C], target *S) *Call[S, R, D, C] {
	p.call = h.call
	p.call.aimAt(target)
	return &p.call
}

func (p *planner[S, R, D, C]) bestBlow(me int) (best pick[S, R, D, C]) {
	actor, sides, habits, game := p.Everyone[me], p.sideNumbers(), p.habits(me), &p.system.Tactics
	partner := p.tag(actor).Partner
	for them, foe := range p.Everyone {
		if sides[them] == sides[me] || !p.system.Sheets.CanAct(foe) || !p.Meter.Spend(p.keyWork+weighingWork*len(habits)) {
			continue
		}
		known, left, menace := p.sight(me, them), game.Stamina(foe), 1+p.threat(them, me)
		held := partner != "" && partner == p.id(foe)
		for i := range habits {
			h := &habits[i]
			if !h.blow || !h.aims.Has(row.Foes) && (!held || !h.call.isOpen(actor)) {
				continue
			}
			odds := p.forecast(known, i, h, foe)
			mean, drop := odds.against(left)
			worth := (mean/float64(left) + float64(finishing*drop)) * menace
			if odds.backlash > 0 {
				worth -= odds.backlash / float64(game.Stamina(actor)) * (1 + p.threat(me, them))
			}
			if worth > best.worth {
				best = p.better(best, pick[S, R, D, C]{offer: h, target: foe, worth: worth})
			}
		}
	}
	return best
}

// better returns a pick that is worth more than the best so far, if the rules allow it now or soon enough.
func (p *planner[S, R, D, C]) better(best, next pick[S, R, D, C]) pick[S, R, D, C] {
	call := p.aim(next.offer, next.target)
	err := call.take()
	if err == nil && p.withinLimits(call) {
		return next
	}
	if delay := call.delay(err); delay > 0 && next.worth/float64(1+delay) > best.worth {
		next.early, next.worth = true, next.worth/float64(1+delay)
		if p.call = call.readying(); p.call.take() == nil && p.withinLimits(&p.call) {
			return next
		}
	}
	return best
}

func (p *planner[S, R, D, C]) withinLimits(call *Call[S, R, D, C]) bool {
	switch {
	case !p.strict, call.Odds && p.recall(call) != nil:
		return true
	case !call.Odds:
		unaimed := *call
		unaimed.Actor = call.Taker()
		return p.dryRun(new(unaimed.order(call.Target, true)), 0) == nil
	}
	_, _, err := call.rehearse().weigh(false, true)
	return err == nil
}

// bestOther returns an action that does no damage, if one is worth more than the best blow.
func (p *planner[S, R, D, C]) bestOther(me int, best pick[S, R, D, C]) pick[S, R, D, C] {
	actor, habits, blow := p.Everyone[me], p.habits(me), max(best.worth, slight)
	for i := range habits {
		h := &habits[i]
		if !h.call.weighed || !h.call.isOpen(actor) {
			continue
		}
		p.targets = p.Stage.targets(p.targets[:0], actor, h.aims)
		p.Meter.Spend(weighingWork * len(p.targets))
		for _, target := range p.targets {
			if p.aim(h, target).take() != nil {
				continue
			}
			var chances Chances
			if h.call.Odds {
				chances = p.forecast(p.sight(me, p.index(cmp.Or(target, actor))), i, h, target).chances
			}
			call := p.aim(h, target)
			if worth := blow * call.Move.worth(&call.Play, chances); worth > best.worth && p.withinLimits(call) {
				best = pick[S, R, D, C]{offer: h, target: target, worth: worth}
			}
		}
	}
	return best
}

// threat returns the damage that one combatant's best blow would do another in a round.
func (p *planner[S, R, D, C]) threat(from, to int) float64 {
	known := p.sight(from, to)
	if known.threat < 0 {
		known.threat = 0
		for i, habits := 0, p.habits(from); i < len(habits); i++ {
			if h := &habits[i]; h.blow && h.aims.Has(row.Foes) {
				mean, _ := p.forecast(known, i, h, p.Everyone[to]).against(math.MaxInt)
				known.threat = max(known.threat, mean*float64(p.system.Tactics.Actions(p.Everyone[from])))
			}
		}
	}
	return known.threat
}
