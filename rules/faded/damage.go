package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// Damage is one blow to the target, or to each of the targets, of either an Amount or a number of Dice.
type Damage struct {
	Amount        *int `json:"amount,omitzero" schema:"omitnil,min=0,max=1000000"`
	Dice          int  `json:"dice,omitzero" schema:"omitempty,min=1,max=3000"`
	IgnoreDefense bool `json:"ignore_defense,omitzero"`
	Lethal        bool `json:"lethal,omitzero"`
}

func (d Damage) faults(*play) rules.Faults { return engine.AmountOrDice(d.Amount, d.Dice) }

func (d Damage) pools(*play) []dice.Pool { return engine.BlowPools(damageRoll, d.Dice) }

func (Damage) refuse(p *play) error { return mustRemain(p, p.Victims()...) }

func (d Damage) resolve(p *play) {
	raw := p.AmountOrRoll(d.Amount, engine.Sized(damageRoll, d.Dice))
	p.GM().Showf(event.DamageRolled, ruleDamage, nil, &raw, "Raw damage")
	p.Concludef(rules.Done, "")
	for _, victim := range p.Victims() {
		before := victim.State
		hit := blow{raw: raw.Total(), ignoreDefense: d.IgnoreDefense, lethal: d.Lethal}.strike(p, victim)
		p.Hurt(hit)
		tellTaken(p, hit)
		p.Continuef(".")
		tellFate(p, victim, before)
	}
	p.SumUpBlows()
}

// rollDamage has someone roll count dice of raw damage.
func rollDamage(p *play, who *Sheet, count int) int {
	raw := p.RollAtLeast(engine.Sized(damageRoll, count), 0)
	return p.Showf(event.DamageRolled, ruleDamage, who, &raw, "Raw damage")
}

// blow is raw damage on its way to a victim.
type blow struct {
	raw                   int
	ignoreDefense, lethal bool
	// from is whoever's dice the raw damage is, or nil if they are the GM's.
	from *Sheet
}

// strike deals the blow, and returns what it did.
func (b blow) strike(p *play, victim *Sheet) table.Blow {
	had, hit := *victim.Hits, table.Blow{Victim: victim, Damage: b.pierce(p, victim)}
	hit.Soaked = soak(p, victim, hit.Damage)
	lost := hit.Damage - hit.Soaked
	hit.Dropped, hit.Excess = had > 0 && lost >= had, lost > had
	if p.Land(hit); lost == 0 {
		return hit
	}

	hits := p.Tally()
	hits.Add("Hits", had)
	hits.Subtract("damage", hit.Damage)
	if hit.Soaked > 0 {
		hits.Add("soaked", hit.Soaked)
	}
	hits.AtLeast(0)
	if *victim.Hits = hits.Total(); *victim.Hits > 0 {
		p.Showf(event.DamageTaken, ruleDamage, victim, &hits, "%s's Hits", victim)
		return hit
	}
	p.GM().Showf(event.DamageTaken, ruleDamage, victim, &hits, "%s's Hits", victim)
	if had > 0 {
		p.Else().Only(victim).Sayf(event.DamageTaken, ruleDamage, victim, "%s loses their last %d Hits.", victim, had)
	}
	drop(p, victim, b.lethal)
	return hit
}

// pierce returns what gets past the victim's Defense.
func (b blow) pierce(p *play, victim *Sheet) int {
	through := p.Tally()
	through.Add("raw", b.raw)
	if b.from == nil {
		p.GM()
	} else {
		p.Only(b.from)
	}
	if b.ignoreDefense {
		return p.Showf(event.DamageDealt, ruleDamage, victim, &through, "Damage to %s, ignoring Defense", victim)
	}
	through.Subtract("Defense", victim.Defense)
	through.AtLeast(0)
	return p.Showf(event.DamageDealt, ruleDamage, victim, &through, "Damage to %s", victim)
}

// soak pays for part of a blow with reiatsu, and returns how much.
func soak(p *play, victim *Sheet, damage int) int {
	if victim.State != Active {
		return 0
	}
	soaked := p.Amount(victim, "absorb", "Damage that %s soaks with reiatsu", victim.Absorb, min(damage, *victim.Reiatsu))
	if soaked <= 0 {
		return 0
	}
	pool := p.Tally()
	pool.Add("reiatsu", *victim.Reiatsu)
	pool.Subtract("soaked", soaked)
	*victim.Reiatsu = p.Showf(event.DamageSoaked, ruleAbsorb, victim, &pool, "%s soaks %d of it with reiatsu", victim, soaked)
	if victim.Gathered > *victim.Reiatsu {
		victim.Gathered = *victim.Reiatsu
		p.Only(victim).Sayf(event.Gathered, ruleAbsorb, victim, "That leaves %s only %d kidou gathered.", victim, victim.Gathered)
	}
	return soaked
}

// tellDamage adds a blow's damage to the summary, after the given words, for those who may know it.
func tellDamage(p *play, lead string, hit table.Blow) {
	if !p.Recording() {
		return
	}
	soaked := " (partly soaked with reiatsu)"
	switch hit.Soaked {
	case 0:
		soaked = ""
	case hit.Damage:
		soaked = " (all soaked with reiatsu)"
	}
	p.Felt(hit.Victim).Continuef("%s %d damage%s", lead, hit.Damage, soaked)
}

// tellTaken adds to the summary that a victim takes a blow.
func tellTaken(p *play, hit table.Blow) {
	p.Continuef("%s takes", hit.Victim)
	tellDamage(p, "", hit)
	p.Else().Continuef(" a blow")
}
