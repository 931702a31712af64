package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/row"
	"github.com/referee/referee/rules/internal/table"
)

// What a spell's subject adds to its Check Value.
const (
	onSelf      = 6
	onWilling   = 5
	onUnwilling = 6 // less what the targets resist with
)

// Cast is the actor casting a spell on the scene's targets or, with none, on themselves.
type Cast struct {
	Status Status `json:"status" schema:"envious_status"`
	// Willing marks a single target who does not resist.
	Willing bool `json:"willing,omitzero"`
	// Harm makes the spell deal 3d6 of its status's type.
	Harm   bool    `json:"harm,omitzero"`
	Effect *Effect `json:"effect,omitzero"`
	// Distance is in metres, and if nil is measured to each target. It matters if one is prone.
	Distance *float64 `json:"distance,omitzero" schema:"omitnil,min=0,max=10000"`
	// These are read from the game's casting tables.
	DistanceValue int `json:"distance_value,omitzero" schema:"min=-1000,max=1000"`
	TimeValue     int `json:"time_value,omitzero" schema:"min=-1000,max=1000"`
	RepeatValue   int `json:"repeat_value,omitzero" schema:"min=-1000,max=1000"`
}

func (s *Sheet) canCast() bool { return s.Skills[Magic] > 0 && s.hasStatus() }

func (c Cast) faults(p *play) rules.Faults {
	var faults rules.Faults
	if c.Willing && len(p.Targets) != 1 {
		faults = engine.Faultf("/willing", "needs exactly one sheet in `targets`, not %d", len(p.Targets))
	}
	if c.Harm && len(p.Targets) == 0 {
		faults = append(faults, engine.Faultf("/harm", "needs `targets`")...)
	}
	return faults
}

func (c Cast) refuse(p *play) error {
	if err := mustKnow(p, c.Status, ruleCast); err != nil {
		return err
	}
	if p.Actor.Skills[Magic] < 1 {
		return p.Refusef(Untrained, ruleCast, "%s needs a `magic` skill of 1 or more to cast.", p.Actor)
	}
	if c.Willing {
		return mustRemain(p, p.Targets...)
	}
	return mustShow(p, p.Targets...)
}

// aim returns whom it makes sense to cast the spell on.
func (c Cast) aim() row.Aim {
	switch {
	case c.Willing:
		return row.Friends
	case c.Harm:
		return row.Foes
	}
	return row.Nobody | row.Foes
}

func (c Cast) resolve(p *play) {
	actor, before := p.Actor, p.Actor.State
	p.Harmful = true

	casting := newCheck(actor, ruleCast, "to cast", c.checkValue(p))
	if casting.pool = castRoll; !c.Willing {
		casting.others = p.Targets
	}
	if casting.passes(p) {
		c.goOff(p, casting.cv.Total())
	} else {
		p.Concludef(rules.Failure, "%s's %s spell fails", actor, c.Status)
	}
	endSentence(p, actor)
	switch toll := payToll(p); {
	case actor.State != before:
		p.Felt(actor).Continuef(" Casting costs %s %d damage, leaving them %s.", actor, toll, actor.condition())
		p.Else().Continuef(" Casting leaves %s %s.", actor, actor.condition())
	case toll > 0:
		p.Felt(actor).Continuef(" Casting costs %s %d damage.", actor, toll)
	}
}

func (c Cast) checkValue(p *play) table.Tally {
	cv := stats(p, p.Actor, "", Magic)
	cv.AddStat(string(c.Status), p.Actor.Statuses[c.Status])
	switch {
	case len(p.Targets) == 0:
		cv.Add("on self", onSelf)
	case c.Willing:
		cv.Add("willing target", onWilling)
	default:
		cv.Add("unwilling", onUnwilling)
		for _, target := range p.Targets {
			c.Status.resist(&cv, target)
		}
	}
	cv.Add("distance value", c.DistanceValue)
	cv.Add("time value", c.TimeValue)
	cv.Add("repeat value", c.RepeatValue)
	return cv
}

// goOff works a spell whose check has passed.
func (c Cast) goOff(p *play, cv int) {
	if p.Details.Natural == AllOnes && cv < 0 {
		p.Details.Consequences = true
		p.GM().Sayf(event.Consequences, ruleCast, p.Actor, "The spell goes off against a Check Value below 0, so it has consequences for the GM to decide.")
	}
	spell := blow{from: p.Actor, damageType: string(c.Status), distance: c.Distance}
	if c.Harm {
		spell.roll(p, harmRoll)
	}
	var changed int
	for _, target := range p.Targets {
		if before := target.State; c.Harm {
			if p.Hurt(spell.strike(p, target)); target.State != before {
				changed++
			}
		}
		afflict(p, target, c.Effect)
	}

	p.Concludef(rules.Success, "%s casts %s on ", p.Actor, c.Status)
	switch len(p.Targets) {
	case 0:
		afflict(p, p.Actor, c.Effect)
		p.Continuef("themselves")
	case 1:
		p.Continuef("%s", p.Targets[0])
	default:
		p.OnlyAll(p.Targets).Continuef("%d targets", len(p.Targets))
		p.Else().Continuef("others")
	}
	if c.Harm {
		p.FeltByAll(p.Targets).Continuef(" for %d damage", p.Damage)
	}
	if c.Harm && len(p.Targets) > 1 {
		p.FeltByAll(p.Targets).Continuef(" in all")
	}
	switch {
	case changed == 0:
	case len(p.Targets) == 1:
		p.Continuef(", leaving them %s", p.Targets[0].condition())
	default:
		p.OnlyAll(p.Targets).Continuef(", leaving %d of them at 0 Health", changed)
	}
}

// payToll counts a cast under the daily limit, and returns the damage that it costs.
func payToll(p *play) int {
	if engine.Consult(&p.Consulted.Casting, p.Rulings.Casting, CastingStandard) != CastingDailyLimit {
		return 0
	}
	caster, excess := p.Actor, p.Tally()
	caster.CastsToday++
	excess.Add("casts today", caster.CastsToday)
	excess.AddStat(string(Magic), -caster.Skills[Magic])
	excess.AtLeast(0)
	toll := p.Showf(event.DamageDealt, ruleCast, caster, &excess, "Damage to %s under the daily limit", caster)
	if toll > 0 {
		wound(p, caster, toll)
	}
	return toll
}
