package envious

import (
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
)

// Restore is the GM adding an Amount to the target's Health. Naming that Pool
// alone fills it, and with neither the sheet is made fresh.
type Restore struct {
	Amount *int `json:"amount,omitzero" schema:"omitnil,min=0,max=1000000"`
	// Pool can only be "health".
	Pool string `json:"pool,omitzero" schema:"omitempty,oneof=health"`
}

func (r Restore) resolve(p *play) {
	who := p.Target
	p.TellRestored(who)
	*who.Health = p.Refill(who, ruleGM, "Health", *who.Health, who.MaxHealth, r.Amount)
	if who.State != Active && engine.Or(r.Amount, 1) > 0 {
		who.become(Active)
		p.Sayf(event.Woke, ruleGM, who, "%s has Health again, and is active.", who)
	}
	if r == (Restore{}) {
		endGrapple(p, ruleGM, who)
		who.Cover, who.Prone, who.Guard, who.DistractedBy, who.Effects = "", false, 0, "", nil
		who.HiddenIn, who.UsedHidingPlaces, who.CastsToday = "", nil, 0
	}
}
