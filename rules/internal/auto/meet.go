package auto

import (
	"math"

	"github.com/referee/referee/rules/internal/choice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/field"
)

// spelling is what tells the odds of one actor's call from another's, against the same victim.
type spelling struct{ name, params, modifiers string }

// Meet interrupts a call that is allowed, if the standing orders of someone whom decides
// accepts say so. It returns who did, and what they would have answered if asked. That has no Topic if nobody did.
func (p *Player) Meet(call *engine.Call, decides func(*engine.Combatant, *choice.Topic) bool) (met engine.Response) {
	if call.Interrupt != nil || !call.Odds || !call.Aimed() {
		return met
	}
	p.intended = *call
	answer := p.fight.Game.Orders.Meet(&p.intended, func(by, victim *engine.Combatant, topic *choice.Topic) float64 {
		if met.By, met.Topic = by.ID(), topic; !decides(by, topic) {
			return 0
		}
		return p.toll(call, victim)
	})
	if met.Answer = answer; answer == "" || p.intended.Interrupt.Admit(&p.intended) != nil {
		return engine.Response{}
	}
	*call = p.intended
	return met
}

// toll returns the share of a victim's pool that a call would take on average, misses included, after what they would soak.
func (p *Player) toll(call *engine.Call, victim *engine.Combatant) float64 {
	if p.fight.Game.Tactics.Memory == nil {
		p.forget()
	}
	p.fight.Meter().Spend(p.lookUpWork)
	known, spelt := p.matchup(call.Taker(), victim), spelling{name: call.Name, params: string(call.Written)}
	if call.Modifiers != nil {
		spelt.modifiers = string(field.Encode(call.Modifiers))
	}
	if known.met[spelt] == nil {
		alone := *call
		if len(alone.Targets) > 1 {
			alone.Targets = []*engine.Combatant{victim}
		}
		if known.met == nil {
			known.met = map[spelling]*prospect{}
		}
		known.met[spelt] = p.study(&alone)
	}
	whole, _ := known.met[spelt].against(math.MaxInt32)
	soaked, _ := known.met[spelt].against(victim.Stamina() - victim.Pool())
	return (whole - soaked) / float64(max(victim.Pool(), 1))
}
