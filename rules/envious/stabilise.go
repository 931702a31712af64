package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// Stabilise is the actor stopping the target's bleeding.
type Stabilise struct{}

func (Stabilise) refuse(p *play) error {
	if err := mustAct(p); err != nil {
		return err
	}
	if target := p.Target; target.State != BleedingOut {
		return p.Refusef(rules.InvalidTarget, ruleStabilise,
			"%s is %s, and only someone who is bleeding out can be stabilised.", target, target.condition())
	}
	return nil
}

func (Stabilise) resolve(p *play) {
	actor, target := p.Actor, p.Target
	if newCheck(actor, ruleStabilise, "to stabilise", stats(p, actor, Intelligence, Medicine)).passes(p) {
		hours := p.RollAtLeast(hoursRoll, 1)
		*target.Health = 1
		target.become(Stable)
		target.HoursLeft = new(p.Only(actor).Showf(event.Stabilised, ruleStabilise, target, &hours, "%s is stable at 1 Health. Hours until they wake", target))
		p.Else().Sayf(event.Stabilised, ruleStabilise, target, "%s is stable, but unconscious.", target)
		p.Concludef(rules.Success, "%s stabilises %s", actor, target)
	} else {
		p.Concludef(rules.Failure, "%s fails to stabilise %s", actor, target)
	}
	endSentence(p, actor)
}
