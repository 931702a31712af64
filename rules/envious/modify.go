package envious

import (
	"strconv"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// oneUse is what lasting for a single use adds to a modification's Check Value.
const oneUse = 6

// Modification changes the attacks that are made with a weapon.
type Modification struct {
	Weapon Weapon `json:"weapon" schema:"oneof=unarmed thrown_small thrown_large ranged close long"`
	// DamageType, if there is one, replaces the weapon's.
	DamageType string `json:"damage_type,omitzero" schema:"max=100"`
	// Effect lands on whoever the weapon hits.
	Effect *Effect `json:"effect,omitzero"`
	// Uses is the hits that it has left, or 0 if it is permanent.
	Uses int `json:"uses,omitzero" schema:"omitempty,min=1,max=1000"`
}

// Modify is the actor giving one of their weapons a modification for one use.
type Modify struct {
	Weapon Weapon `json:"weapon,omitzero" schema:"omitempty,oneof=unarmed thrown_small thrown_large ranged close long"`
	Status Status `json:"status" schema:"envious_status"`
	// SizeValue and OtherValues are read from the game's tables.
	SizeValue   int     `json:"size_value" schema:"min=5,max=6"`
	OtherValues int     `json:"other_values,omitzero" schema:"min=-1000,max=1000"`
	Effect      *Effect `json:"effect,omitzero"`
}

func (m Modify) faults(*play) rules.Faults { return m.Weapon.faults() }

func (m Modify) refuse(p *play) error {
	if err := mustKnow(p, m.Status, ruleModify); err != nil {
		return err
	}
	if len(p.Actor.Modifications) >= maxEntries { // here, so that it also stops a simulated character from piling them up
		return p.Overflow(p.Actor, strconv.Itoa(maxEntries)+" modifications")
	}
	return nil
}

func (m Modify) resolve(p *play) {
	actor, cv := p.Actor, p.Tally()
	cv.AddStat(string(m.Status), actor.Statuses[m.Status])
	cv.Add("size value", m.SizeValue)
	cv.Add("one use", oneUse)
	cv.Add("other values", m.OtherValues)
	attempt := newCheck(actor, ruleModify, "to modify", cv)
	attempt.pool = castRoll

	weapon := m.Weapon.profile()
	made := Modification{Weapon: weapon.weapon, Uses: 1}
	if attempt.passes(p) {
		if m.Status.isDamageType() {
			made.DamageType = string(m.Status)
		}
		if m.Effect != nil {
			made.Effect = new(m.Effect.complete())
		}
		actor.Modifications = with(actor.Modifications, made)
		p.Sayf(event.Modified, ruleModify, actor, "The next hit with %s's %s will carry %s.", actor, weapon.noun, m.Status)
		p.Concludef(rules.Success, "%s modifies their %s with %s", actor, weapon.noun, m.Status)
	} else {
		p.Concludef(rules.Failure, "%s fails to modify their %s", actor, weapon.noun)
	}
	endSentence(p, actor)
}

// modifiedType returns the damage type of the actor's weapon after its modifications.
func modifiedType(p *play, weapon Weapon, damageType string) string {
	for _, m := range p.Actor.Modifications {
		if m.Weapon == weapon && m.DamageType != "" {
			damageType = m.DamageType
			p.Only(p.Actor).Sayf(event.Circumstance, ruleModify, p.Actor, "A modification makes the damage %s.", damageType)
		}
	}
	return damageType
}

// spendModifications lands the effects of the actor's weapon on the target, and
// takes a use off each of its modifications.
func spendModifications(p *play, weapon Weapon, target *Sheet) {
	var kept []Modification
	for _, m := range p.Actor.Modifications {
		if m.Weapon != weapon || m.spend(p, target) {
			kept = append(kept, m)
		}
	}
	p.Actor.Modifications = kept
}

// spend uses the modification once, and reports whether it is left.
func (m *Modification) spend(p *play, target *Sheet) bool {
	afflict(p, target, m.Effect)
	if m.Uses == 0 {
		return true
	}
	if m.Uses--; m.Uses == 0 {
		p.Only(p.Actor).Sayf(event.ModificationUsed, ruleModify, p.Actor, "A modification of %s's %s is spent.", p.Actor, m.Weapon.profile().noun)
		return false
	}
	p.Only(p.Actor).Sayf(event.ModificationUsed, ruleModify, p.Actor, "A modification of %s's %s spends a use, leaving %d.", p.Actor, m.Weapon.profile().noun, m.Uses)
	return true
}
