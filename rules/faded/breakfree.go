package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
)

// BreakFree is the actor trying to escape the target's grip.
type BreakFree struct {
	// Lethal kills an actor whom the grip leaves with no Hits.
	Lethal bool `json:"lethal,omitzero"`
}

func (BreakFree) pools(p *play) []dice.Pool { return gripPools(p, p.Target) }

func (BreakFree) refuse(p *play) error {
	actor, holder := p.Actor, p.Target
	if err := mustAct(p); err != nil {
		return err
	}
	if actor.isHeld() && actor.Grapple.With == holder.ID {
		return nil // even if the holder has since let go, or died
	}
	if err := mustRemain(p, holder); err != nil {
		return err
	}
	return p.Refusef(rules.NotGrappling, ruleBreakFree, "%s is not held by %s.", actor, holder)
}

func (b BreakFree) resolve(p *play) {
	actor, holder := p.Actor, p.Target
	p.Harmful = true
	held := actor.grapples(holder)
	if !held {
		p.Sayf(event.NoTest, ruleBreakFree, actor, "%s no longer holds %s, so there is no roll to break free.", holder, actor)
	}
	if !held || escapes(p, actor, holder) {
		endGrapple(p, ruleBreakFree, actor)
		p.Concludef(rules.BrokeFree, "%s breaks free of %s.", actor, holder)
		return
	}
	p.Concludef(rules.StillHeld, "%s fails to break free of %s", actor, holder)
	if actor.Grapple.Grip == GripGrab {
		p.Continuef(".")
		return
	}
	squeeze(p, ruleBreakFree, ", and takes", holder, actor, b.Lethal)
}

// escapes rolls one attempt to break a grip.
func escapes(p *play, held, holder *Sheet) bool {
	test := contest{
		trying:    newEffort(p, held, ruleBreakFree, "tries to break free", &escapeRoll, Physical, Body),
		resisting: newEffort(p, holder, ruleBreakFree, "holds on", &keepHoldRoll, Physical, Body),
		tiesLose:  engine.Consult(&p.Consulted.EscapeTies, p.Rulings.EscapeTies, EscapeTiesHolder) == EscapeTiesHolder,
	}
	if !held.unpinned() {
		test.trying.terms.Add("pinned", grapplePenalty)
	}
	return test.won(p)
}
