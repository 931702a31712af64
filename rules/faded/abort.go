package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/row"
	"github.com/referee/referee/rules/internal/valid"
)

// Intercept is the maneuver of an [Abort] that is not a stance.
const Intercept Stance = "intercept"

// Abort is someone giving up their next action to meet an attack, a power or a grab, before any of its dice.
type Abort struct {
	By       string `json:"by"`
	Maneuver Stance `json:"maneuver" schema:"oneof=block dodge dive ability intercept"`
	// Reiatsu is what an [Ability] costs, if anything.
	Reiatsu int `json:"reiatsu,omitzero" schema:"min=0,max=1000000"`
}

// Meets returns an order with the abort made against it.
func (a Abort) Meets(order rules.Order) rules.Order {
	return engine.WithParams(order, surroundings{Abort: &a})
}

// interruption is an abort, with its sheets looked up.
type interruption struct {
	Abort
	by, shielded *Sheet
}

func (a Abort) bind(c *call) error {
	by, faults := c.Lookup("/by", a.By)
	switch faults = append(faults, valid.Schema(a)...); {
	case faults != nil:
	case !c.Is(row.Abortable):
		faults = engine.Faultf("", "has no part in `%s`", c.Name)
	case c.Target == nil:
		faults = engine.Faultf("", "needs a `target` to defend")
	case a.Reiatsu > 0 && a.Maneuver != Ability:
		faults = engine.Faultf("/reiatsu", "is only for the maneuver `ability`")
	default:
		c.Interrupt = interruption{a, by, c.Target}
		return nil
	}
	return engine.Under("/abort", faults)
}

// Admit refuses an abort that cannot be made, and turns an intercepted call on the one who intercepts.
func (a interruption) Admit(c *call) error {
	if bar := a.bar(c); bar != "" {
		return c.Refusef(CannotAbort, ruleAbort, "No abort: %s %s.", a.by, bar)
	}
	if a.Maneuver != Intercept {
		return mustAfford(&c.Play, a.by, a.Reiatsu)
	}
	c.Target = a.by
	return c.Move.Refuse(&c.Play)
}

func (a interruption) bar(c *call) string {
	strike, striking := c.Move.Params().(interface{ declaredStationary() bool })
	switch bar := abortBar(&c.Play, c.Clock.Place(a.by)); {
	case a.by == c.Taker():
		return "is the one attacking"
	case a.Maneuver == Intercept && a.by == a.shielded:
		return "is the target, and only a third character can intercept"
	case a.Maneuver != Intercept && a.by != a.shielded:
		return "is not the target, and so can only `intercept`"
	case bar != "":
		return bar
	case a.Maneuver == Dive && a.by.inPin():
		return "holds a pin, and cannot move to dive"
	case a.Maneuver != Intercept && striking && strike.declaredStationary():
		return "is `stationary`, so there is no roll for a stance to help with"
	}
	return ""
}

// Resolve makes the abort. Whoever makes it is the target by now.
func (a interruption) Resolve(p *play) {
	by := p.Target
	if p.Clock != nil { // odds have none
		at := p.Clock.Place(by)
		at.Used++
		at.Busy, at.NewStance = true, at.NewStance || a.Maneuver != Intercept
	}
	if a.Maneuver == Intercept {
		p.Sayf(event.Intercepted, ruleAbort, by, "%s gives up an action to intercept, and becomes the target instead of %s.", by, a.shielded)
		return
	}
	by.Stance = a.Maneuver
	p.Sayf(event.Aborted, ruleAbort, by, "%s gives up an action to %s, and keeps that stance until their turn in the next Phase.", by, a.Maneuver.deed())
	if a.Reiatsu > 0 {
		spend(p, ruleAbort, by, a.Reiatsu)
	}
}

// abortBar words why a place cannot abort, or returns "" if it can.
func abortBar(p *play, at *place) string {
	switch who := at.Sheet; {
	case !who.canAct():
		return "is " + who.condition()
	case !who.unpinned():
		return "is pinned"
	case at.Left(field{p}) == 0:
		return "has no action left this Phase"
	}
	return ""
}

// aborts lists each abort that someone might try against a call: its target's stances, and anyone's intercept.
func aborts(c *call, order rules.Order) (answers []engine.Answer[Sheet]) {
	if !c.Is(row.Abortable) || c.Target == nil || c.Interrupt != nil {
		return nil
	}
	add := func(by *Sheet, maneuver Stance) {
		label := c.Wordf("%s aborts to %s", by, maneuver.deed())
		answers = append(answers, engine.Answer[Sheet]{By: by, Label: label, Order: Abort{By: by.ID, Maneuver: maneuver}.Meets(order)})
	}
	for _, stance := range stances {
		add(c.Target, stance)
	}
	for _, at := range c.Clock.Places {
		add(at.Sheet, Intercept)
	}
	return answers
}
