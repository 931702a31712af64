package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/faded/internal/phase"
	"github.com/referee/referee/rules/internal/engine"
)

// itemWork is the work of looking at one entry of an inventory, in dice.
const itemWork = 6

func bulk(s *Sheet) int { return itemWork * len(s.Inventory) }

// oddsKey sums up what the rules read, and a fight can change, of an actor and their target.
func oddsKey(actor, target *Sheet) uint64 {
	key := engine.HashText(uint64(engine.Bit(target.canAct())), target.Stance) //nolint:gosec // 0 or 1
	if g := target.Grapple; g != nil {
		key = engine.HashText(engine.Hash(key, engine.Bit(g.With == actor.ID), engine.Bit(target.isHeld())), g.Grip)
	}
	return key
}

// worth makes escaping a pin come before all else, and escaping a hold, which
// hurts every turn, worth an even chance. A mere grab hinders nothing.
func (BreakFree) worth(p *play, chances engine.Chances) float64 {
	return chances[rules.BrokeFree] * map[Grip]float64{GripGrab: 0.9, GripHold: 2, GripPin: 100}[p.Actor.Grapple.Grip]
}

// worth wakes a fallen ally as the Round is about to end.
func (Heal) worth(p *play, _ engine.Chances) float64 {
	if ally := p.Target; p.Clock.Phase == phase.PerRound && ally.State == KnockedOut && ally.Physical > 0 && !p.Clock.Place(ally).Healed {
		return 1.5
	}
	return 0
}

// delay returns how often the actor must gather before they can use the power.
func (w Power) delay(p *play) int {
	actor := p.Actor
	if w.Reiatsu > *actor.Reiatsu || actor.KidouPower == 0 {
		return 0
	}
	return (w.Reiatsu - actor.usable() + actor.KidouPower - 1) / actor.KidouPower
}
