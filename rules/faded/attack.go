package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// AttackKind is what an attack is made with.
type AttackKind string

// The kinds of attack. The default is Unarmed.
const (
	Unarmed      AttackKind = "unarmed"
	MeleeWeapon  AttackKind = "melee_weapon"
	RangedWeapon AttackKind = "ranged_weapon"
)

// Attack is a physical attack by the actor on the target.
type Attack struct {
	Kind AttackKind `json:"kind,omitzero" schema:"omitempty,oneof=unarmed melee_weapon ranged_weapon"`
	// WeaponDice is the damage dice that a weapon adds.
	WeaponDice int `json:"weapon_dice,omitzero" schema:"min=0,max=1000"`
	Strike
}

// style is what a kind of attack draws on.
type style struct {
	toHit Skill
	// force and skill add up to its damage dice.
	force Characteristic
	skill Skill
	armed bool
}

func (k AttackKind) style() style {
	switch k {
	case MeleeWeapon:
		return style{toHit: Zanjutsu, force: Physical, skill: Weapon, armed: true}
	case RangedWeapon:
		return style{toHit: Zanjutsu, force: Mental, skill: Weapon, armed: true}
	default:
		return style{toHit: Hakuda, force: Physical, skill: Fighting}
	}
}

func (a Attack) faults(p *play) rules.Faults {
	faults := a.Strike.faults(p)
	if a.WeaponDice != 0 && !a.Kind.style().armed {
		faults = append(faults, engine.Faultf("/weapon_dice", "is only for weapons: set `kind` to `melee_weapon` or `ranged_weapon`")...)
	}
	return faults
}

func (a Attack) pools(p *play) []dice.Pool {
	count := a.damageDice(p)
	return append(a.Strike.pools(p), engine.Sized(damageRoll, count.Total()))
}

func (a Attack) resolve(p *play) {
	p.Harmful = true
	if !a.cannotMiss(p, p.Target) {
		test := contest{
			trying:    newEffort(p, p.Actor, ruleAttack, "attacks", &attackRoll, "", a.Kind.style().toHit),
			resisting: evade(p, p.Target, "", a.evadingSkill()),
		}
		if !test.won(p) {
			p.Concludef(rules.Miss, "%s misses %s.", p.Actor, p.Target)
			return
		}
	}
	p.Concludef(rules.Hit, "%s hits %s", p.Actor, p.Target)
	count := a.damageDice(p)
	p.Showf(event.DamageDice, ruleAttack, p.Actor, &count, "%s's damage dice", p.Actor)
	a.land(p, p.Target, rollDamage(p, p.Actor, count.Total()), count.Total())
}

func (a Attack) damageDice(p *play) table.Tally {
	style, count := a.Kind.style(), p.Tally()
	p.Actor.add(&count, style.force, style.skill)
	if style.armed {
		count.Add("weapon dice", a.WeaponDice)
	}
	return count
}
