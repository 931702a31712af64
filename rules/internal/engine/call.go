package engine

import (
	"cmp"

	"github.com/go-json-experiment/json"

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

// Override replaces a parameter of a call that a technique or a plan gave, if value is not nil.
func Override[T any, S rules.Sheet, R, D, C any](c *Call[S, R, D, C], name string, value *T) error {
	if value == nil {
		return nil
	}
	given, err := json.Marshal(map[string]*T{name: value})
	if err != nil || json.Unmarshal(given, c.Move.Params(), json.RejectUnknownMembers(true)) != nil {
		return noPart("/"+name, &c.Entry)
	}
	return nil
}

// Remeasure gives a new distance, if that is not nil, to a call whose row takes one.
func (c *Call[S, R, D, C]) Remeasure(distance *float64) error {
	if distance != nil && !c.Is(row.Measured) {
		return noPart("/distance", &c.Entry)
	}
	return Override(c, "distance", distance)
}

// expand turns a call that stands for another into that one.
func (c *Call[S, R, D, C]) expand() error {
	for c.stands {
		inner, err := c.Move.standsFor(&c.Play)
		if err != nil {
			return err
		}
		inner.leads, inner.Prepaid = append(c.leads, lead[S, R, D, C]{c.Action, c.Move}), inner.Prepaid || c.Prepaid //nolint:gocritic // c is replaced
		if inner.Target != nil && inner.Targets == nil && !inner.Cast.Has(row.Target|row.MaybeTarget) && inner.Cast.Has(row.Targets) {
			inner.Target, inner.Targets = nil, []*S{inner.Target}
		}
		*c = inner
	}
	return nil
}

// ready expands a call whose cast is in place, and checks it. Its error is a
// refusal only if it comes of expanding. adapt runs in between.
func (c *Call[S, R, D, C]) ready(combatants bool, adapt func() error) error {
	sent := c.Modifiers
	if c.stands {
		if faults := c.castFaults(combatants); faults != nil {
			return faults
		}
		if err := c.expand(); err != nil {
			return err
		}
	}
	if err := adapt(); err != nil {
		return err
	}
	if faults := c.castFaults(combatants); faults != nil {
		return faults
	}
	faults := c.Move.faults(&c.Play)
	if faults != nil && c.leads != nil && !c.aimed() && c.Aim != 0 { // it had none, with a target, when it was written
		faults = Faultf("/target", "is required by this `%s`: %s %s", c.Name, faults[0].Pointer, faults[0].Detail)
	}
	return orNil(append(faults, c.handful().modifierFaults(sent)...))
}

// castFaults checks that the roles that are filled are the action's, and include all that it needs.
func (c *Call[S, R, D, C]) castFaults(combatants bool) rules.Faults {
	var missing, faults rules.Faults
	for _, role := range [...]struct {
		pointer      string
		given        bool
		needs, takes row.Cast
	}{
		{"/actor", c.Actor != nil, row.Actor, row.Actor},
		{"/target", c.Target != nil, row.Target, row.Target | row.MaybeTarget},
		{"/targets", len(c.Targets) > 0, 0, row.Targets},
		{"/combatants", combatants, row.Combatants, row.Combatants},
	} {
		switch {
		case !role.given && c.Cast.Has(role.needs):
			missing = append(missing, Faultf(role.pointer, "is required by `%s`", c.Name)...)
		case role.given && !c.Cast.Has(role.takes):
			faults = append(faults, noPart(role.pointer, &c.Entry)...)
		}
	}
	switch faults = append(faults, missing...); {
	case c.Target != nil && len(c.Targets) > 0 && faults == nil:
		return Faultf("/targets", "give either `target` or `targets`, not both")
	case c.Cast.Has(row.TargetOrTargets) && !c.aimed():
		return append(faults, Faultf("/target", "is required by `%s`, or `targets` in its place", c.Name)...)
	}
	return faults
}

func noPart(pointer string, entry *Entry) rules.Faults {
	return Faultf(pointer, "has no part in `%s`", entry.Name)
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
