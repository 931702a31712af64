package faded

import "github.com/referee/referee/rules"

// mustAct refuses an actor who is anything but an active character.
func mustAct(p *play) error {
	if !p.Actor.canAct() {
		return cannotAct(p)
	}
	return nil
}

func cannotAct(p *play) error {
	return p.Refusef(rules.CannotAct, ruleState, "%s is %s and cannot act.", p.Actor, p.Actor.condition())
}

// mustActFreely also refuses the victim of a pin.
func mustActFreely(p *play) error {
	if !p.Actor.unpinned() {
		return p.Refusef(rules.CannotAct, rulePin, "%s is pinned and must `break-free` first.", p.Actor)
	}
	return mustAct(p)
}

// mustRemain refuses any of the targets that is dead or destroyed. One may be nil.
func mustRemain(p *play, targets ...*Sheet) error {
	for _, target := range targets {
		if target != nil && target.isGone() {
			return p.Refusef(rules.InvalidTarget, ruleState, "%s is %s and cannot be a target.", target, target.condition())
		}
	}
	return nil
}

// mustAfford refuses to let someone use more reiatsu at once than they can.
func mustAfford(p *play, who *Sheet, reiatsu int) error {
	switch {
	case reiatsu > *who.Reiatsu:
		return p.Refusef(NotEnoughReiatsu, rulePower, "%s has only %d reiatsu left, not %d.", who, *who.Reiatsu, reiatsu)
	case reiatsu > who.usable():
		return p.Refusef(NotEnoughReiatsu, rulePower,
			"%s can use %d reiatsu at once (%d gathered + %d Kidou power), not %d. Use less, or `gather` first.",
			who, who.usable(), who.Gathered, who.KidouPower, reiatsu)
	}
	return nil
}
