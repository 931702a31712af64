package faded

import "github.com/referee/referee/rules/internal/event"

// Pool names something that a sheet has so much of.
type Pool string

// The pools. The default is HitsPool.
const (
	HitsPool    Pool = "hits"
	ReiatsuPool Pool = "reiatsu"
)

// Restore is the GM adding an Amount to one of the target's pools. A Pool alone
// is filled, and with neither the sheet is made fresh.
type Restore struct {
	Amount *int `json:"amount,omitzero" schema:"omitnil,min=0,max=1000000"`
	Pool   Pool `json:"pool,omitzero" schema:"omitempty,oneof=hits reiatsu"`
}

func (r Restore) resolve(p *play) {
	who, before, fresh := p.Target, p.Target.State, r == Restore{}
	p.TellRestored(who)
	if r.Pool != ReiatsuPool {
		*who.Hits = p.Refill(who, ruleGM, "Hits", *who.Hits, who.MaxHits, r.Amount)
	}
	if r.Pool == ReiatsuPool || fresh && who.MaxReiatsu > 0 {
		*who.Reiatsu = p.Refill(who, ruleGM, "reiatsu", *who.Reiatsu, who.MaxReiatsu, r.Amount)
	}
	if before != Active && *who.Hits > 0 {
		who.State = Active
		p.Sayf(event.Woke, ruleGM, who, "%s has Hits again, and is active.", who)
	}
	if fresh {
		endGrapple(p, ruleGM, who)
		who.Gathered, who.Prone, who.Stance = 0, false, ""
	}
}
