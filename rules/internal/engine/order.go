package engine

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/names"
	"github.com/referee/referee/rules/internal/row"
)

// Read returns the call that an order stands for, without its cast.
func (st *Stage[S, R, D, C]) Read(order *rules.Order) (Call[S, R, D, C], rules.Faults) {
	action := st.system.action(order.Type)
	if action == nil || action.Timing == rules.Never {
		return Call[S, R, D, C]{}, Faultf("/type", "`%.60s` is not an action in an encounter", order.Type)
	}
	call := st.newCall(action, action.New(), nil)
	call.Modifiers = order.Modifiers
	if len(order.Params) > 0 {
		if err := json.Unmarshal(order.Params, call.Move.Params(), checked); err != nil {
			return call, Faultf("", "has unreadable parameters: %v", err)
		}
	}
	return call, nil
}

// Bind returns the call that an order stands for. Its roles need not be filled.
func (st *Stage[S, R, D, C]) Bind(order *rules.Order) (Call[S, R, D, C], rules.Faults) {
	call, faults := st.Read(order)
	if faults != nil {
		return call, faults
	}
	cast := make([]*S, 0, 4)
	find := func(at site, id string) *S {
		if id == "" {
			return nil
		}
		sheet, wrong := st.Lookup("", id)
		if sheet != nil && slices.Contains(cast, sheet) && !call.Cast.Has(row.Self) {
			wrong = Faultf("", "%q already has a part in this action, and cannot have two", id)
		}
		if cast = append(cast, sheet); wrong != nil {
			faults = append(faults, Under(at.String(), wrong)...)
		}
		return sheet
	}
	call.Actor, call.Target = find(site{"/actor", -1}, order.Actor), find(site{"/target", -1}, order.Target)
	for i, id := range order.Targets {
		call.Targets = append(call.Targets, find(site{"/targets", i}, id))
	}
	return call, faults
}

// call returns the ready call of an order in an encounter. Faults point into the order.
func (st *Stage[S, R, D, C]) call(order *rules.Order) (*Call[S, R, D, C], error) {
	call, faults := st.Bind(order)
	if faults != nil {
		return nil, faults
	}
	return &call, call.ready(false, func() error {
		if adapt := st.system.Fight.Adapt; adapt != nil {
			return adapt(&call, order)
		}
		return nil
	})
}

// PlanFaults checks a call that is for later, and so may lack its target. It expands the call.
func (c *Call[S, R, D, C]) PlanFaults() rules.Faults {
	return faultsOf(c.ready(false, func() error {
		if !c.aimed() {
			c.aimAt(c.Actor) // any target will do to check the parameters
		}
		return nil
	}))
}

// readTactic returns the call of an order that an actor is to repeat, at no target as yet.
func (st *Stage[S, R, D, C]) readTactic(actor *S, order *rules.Order) (Call[S, R, D, C], rules.Faults) {
	call, faults := st.Read(order)
	switch {
	case faults != nil:
		return call, faults
	case !call.Tactic:
		return call, Faultf("/type", "`%s` cannot be a tactic or a technique", order.Type)
	case order.Actor != "" && !names.Same(order.Actor, st.id(actor)):
		return call, Faultf("/actor", "must be left out, or be %q, whose action it is", st.id(actor))
	case order.Target != "" || order.Targets != nil:
		return call, Faultf("", "must have no target: one is picked each time")
	}
	call.Actor = actor
	faults = call.PlanFaults()
	call.Target, call.Targets = nil, nil
	return call, faults
}

// order writes out a call that the engine has made up, as a caller would send it.
// A target that the call takes from a plan is left out.
func (c *Call[S, R, D, C]) order(target *S, withParams bool) rules.Order {
	asked := lead[S, R, D, C]{c.Action, c.Move}
	if c.leads != nil {
		asked = c.leads[0]
	}
	order := rules.Order{Type: asked.Name}
	if withParams {
		order.Params = encode(asked.move.Params())
	}
	if c.Actor != nil {
		order.Actor = c.id(c.Actor)
	}
	switch {
	case target == nil:
	case c.Cast.Has(row.Target|row.MaybeTarget) || !asked.Cast.Has(row.Targets):
		order.Target = c.id(target)
	default:
		order.Targets = []string{c.id(target)}
	}
	return order
}

// encode returns the JSON of a value of a game's. One with a number that JSON
// cannot hold, which only a Go caller can make, comes out as unreadable text.
func encode[T any](value T) jsontext.Value {
	text, err := json.Marshal(value, json.Deterministic(true))
	if err != nil {
		return jsontext.Value(err.Error())
	}
	return text
}

// WithParams returns the order with the members of a struct added to its parameters.
func WithParams[T any](order rules.Order, more T) rules.Order {
	members := map[string]jsontext.Value{}
	for _, object := range []jsontext.Value{order.Params, encode(more)} {
		if len(object) > 0 && json.Unmarshal(object, &members) != nil {
			order.Params = object // for Read to report
			return order
		}
	}
	order.Params = encode(members)
	return order
}

// ModifierFaults checks that each modifier of a call that has only been read names one of its rolls.
func (c *Call[S, R, D, C]) ModifierFaults() rules.Faults {
	return c.handful().modifierFaults(c.Modifiers)
}
