package envious

import (
	"cmp"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// The bonuses to hit the unconscious.
const (
	unconsciousNear = 4
	unconsciousFar  = 2
)

// Attack is the actor hitting the target with a weapon, or with none.
type Attack struct {
	Weapon Weapon `json:"weapon,omitzero" schema:"omitempty,oneof=unarmed thrown_small thrown_large ranged close long"`
	// Distance is in metres. If it is nil it is measured on the map or, with none, is 1.
	Distance *float64 `json:"distance,omitzero" schema:"omitnil,min=0,max=10000"`

	// These override the weapon table.
	Attribute    Attribute `json:"attribute,omitzero" schema:"omitempty,envious_attribute"`
	Skill        Skill     `json:"skill,omitzero" schema:"omitempty,envious_skill"`
	DamageType   string    `json:"damage_type,omitzero" schema:"max=100"`
	WeaponDamage *int      `json:"weapon_damage,omitzero" schema:"omitnil,min=-100,max=100"`
	Range        *float64  `json:"range,omitzero" schema:"omitnil,min=0,max=10000"`
}

func (a Attack) faults(*play) rules.Faults { return a.Weapon.faults() }

func (a Attack) refuse(p *play) error {
	if err := mustAct(p); err != nil {
		return err
	}
	if err := mustShow(p, p.Target); err != nil {
		return err
	}
	return mustReach(p, ruleWeapons, p.Target, a.Distance, a.reach(p))
}

func (a Attack) reach(p *play) float64 { return engine.Or(a.Range, a.Weapon.profile().reach(p.Actor)) }

func (a Attack) delay(p *play) int { return closing(p, a.Distance, a.reach(p)) }

func (a Attack) resolve(p *play) {
	actor, target, weapon := p.Actor, p.Target, a.Weapon.profile()
	distance, before := metres(a.Distance, actor, target), target.State
	p.Harmful = true
	if p.Recording() {
		p.Only(actor, target).Sayf(event.Declared, ruleWeapons, actor, "%s attacks %s with their %s, from %g m.", actor, target, weapon.noun, roughly(distance))
		p.Else().Sayf(event.Declared, ruleWeapons, actor, "%s attacks %s with their %s.", actor, target, weapon.noun)
	}

	cv := stats(p, actor, cmp.Or(a.Attribute, weapon.attribute), cmp.Or(a.Skill, weapon.skill))
	addHelpless(p, &cv, target, distance)
	if !newCheck(actor, ruleAttack, "to hit", cv).passes(p) {
		p.Concludef(rules.Miss, "%s misses %s", actor, target)
		endSentence(p, actor)
		return
	}

	hit := blow{
		from:         actor,
		damageType:   modifiedType(p, weapon.weapon, cmp.Or(a.DamageType, string(weapon.damageType))),
		weaponDamage: engine.Or(a.WeaponDamage, weapon.damage),
		distance:     a.Distance,
	}
	hit.roll(p, weaponRoll)
	p.Hurt(hit.strike(p, target))
	spendModifications(p, weapon.weapon, target)

	p.Concludef(rules.Hit, "%s hits %s", actor, target)
	p.Felt(target).Continuef(" for %d damage", p.Damage)
	endSentence(p, actor)
	tellFate(p, target, before)
}

// addHelpless adds the bonus to hit an unconscious target.
func addHelpless(p *play, cv *table.Tally, target *Sheet, distance float64) {
	if !target.isUnconscious() {
		return
	}
	p.Consulted.ShortRange = new(engine.Or(p.Rulings.ShortRange, defaultShortRange))
	if distance <= *p.Consulted.ShortRange {
		cv.Add("unconscious target at short range", unconsciousNear)
	} else {
		cv.Add("unconscious target at long range", unconsciousFar)
	}
}
