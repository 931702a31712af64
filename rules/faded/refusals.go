package faded

import "github.com/referee/referee/rules"

// mustAct refuses an actor who is anything but an active character.
func mustAct(st *stage) error {
	if !st.Actor.canAct() {
		return cannotAct(st)
	}
	return nil
}

func cannotAct(st *stage) error {
	return st.Refusef(rules.CannotAct, ruleState, "%s is %s and cannot act.", st.Actor, st.Actor.condition())
}

// mustActFreely also refuses the victim of a pin.
func mustActFreely(st *stage) error {
	if !st.Actor.unpinned() {
		return st.Refusef(rules.CannotAct, rulePin, "%s is pinned and must `break-free` first.", st.Actor)
	}
	return mustAct(st)
}

// mustRemain refuses any of the targets that is dead or destroyed. One may be nil.
func mustRemain(st *stage, targets ...*Sheet) error {
	for _, target := range targets {
		if target != nil && target.isGone() {
			return st.Refusef(rules.InvalidTarget, ruleState, "%s is %s and cannot be a target.", target, target.condition())
		}
	}
	return nil
}

// mustAfford refuses to let someone use more reiatsu at once than they can.
func mustAfford(st *stage, who *Sheet, reiatsu int) error {
	switch {
	case st.Secret(who):
	case reiatsu > *who.Reiatsu:
		return st.Refusef(NotEnoughReiatsu, rulePower, "%s has only %d reiatsu left, not %d.", who, *who.Reiatsu, reiatsu)
	case reiatsu > who.usable():
		mend := "Use less, or `gather` first."
		if who.kidouPower() == 0 {
			mend = "With no Kidou power, they cannot gather."
		}
		return st.Refusef(NotEnoughReiatsu, rulePower,
			"%s can use %d reiatsu at once (%d gathered + %d Kidou power), not %d. %s", who, who.usable(), who.Gathered, who.kidouPower(), reiatsu, mend)
	}
	return nil
}
