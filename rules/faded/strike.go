package faded

import (
	"cmp"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
)

// Strike holds the parameters that an [Attack] and a [Power] share.
type Strike struct {
	// DefendWith is the skill that the target evades with; by default, Evasion.
	DefendWith Skill `json:"defend_with,omitzero" schema:"omitempty,faded_skill"`
	// Stationary skips the opposed test. If nil, it is true of an object or a
	// knocked-out target.
	Stationary *bool `json:"stationary,omitzero"`
	// Lethal kills a target that it leaves with no Hits.
	Lethal    bool `json:"lethal,omitzero"`
	Knockback bool `json:"knockback,omitzero"`
	// ObstacleAt is the MOVE at which knockback meets something, or 0 for never.
	ObstacleAt int `json:"obstacle_at,omitzero" schema:"omitempty,min=1,max=2000"`
}

// knockback returns what follows a hit of so many dice, if it knocks back.
func (s Strike) knockback(attackDice int) Knockback {
	return Knockback{AttackDice: attackDice, ObstacleAt: s.ObstacleAt, Lethal: s.Lethal}
}

func (s Strike) faults(p *play) rules.Faults {
	if s.ObstacleAt != 0 && !s.Knockback {
		return engine.Faultf("/obstacle_at", "has no effect without `\"knockback\": true`")
	}
	return s.knockback(0).faults(p)
}

func (s Strike) pools(p *play) []dice.Pool { return s.knockback(0).pools(p) }

func (Strike) refuse(p *play) error {
	if err := mustActFreely(p); err != nil {
		return err
	}
	return mustRemain(p, p.Target, p.Bystander)
}

func (s Strike) declaredStationary() bool { return engine.Or(s.Stationary, false) }

// cannotMiss reports whether the target is stationary, and says so if it is.
func (s Strike) cannotMiss(p *play, target *Sheet) bool {
	if !engine.Or(s.Stationary, !target.canAct()) {
		return false
	}
	p.Sayf(event.NoTest, ruleStationary, target, "%s is stationary, so there is no roll to hit.", target)
	return true
}

func (s Strike) evadingSkill() Skill { return cmp.Or(s.DefendWith, Evasion) }

// land deals a hit's raw damage to the target, then any knockback from its attackDice.
func (s Strike) land(p *play, target *Sheet, raw, attackDice int) {
	before := target.State
	hit := blow{raw: raw, lethal: s.Lethal, from: p.Actor}.strike(p, target)
	p.Hurt(hit)
	p.Settle(s.ObstacleAt > 0)
	tellDamage(p, " for", hit)
	if !s.Knockback {
		p.Continuef(".")
		tellFate(p, target, before)
		return
	}
	flown := s.knockback(attackDice).throw(p, target)
	switch {
	case flown.collided:
		p.Continuef(" and knocks them into an obstacle %d MOVE away", s.ObstacleAt)
		p.Felt(target).Continuef(", for %d more", flown.crash.Damage)
	case flown.move > 0:
		p.Continuef(" and knocks them back %d MOVE", flown.move)
	default:
		p.Continuef(", but does not knock them back")
	}
	p.Continuef(".")
	flown.tellFates(p, before)
}
