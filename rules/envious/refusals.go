package envious

import "github.com/referee/referee/rules"

// mustAct refuses an actor who is anything but an active or raging character.
func mustAct(p *play) error {
	if !p.Actor.canAct() {
		return cannotAct(p)
	}
	return nil
}

func cannotAct(p *play) error {
	return p.Refusef(rules.CannotAct, ruleState, "%s is %s and cannot act.", p.Actor, p.Actor.condition())
}

// mustRemain refuses any of the targets that is dead or destroyed.
func mustRemain(p *play, targets ...*Sheet) error {
	for _, target := range targets {
		if target.isGone() {
			return p.Refusef(rules.InvalidTarget, ruleState, "%s is %s and cannot be a target.", target, target.condition())
		}
	}
	return nil
}

// mustShow also refuses one that is hidden.
func mustShow(p *play, targets ...*Sheet) error {
	for _, target := range targets {
		switch {
		case target.isGone():
			return mustRemain(p, target)
		case target.HiddenIn != "":
			return p.Refusef(TargetHidden, ruleHide, "%s is hidden, and cannot be a target until they act.", target)
		}
	}
	return nil
}

// mustReach refuses a target who is further from the actor than reach.
func mustReach(p *play, rule string, target *Sheet, given *float64, reach float64) error {
	if distance := metres(given, p.Actor, target); distance > reach {
		return p.Refusef(OutOfRange, rule, "%s is %g m away, beyond the range of %g m.", target, roughly(distance), reach)
	}
	return nil
}

// mustBeLoose refuses any of them who is in a grapple.
func mustBeLoose(p *play, rule string, sheets ...*Sheet) error {
	for _, who := range sheets {
		if !who.ungrappled() {
			return p.Refusef(rules.AlreadyGrappling, rule, "%s is already in a grapple with %s.", who, who.partner())
		}
	}
	return nil
}
