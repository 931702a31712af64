package engine

import (
	"github.com/go-json-experiment/json"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
)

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
