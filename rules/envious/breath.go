package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
)

// HoldBreath is the actor going without air.
type HoldBreath struct {
	// Minutes is the whole time since their last breath.
	Minutes int `json:"minutes" schema:"min=0,max=60"`
	// After is how many of those minutes are already settled.
	After int `json:"after,omitzero" schema:"min=0,max=60"`
}

func (h HoldBreath) faults(*play) rules.Faults {
	if h.After > h.Minutes {
		return engine.Faultf("/after", "cannot be more than `minutes` (%d), which counts from the last breath", h.Minutes)
	}
	return nil
}

// settled returns the last minute that needs no check.
func (h HoldBreath) settled(who *Sheet) int { return min(max(h.After, who.Vitality), h.Minutes) }

func (h HoldBreath) pools(p *play) (pools []dice.Pool) {
	for minute := h.settled(p.Actor) + 1; minute <= h.Minutes; minute++ {
		pools = append(pools, engine.Numbered(breathCheckRoll, minute), engine.Numbered(breathDamageRoll, minute))
	}
	return pools
}

func (HoldBreath) refuse(p *play) error { return mustAct(p) }

func (h HoldBreath) resolve(p *play) {
	actor, before := p.Actor, p.Actor.State
	p.Harmful = true
	p.Only(actor).Sayf(event.NoTest, ruleBreath, actor, "With Vitality %d, %s needs no check up to minute %d.", actor.Vitality, actor, actor.Vitality)

	minute := h.settled(actor)
	for minute < h.Minutes && actor.State == before {
		minute++
		p.Only(actor).Sayf(event.Declared, ruleBreath, actor, "%s goes into minute %d without air.", actor, minute)
		gasp := newCheck(actor, ruleBreath, "to hold on", stats(p, actor, Vitality, Survival))
		gasp.pool, gasp.unhindered, gasp.unnoticed = engine.Numbered(breathCheckRoll, minute), true, true
		if passed, _ := gasp.roll(p); !passed {
			raw := p.RollAtLeast(engine.Numbered(breathDamageRoll, minute), 0)
			damage := p.Showf(event.DamageDealt, ruleBreath, actor, &raw, "Damage in minute %d, ignoring Defense", minute)
			p.Hurt(wound(p, actor, damage))
		}
	}
	p.Only(actor).Concludef(rules.Done, "%s goes without air to minute %d, and takes %d damage.", actor, minute, p.Damage)
	p.Else().Concludef(rules.Done, "%s goes without air.", actor)
	tellFate(p, actor, before)
}
