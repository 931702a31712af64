package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// Damage is one blow to the target, or to each of the targets, of either an Amount or a number of Dice.
type Damage struct {
	Amount     *int   `json:"amount,omitzero" schema:"omitnil,min=0,max=1000000"`
	Dice       int    `json:"dice,omitzero" schema:"omitempty,min=1,max=3000"`
	DamageType string `json:"damage_type,omitzero" schema:"max=100"`
	// Distance is in metres, and 1 if nil. It matters if a target is prone.
	Distance      *float64 `json:"distance,omitzero" schema:"omitnil,min=0,max=10000"`
	IgnoreDefense bool     `json:"ignore_defense,omitzero"`
}

func (d Damage) faults(*play) rules.Faults { return engine.AmountOrDice(d.Amount, d.Dice) }

func (d Damage) pools(*play) []dice.Pool { return engine.BlowPools(damageRoll, d.Dice) }

func (Damage) refuse(p *play) error { return mustRemain(p, p.Victims()...) }

func (d Damage) resolve(p *play) {
	victims, hit := p.Victims(), blow{damageType: d.DamageType, distance: d.Distance}
	var space [4]int
	defenses := space[:0]
	if !d.IgnoreDefense {
		for _, victim := range victims {
			defenses = append(defenses, p.Once(func() int { return hit.defense(p, victim) }))
		}
	}
	raw := p.AmountOrRoll(d.Amount, engine.Sized(damageRoll, d.Dice))
	if hit.raw = raw.Total(); !d.IgnoreDefense || len(victims) > 1 {
		p.Showf(event.DamageRolled, ruleDamage, nil, &raw, "Raw damage")
		raw = p.Tally() // a roll is shown once
		raw.Add("raw", hit.raw)
	}
	p.Concludef(rules.Done, "")
	for i, victim := range victims {
		before, landed := victim.State, table.Blow{}
		if d.IgnoreDefense {
			landed = wound(p, victim, p.GM().Showf(event.DamageDealt, ruleDamage, victim, &raw, "Damage to %s, ignoring Defense", victim))
		} else {
			landed = hit.pierce(p, victim, defenses[i])
		}
		p.Hurt(landed)
		p.Felt(victim).Continuef("%s takes %d damage.", victim, landed.Damage)
		p.Else().Continuef("%s takes a blow.", victim)
		tellFate(p, victim, before)
	}
	p.SumUpBlows()
}

// blow is raw damage on its way to a victim.
type blow struct {
	// from is whose blow it is, or nil for the GM's.
	from *Sheet
	raw  int
	// bonus is the extra die of all 1s, which ignores Defense.
	bonus        int
	damageType   string
	weaponDamage int
	// distance is nil if it is to be measured.
	distance *float64
}

// roll rolls the damage of an attack or a spell whose check has just passed.
func (b *blow) roll(p *play, pool dice.Pool) {
	raw := p.RollAtLeast(pool, 0)
	b.raw = p.Showf(event.DamageRolled, ruleDamage, b.from, &raw, "Raw damage")
	if p.Details.Natural == AllOnes {
		bonus := p.RollAtLeast(bonusRoll, 0)
		b.bonus = p.Showf(event.DamageRolled, ruleDamage, b.from, &bonus, "All 1s add a die that ignores Defense")
	}
}

// secret keeps the next passage, which draws on the blow's figures, from any side but its striker's.
func (b *blow) secret(p *play) *table.Table {
	if b.from == nil {
		return p.GM()
	}
	return p.Only(b.from)
}

// strike deals the blow, and returns what it did.
func (b *blow) strike(p *play, victim *Sheet) table.Blow {
	return b.pierce(p, victim, b.defense(p, victim))
}

// pierce is strike, against a Defense that is already worked out.
func (b *blow) pierce(p *play, victim *Sheet, defense int) table.Blow {
	through := p.Tally()
	through.Add("raw", b.raw)
	subtractDefense(&through, defense)
	through.AtLeast(0)
	if b.bonus > 0 {
		through.Add("for all 1s", b.bonus)
	}
	return wound(p, victim, b.secret(p).Showf(event.DamageDealt, ruleDamage, victim, &through, "Damage to %s", victim))
}
