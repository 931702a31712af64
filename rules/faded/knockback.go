package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// Knockback throws the target back, with no blow of its own. Its damage is
// that of any collision.
type Knockback struct {
	// AttackDice is the damage dice of whatever struck the target.
	AttackDice int `json:"attack_dice" schema:"min=1,max=3000"`
	// ObstacleAt is the MOVE at which the target meets something, or 0 for never.
	ObstacleAt int  `json:"obstacle_at,omitzero" schema:"omitempty,min=1,max=2000"`
	Lethal     bool `json:"lethal,omitzero"`
}

func (k Knockback) faults(p *play) rules.Faults {
	if p.Bystander != nil && k.ObstacleAt == 0 {
		return engine.Faultf("/obstacle", "needs `obstacle_at`: say how much MOVE away it is")
	}
	return nil
}

func (k Knockback) pools(*play) []dice.Pool {
	if k.ObstacleAt == 0 {
		return nil
	}
	return []dice.Pool{collisionPool(k.ObstacleAt)}
}

func (Knockback) refuse(p *play) error { return mustRemain(p, p.Target, p.Bystander) }

func (k Knockback) resolve(p *play) {
	before := p.Target.State
	flown := k.throw(p, p.Target)
	p.Hurt(flown.crash)
	switch {
	case flown.collided:
		p.Concludef(rules.Done, "%s is knocked into an obstacle %d MOVE away", p.Target, k.ObstacleAt)
		tellDamage(p, ", for", flown.crash)
		p.Continuef(".")
	case flown.move > 0:
		p.Concludef(rules.Done, "%s is knocked back %d MOVE.", p.Target, flown.move)
	default:
		p.Concludef(rules.Done, "%s is not knocked back.", p.Target)
	}
	flown.tellFates(p, before)
}

// flight is what knockback did.
type flight struct {
	move           int
	fell, collided bool
	// crash is the collision's blow to the target, and struck its blow to an obstacle that has a sheet.
	crash, struck table.Blow
	struckWas     State
}

// throw knocks the target back.
func (k Knockback) throw(p *play, target *Sheet) flight {
	flown := flight{}
	// The verdict depends on the MOVE only through whether it reaches the obstacle.
	reached := p.Test(func() bool {
		flown.move = k.rollMove(p, target)
		return k.ObstacleAt > 0 && flown.move >= k.ObstacleAt
	})
	detail(p, &p.Details.Knockback, flown.move)

	distance := p.Tally()
	distance.Add("MOVE", flown.move)
	p.Showf(event.Footing, ruleKnockback, target, &distance, "Footing")
	if flown.move > target.Physical {
		flown.fell, target.Prone = !target.Prone, true
		p.Judgef(target.Physical, true, " is over Physical %d, so %s falls prone.", target.Physical, target)
	} else {
		p.Judgef(target.Physical, false, " is not over Physical %d, so %s is not knocked down.", target.Physical, target)
	}
	if flown.move > 0 {
		endGrapple(p, ruleKnockback, target)
	}
	if k.ObstacleAt == 0 || target.isGone() {
		return flown
	}

	p.Showf(event.Flight, ruleKnockback, target, &distance, "Flight")
	if !reached {
		p.Judgef(k.ObstacleAt, false, " falls short of the obstacle, %d MOVE away.", k.ObstacleAt)
		return flown
	}
	p.Judgef(k.ObstacleAt, true, " reaches the obstacle, %d MOVE away.", k.ObstacleAt)
	crash := collide(p, target, k.ObstacleAt, k.Lethal)
	flown.collided, flown.crash = true, crash.strike(p, target)
	detail(p, &p.Details.CollisionDamage, flown.crash.Damage)
	detail(p, &p.Details.ObstacleDamage, crash.raw)
	if obstacle := p.Bystander; obstacle != nil && obstacle != target { // they may have intercepted
		flown.struckWas = obstacle.State
		flown.struck = crash.strike(p, obstacle)
	} else {
		p.GM().Sayf(event.Consequences, ruleCollision, target, "The obstacle takes the same %d raw damage, for the GM to apply.", crash.raw)
	}
	return flown
}

// rollMove returns how far the target is thrown.
func (k Knockback) rollMove(p *play, target *Sheet) int {
	side := newEffort(p, target, ruleKnockback, "resists knockback", &knockbackRoll, Physical, "")
	p.Modify(&side.terms, knockbackRoll.Name)
	resistance := side.total(side.make(p))

	move := p.Tally()
	if engine.Consult(&p.Consulted.Knockback, p.Rulings.Knockback, KnockbackAsWritten) == KnockbackReversed {
		move.Add("attack dice", k.AttackDice)
		move.Subtract("resistance", resistance)
	} else {
		move.Add("resistance", resistance)
		move.Subtract("attack dice", k.AttackDice)
	}
	move.AtLeast(0)
	p.GM().Showf(event.KnockedBack, ruleKnockback, target, &move, "Knockback in MOVE")
	if move.Total() > 0 {
		p.Else().Sayf(event.KnockedBack, ruleKnockback, target, "%s is thrown %d MOVE.", target, move.Total())
	}
	return move.Total()
}

// tellFates ends the summary with the target's new state or, failing that, their fall, and then the obstacle's blow.
func (f *flight) tellFates(p *play, before State) {
	if f.fell && p.Target.State == before {
		p.Continuef(" %s falls prone.", p.Target)
	}
	tellFate(p, p.Target, before)
	if f.struck.Victim != nil {
		p.Continuef(" As the obstacle, ")
		tellSmashed(p, f.struck, p.Bystander, f.struckWas)
	}
}
