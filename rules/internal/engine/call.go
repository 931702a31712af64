package engine

import (
	"cmp"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
)

// Call is one action as someone means to take it, with its parameters and its
// roles filled. Reading and checking a call change the call alone, never the fight.
type Call struct {
	*Action
	Params Params
	Fight  *Fight

	Actor, Target *Combatant
	Targets       []*Combatant
	// Bystander is a third party, whom the action may hurt on its way.
	Bystander *Combatant
	Modifiers []rules.Modifier
	// Written is the JSON that Params were read from, if they were.
	Written []byte
	// Technique is the one that is being used, if any, and slot its index on the sheet.
	Technique *rules.Technique
	slot      int
	// Prepaid marks a call that was paid for on an earlier turn.
	Prepaid bool
	// Interrupt is someone meeting it before its dice, or nil.
	Interrupt *Interrupt

	// leads are the actions that stood for it, such as a use of a technique. The first is what was asked for.
	leads []lead
	taker *Combatant    // who takes it, if Actor is a stand-in
	one   [1]*Combatant // backs Targets when there is a single one
}

type lead struct {
	*Action
	params Params
}

// Interrupt is a step that comes between declaring an action and rolling for it.
type Interrupt struct {
	// Admit refuses it, or fits the call to it: it may give the call another target.
	Admit   func(*Call) error
	Resolve func(*Call)
}

// Plain returns a call of an action with its default parameters.
func (f *Fight) Plain(a *Action, actor *Combatant) Call {
	return Call{Action: a, Params: a.Code.New(), Fight: f, Actor: actor}
}

// StandIn has the actor take the call with a copy of their sheet.
func (c *Call) StandIn(double *Combatant) {
	double.Index, c.Actor, c.taker = c.Actor.Index, double, c.Actor
	c.Fight.Double(double.Sheet, c.taker.Sheet)
}

// Taker returns the actor themselves, even if they act with a copy.
func (c *Call) Taker() *Combatant {
	if c.taker != nil {
		return c.taker
	}
	return c.Actor
}

// AimAt points the call at one target, if it takes any.
func (c *Call) AimAt(target *Combatant) {
	switch {
	case target == nil:
	case c.Roles.Has(action.Target | action.MaybeTarget):
		c.Target = target
	case c.Roles.Has(action.Targets):
		c.one[0] = target
		c.Targets = c.one[:]
	}
}

// Aimed reports whether the call has any target.
func (c *Call) Aimed() bool { return c.Target != nil || len(c.Targets) > 0 }

// Allow checks that the rules allow a call now. It must have been expanded and found free of faults.
func (c *Call) Allow() error {
	if c.Fight.Timed {
		if err := c.Fight.Game.Time.Admit(c); err != nil {
			return err
		}
	}
	if c.Fight.Inventive && c.Actor != nil && c.Actor.Idle() && (c.Timing == rules.OnTurn || c.Prepaid) && !c.Fight.Secret(c.Actor.Sheet) {
		return c.Fight.Refusef(rules.CannotAct, c.Fight.Game.Rule(EffectRule), "%s has lost their turns to an effect.", c.Actor.Sheet)
	}
	if c.Technique != nil {
		if err := c.mustHaveTechnique(); err != nil {
			return err
		}
	}
	if err := c.Refuse(); err != nil || c.Interrupt == nil {
		return err
	}
	return c.Interrupt.Admit(c)
}

// Refuse returns any refusal of the action's own rule.
func (c *Call) Refuse() error {
	if c.Code.Refuse == nil {
		return nil
	}
	return c.Code.Refuse(c.Params, c)
}

// Perform resolves a call that was allowed: what led to it, any interruption, and then the action.
func (c *Call) Perform() {
	if c.taker != nil { // another call may have had a stand-in since
		c.Fight.Double(c.Actor.Sheet, c.taker.Sheet)
	}
	for _, lead := range c.leads {
		lead.Code.Resolve(lead.params, c)
	}
	if c.Interrupt != nil {
		c.Interrupt.Resolve(c)
	}
	c.Code.Resolve(c.Params, c)
}

// Carry performs a call and any follow-ups and, in an encounter, moves the fight on.
func (c *Call) Carry() {
	f := c.Fight
	if !f.Timed {
		c.Perform()
		c.follow(len(c.Then()))
		return
	}
	if f.Inventive {
		f.Inventions().Carry(c)
	} else {
		f.Game.Time.Carry(c)
	}
	f.Settle()
}

// In returns the same call in a fork of its fight, where it is allowed.
func (c *Call) In(fork *Fight) *Call {
	twin := func(of *Combatant) *Combatant {
		if of == nil {
			return nil
		}
		return fork.Everyone[of.Index]
	}
	moved := *c
	moved.Fight, moved.taker, moved.Targets = fork, nil, nil
	moved.Actor, moved.Target, moved.Bystander = twin(c.Actor), twin(c.Target), twin(c.Bystander)
	for _, target := range c.Targets {
		moved.Targets = append(moved.Targets, twin(target))
	}
	if fork.Timed {
		_ = fork.Game.Time.Admit(&moved) // which gives it any stand-in
	}
	return &moved
}

// Unready reports whether err, of [Call.Allow], is the refusal that an actor may overcome by getting ready.
func (c *Call) Unready(err error) bool {
	refusal, refused := err.(*rules.Refusal) //nolint:errorlint // Allow wraps nothing
	return refused && refusal.Code == c.Fight.Game.Tactics.Unready
}

// Delay returns how many actions would get the actor ready for a call that was refused with err, or 0 if none would.
func (c *Call) Delay(err error) int {
	if !c.Unready(err) || c.Code.Delay == nil {
		return 0
	}
	return c.Code.Delay(c.Params, c)
}

// GetReady turns a call that has a delay into the one that gets its actor ready, and reports whether there is one that is allowed.
func (c *Call) GetReady() bool {
	chosen := c.Fight.Game.Tactics.Ready(c)
	if chosen == nil {
		return false
	}
	a, params := c.Fight.Game.Adopt(chosen)
	*c = Call{Action: a, Params: params, Fight: c.Fight, Actor: c.Taker()}
	return c.Allow() == nil
}

// Subject returns whom an action of the GM's is done to, if that is one combatant.
func (c *Call) Subject() *Combatant {
	switch len(c.Targets) {
	case 0:
		return cmp.Or(c.Target, c.Actor)
	case 1:
		return c.Targets[0]
	}
	return nil
}
