package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
)

// reiatsuPerDifficulty is the reiatsu that adds 1 to a power's Difficulty Value.
const reiatsuPerDifficulty = 10

// Power is an energy attack or, with no target, any other use of reiatsu.
type Power struct {
	// Reiatsu is how much is put into it, and its raw damage.
	Reiatsu int `json:"reiatsu" schema:"min=1,max=1000000"`
	Strike
}

// usable returns the most reiatsu that one power can take.
func (s *Sheet) usable() int { return min(s.Gathered+s.KidouPower, *s.Reiatsu) }

func (s *Sheet) canUsePower() bool { return s.unpinned() && s.usable() > 0 }

func (w Power) faults(p *play) rules.Faults {
	if p.Target == nil && (w.DefendWith != "" || w.declaredStationary() || w.Lethal || w.Knockback) {
		return engine.Faultf("/target", "is needed for `defend_with`, `stationary`, `lethal` or `knockback` to mean anything")
	}
	return w.Strike.faults(p)
}

func (w Power) refuse(p *play) error {
	if err := w.Strike.refuse(p); err != nil {
		return err
	}
	return mustAfford(p, p.Actor, w.Reiatsu)
}

func (w Power) resolve(p *play) {
	actor, target := p.Actor, p.Target
	p.Harmful = true
	difficulty := (w.Reiatsu + reiatsuPerDifficulty - 1) / reiatsuPerDifficulty
	p.Only(actor).Sayf(event.Threshold, rulePower, actor, "A power of %d reiatsu has a Difficulty Value of %d: a tenth, rounded up.", w.Reiatsu, difficulty)

	control := newEffort(p, actor, rulePower, "controls the power", &controlRoll, Mental, Kidou)
	if !control.reaches(p, difficulty) {
		w.fizzle(p)
		return
	}
	spend(p, rulePower, actor, w.Reiatsu)
	switch {
	case target == nil:
		p.Concludef(Activated, "%s's power activates.", actor)
	case w.cannotMiss(p, target) || w.hits(p, target):
		p.Concludef(rules.Hit, "%s's power hits %s", actor, target)
		w.land(p, target, w.raw(p), difficulty)
	default:
		p.Concludef(rules.Miss, "%s's power misses %s.", actor, target)
	}
}

// raw returns the power's raw damage.
func (w Power) raw(p *play) int {
	if !p.Modified(damageRoll.Name) {
		p.Only(p.Actor).Sayf(event.DamageRolled, rulePower, p.Actor, "The power's raw damage is the %d reiatsu spent on it.", w.Reiatsu)
		return w.Reiatsu
	}
	raw := p.Tally()
	raw.Add("reiatsu spent", w.Reiatsu)
	p.Modify(&raw, damageRoll.Name)
	raw.AtLeast(0)
	return p.Showf(event.DamageRolled, rulePower, p.Actor, &raw, "The power's raw damage")
}

func (w Power) fizzle(p *play) {
	p.Concludef(Fizzled, "%s's power fizzles.", p.Actor)
	if engine.Consult(&p.Consulted.FailedPower, p.Rulings.FailedPower, FailedPowerKept) == FailedPowerSpent {
		p.Sayf(event.Fizzled, rulePower, p.Actor, "The power does not activate, but %s still spends the reiatsu.", p.Actor)
		spend(p, rulePower, p.Actor, w.Reiatsu)
		return
	}
	p.Sayf(event.Fizzled, rulePower, p.Actor, "The power does not activate, and %s keeps the reiatsu.", p.Actor)
}

func (w Power) hits(p *play, target *Sheet) bool {
	test := contest{
		trying:    newEffort(p, p.Actor, rulePower, "attacks", &attackRoll, Mental, Kidou),
		resisting: evade(p, target, Combat, w.evadingSkill()),
		naturals:  engine.Consult(&p.Consulted.PowerAutoHit, p.Rulings.PowerAutoHit, PowerAutoHitBoth),
	}
	return test.won(p)
}
