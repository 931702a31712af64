package engine

import (
	"cmp"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
)

// Call is one action as someone means to take it: its row, its parameters and
// its cast. Readying and checking a call change the call alone, never the stage.
type Call[S rules.Sheet, R, D, C any] struct {
	*Action[S, R, D, C]
	Move Move[S, R, D, C]
	Play[S, R, D, C]
	// Prepaid marks a call that was paid for on an earlier turn.
	Prepaid bool
	// Interrupt is someone meeting it before its dice, or nil.
	Interrupt Interrupt[S, R, D, C]

	// leads are the actions that stood for it, the one that was asked for first.
	leads []lead[S, R, D, C]
	taker *S    // the actor's own sheet, if Actor is a stand-in
	one   [1]*S // room for a single target in Targets
}

type lead[S rules.Sheet, R, D, C any] struct {
	*Action[S, R, D, C]
	move Move[S, R, D, C]
}

// Interrupt is a step that comes between declaring an action and rolling for it.
type Interrupt[S rules.Sheet, R, D, C any] interface {
	// Admit refuses it, or fits the call to it: it may give the call another target.
	Admit(*Call[S, R, D, C]) error
	Resolve(*Play[S, R, D, C])
}

// newCall returns a call of an action by an actor.
func (st *Stage[S, R, D, C]) newCall(action *Action[S, R, D, C], move Move[S, R, D, C], actor *S) Call[S, R, D, C] {
	return Call[S, R, D, C]{Action: action, Move: move, Play: Play[S, R, D, C]{Stage: st, Actor: actor}}
}

// StandIn has the actor take the call with a copy of their sheet.
func (c *Call[S, R, D, C]) StandIn(double *S) {
	c.Actor, c.taker = double, c.Actor
	c.Double(who(double), who(c.taker))
}

// Taker returns the actor's own sheet, even if they act with a copy.
func (c *Call[S, R, D, C]) Taker() *S { return cmp.Or(c.taker, c.Actor) }

// aimAt points the call at one target, if it takes any.
func (c *Call[S, R, D, C]) aimAt(target *S) {
	switch {
	case target == nil:
	case c.Cast.Has(row.Target | row.MaybeTarget):
		c.Target = target
	case c.Cast.Has(row.Targets):
		c.one[0] = target
		c.Targets = c.one[:]
	}
}

func (c *Call[S, R, D, C]) aimed() bool { return c.Target != nil || len(c.Targets) > 0 }

// aims returns the targets that make sense for the call.
func (c *Call[S, R, D, C]) aims() row.Aim {
	if c.aimed() {
		return row.Nobody
	}
	return cmp.Or(c.Move.aim(), c.Aim, row.Nobody)
}

// take checks that the rules allow a ready call now.
func (c *Call[S, R, D, C]) take() error {
	if c.Clock != nil {
		if err := c.system.Fight.Admit(c); err != nil {
			return err
		}
	}
	if c.Technique != nil && c.Technique.Item != "" {
		if err := c.mustCarry(); err != nil {
			return err
		}
	}
	if err := c.Move.Refuse(&c.Play); err != nil || c.Interrupt == nil {
		return err
	}
	return c.Interrupt.Admit(c)
}

// Perform resolves a call that was taken: what led to it, any interruption, and then the action.
func (c *Call[S, R, D, C]) Perform() {
	for _, lead := range c.leads {
		lead.move.resolve(&c.Play)
	}
	if c.Interrupt != nil {
		c.Interrupt.Resolve(&c.Play)
	}
	if c.Is(row.Reveals) {
		c.system.Reveal(&c.Play, c.Actor)
	}
	c.Move.resolve(&c.Play)
}

// carry performs a call in an encounter, and moves the fight on.
func (c *Call[S, R, D, C]) carry() {
	c.system.Fight.Carry(c)
	c.system.Fight.Settle(&c.idle)
}
