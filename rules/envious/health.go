package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// wound deals damage that has got past Defense, and returns what it did.
func wound(p *play, victim *Sheet, damage int) table.Blow {
	hit := table.Blow{Victim: victim, Damage: damage}
	switch {
	case damage == 0:
	case victim.isDying():
		woundDying(p, victim, damage)
		hit.Excess = victim.isGone()
	case victim.State == Stable:
		*victim.Health, hit.Dropped, hit.Excess = 0, true, true
		victim.become(BleedingOut)
		p.Sayf(event.Fell, ruleZeroHealth, victim, "The wound reopens: %s is at 0 Health and bleeding out again, with %d rounds left.", victim, bleedingRounds)
	default:
		hit.Dropped, hit.Excess = damage >= *victim.Health, damage > *victim.Health
		woundActive(p, victim, damage)
	}
	return p.Land(hit)
}

func woundActive(p *play, victim *Sheet, damage int) {
	had, health := *victim.Health, p.Tally()
	health.Add("Health", had)
	health.Subtract("damage", damage)
	health.AtLeast(0)
	if *victim.Health = health.Total(); *victim.Health > 0 {
		p.Showf(event.DamageTaken, ruleDamage, victim, &health, "%s's Health", victim)
		return
	}
	p.GM().Showf(event.DamageTaken, ruleDamage, victim, &health, "%s's Health", victim)
	p.Else().Only(victim).Sayf(event.DamageTaken, ruleDamage, victim, "%s loses their last %d Health.", victim, had)
	reachZero(p, victim)
}

var fatesAtZero = []rules.Alternative{
	{Value: string(Unconscious), Label: "Fall unconscious"},
	{Value: string(Die), Label: "Die"},
	{Value: string(Rage), Label: "Rage"},
}

// chooseAtZero returns what a victim does at 0 Health. The game gives the choice
// to players; an NPC has it only if their sheet has a standing order.
func chooseAtZero(p *play, victim *Sheet) AtZero {
	standing, fates := victim.standingOrder(), fatesAtZero
	if victim.isObject() || victim.Kind == NPC && victim.AtZero == "" {
		return standing
	}
	if victim.Vitality == 0 && standing != Rage { // to Rage would only be to die
		fates = fates[:2]
	}
	return AtZero(p.Pick(victim, "at_zero", "What %s does at 0 Health", string(standing), fates))
}

func reachZero(p *play, victim *Sheet) {
	chosen := chooseAtZero(p, victim)
	victim.become(victim.stateAtZero(chosen))
	switch victim.State {
	case Raging:
		p.Only(victim).Sayf(event.Raged, ruleRage, victim, "%s Rages at 0 Health: +%d Strength and Dexterity for %s, and then death.",
			victim, rageBonus, rounds(*victim.RoundsLeft))
		p.Else().Sayf(event.Raged, ruleRage, victim, "%s Rages.", victim)
		return
	case BleedingOut:
		p.Sayf(event.Fell, ruleZeroHealth, victim, "%s falls unconscious at 0 Health, and will bleed out in %d rounds.", victim, bleedingRounds)
	case Destroyed:
		p.Sayf(event.Destroyed, ruleZeroHealth, victim, "%s is destroyed at 0 Health.", victim)
	default:
		if chosen == Rage {
			p.Only(victim).Sayf(event.Died, ruleRage, victim, "%s has no Vitality to Rage with, and is dead.", victim)
			p.Else()
		}
		p.Sayf(event.Died, ruleZeroHealth, victim, "%s is dead at 0 Health.", victim)
	}
	collapse(p, victim)
}

func woundDying(p *play, victim *Sheet, damage int) {
	rule, taken := victim.dyingRule(), p.Tally()
	taken.Add("before", *victim.DamageSinceZero)
	taken.Add("now", damage)
	if taken.Total() < victim.MaxHealth {
		victim.DamageSinceZero = new(p.Showf(event.DamageTaken, rule, victim, &taken, "Damage to %s since 0 Health", victim))
		p.Judgef(victim.MaxHealth, false, ", short of the %d that would kill.", victim.MaxHealth)
		return
	}
	p.GM().Showf(event.Died, rule, victim, &taken, "Damage to %s since 0 Health", victim)
	p.Judgef(victim.MaxHealth, true, ", which reaches their full Health of %d and kills.", victim.MaxHealth)
	p.Else().Sayf(event.Died, rule, victim, "%s dies of the wound.", victim)
	die(p, victim)
}

// countDown takes a round off bleeding or Rage, either of which kills at 0.
func countDown(p *play, who *Sheet) {
	rule, left := who.dyingRule(), *who.RoundsLeft-1
	switch {
	case left > 0:
		if who.RoundsLeft = new(left); p.Recording() {
			p.Only(who).Sayf(event.Countdown, rule, who, "%s is %s, with %s left.", who, who.condition(), rounds(left))
		}
		return
	case who.State == Raging:
		p.Sayf(event.Died, rule, who, "%s dies as the Rage runs out.", who)
	default:
		p.Sayf(event.Died, rule, who, "%s bleeds out and dies.", who)
	}
	die(p, who)
}

func (s *Sheet) dyingRule() string {
	if s.State == Raging {
		return ruleRage
	}
	return ruleZeroHealth
}

func die(p *play, who *Sheet) {
	who.become(Dead)
	collapse(p, who)
}

// collapse ends everything that falling unconscious or dying ends.
func collapse(p *play, who *Sheet) {
	dropGuard(p, who)
	if who.DistractedBy != "" {
		endDistraction(p, who)
	}
	reveal(p, who)
	endGrapple(p, ruleZeroHealth, who)
	for _, other := range p.Everyone {
		if other.DistractedBy == who.ID {
			endDistraction(p, other)
		}
	}
	if p.Clock != nil {
		lapse(p, p.Clock.Place(who))
	}
}

// tellFate adds a sentence to the summary if the victim's state has changed.
func tellFate(p *play, victim *Sheet, before State) {
	if p.Recording() && victim.State != before {
		p.Continuef(" %s is %s.", victim, victim.condition())
	}
}
