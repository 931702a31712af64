package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/faded/internal/phase"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/row"
)

// acting returns the sheet that a place acts with. One dropped in a tie acts at
// the same moment as the blow that dropped them, so with a copy that still stands.
func acting(at *place) *Sheet {
	if at.LastStand == nil {
		return at.Sheet
	}
	standing := *at.Sheet // it shares the pools, so what it spends is spent
	standing.State, standing.Gathered = Active, min(at.LastStand.Gathered, *standing.Reiatsu)
	return &standing
}

// placeOf returns the place of a sheet, or of the one that it is a copy of.
func placeOf(p *play, who *Sheet) *place { return p.Clock.Place(p.Find(who.ID)) }

func admit(c *call) error {
	if c.Timing != rules.OnTurn {
		return nil
	}
	at := c.Clock.Place(c.Actor)
	if !at.IsUp(field{&c.Play}) {
		return c.NotUp(c.Actor)
	}
	if at.LastStand != nil {
		c.StandIn(acting(at))
	}
	return nil
}

func carry(c *call) {
	if c.Timing != rules.OnTurn {
		c.Perform()
		c.Clock.Disturb()
		endLastStands(&c.Play)
		return
	}
	p, at := &c.Play, c.Clock.Place(c.Taker())
	exposed := [...]exposure{expose(c.Target), expose(c.Bystander)}
	c.Perform()

	for _, was := range exposed {
		if was.standing != nil && !was.standing.canAct() && p.Clock.Place(was.standing).LastStand == nil {
			beginLastStand(p, p.Clock.Place(was.standing), was.gathered)
		}
	}
	if c.Actor != at.Sheet {
		at.LastStand, at.Sheet.Inventory = &phase.LastStand{Gathered: c.Actor.Gathered}, c.Actor.Inventory
		if c.Actor.inStance() {
			p.Sayf(event.StanceEnded, ruleDown, at.Sheet, "%s is %s, so the stance does not last.", at.Sheet, at.Sheet.condition())
		}
	}
	if !c.Move.Free() {
		at.Used++
	}
	at.Busy = at.Busy || !c.Is(row.Idle)
}

// exposure is someone whom an action may drop, if they are standing, and what they had gathered.
type exposure struct {
	standing *Sheet
	gathered int
}

func expose(who *Sheet) exposure {
	if who == nil || !who.canAct() {
		return exposure{}
	}
	return exposure{who, who.Gathered}
}

// beginLastStand lets one who was just dropped finish their actions, if they
// are of the tie that is acting.
func beginLastStand(p *play, at *place, gathered int) {
	if at.Turn != engine.Acting {
		return
	}
	who := at.Sheet
	at.LastStand = &phase.LastStand{Gathered: gathered}
	if at.Left(field{p}) == 0 {
		return
	}
	p.Sayf(event.LastTurn, ruleTime, who, "%s acts at the same moment as %s, and so still takes this turn.", who, p.Actor)
	if gathered > 0 {
		p.Only(who).Sayf(event.Gathered, ruleTime, who, "Until it ends, %s can still draw on the kidou that they had gathered.", who)
	}
}
