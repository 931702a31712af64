package envious

import (
	"cmp"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/opt"
	"github.com/referee/referee/rules/internal/record"
)

// The bonuses to hit the unconscious.
const (
	unconsciousNear = 4
	unconsciousFar  = 2
)

// Attack is the actor hitting the target with a weapon, or with none.
type Attack struct {
	Weapon Weapon `json:"weapon,omitzero"`
	// Distance is in metres. If it is nil it is measured on the map or, with none, is 1.
	Distance *float64 `json:"distance,omitzero"`

	// These override the weapon table.
	Attribute    Attribute `json:"attribute,omitzero"`
	Skill        Skill     `json:"skill,omitzero"`
	DamageType   string    `json:"damage_type,omitzero"`
	WeaponDamage *int      `json:"weapon_damage,omitzero"`
	Range        *float64  `json:"range,omitzero"`
}

func (a Attack) faults(*stage) rules.Faults { return a.Weapon.faults() }

func (a Attack) refuse(st *stage) error {
	if err := mustAct(st); err != nil {
		return err
	}
	if err := mustShow(st, st.Target); err != nil {
		return err
	}
	return mustReach(st, ruleWeapons, st.Target, a.Distance, a.reach(st))
}

func (a *Attack) reach(st *stage) float64 { return a.reachOf(st.Actor) }

func (a *Attack) reachOf(wielder *Sheet) float64 {
	return opt.Or(a.Range, a.Weapon.profile().reach(wielder))
}

func (a Attack) delay(st *stage) int { return closing(st, a.Distance, a.reach(st)) }

func (a Attack) resolve(st *stage) {
	actor, target, weapon := st.Actor, st.Target, a.Weapon.profile()
	distance, before := metres(a.Distance, actor, target), target.State
	st.Harmful = true
	if st.Recording() {
		st.Only(actor, target).Sayf(event.Declared, ruleWeapons, actor, "%s attacks %s with their %s, from %g m.", actor, target, weapon.noun, roughly(distance))
		st.Else().Sayf(event.Declared, ruleWeapons, actor, "%s attacks %s with their %s.", actor, target, weapon.noun)
	}

	cv := stats(st, actor, cmp.Or(a.Attribute, weapon.attribute), cmp.Or(a.Skill, weapon.skill))
	addHelpless(st, &cv, target, distance)
	if !newCheck(actor, ruleAttack, "to hit", cv).passes(st) {
		st.Concludef(rules.Miss, "%s misses %s", actor, target)
		endSentence(st, actor)
		return
	}

	hit := blow{
		from:         actor,
		damageType:   modifiedType(st, weapon.weapon, cmp.Or(a.DamageType, string(weapon.damageType))),
		weaponDamage: opt.Or(a.WeaponDamage, weapon.damage),
		distance:     a.Distance,
	}
	hit.roll(st, weaponRoll)
	st.Hurt(hit.strike(st, target))
	spendModifications(st, weapon.weapon, target)

	st.Concludef(rules.Hit, "%s hits %s", actor, target)
	st.Felt(target).Continuef(" for %d damage", st.Damage)
	endSentence(st, actor)
	tellFate(st, target, before)
}

// addHelpless adds the bonus to hit an unconscious target.
func addHelpless(st *stage, cv *record.Tally, target *Sheet, distance float64) {
	if !target.isUnconscious() {
		return
	}
	st.Consulted.ShortRange = new(opt.Or(st.Rulings.ShortRange, defaultShortRange))
	if distance <= *st.Consulted.ShortRange {
		cv.Add("unconscious target at short range", unconsciousNear)
	} else {
		cv.Add("unconscious target at long range", unconsciousFar)
	}
}
