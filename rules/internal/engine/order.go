package engine

import (
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
)

// Order is an action in an encounter, as it is sent: its cast is named by id.
type Order struct {
	Type      string           `json:"type"`
	Actor     string           `json:"actor,omitzero"`
	Target    string           `json:"target,omitzero"`
	Targets   []string         `json:"targets,omitzero"`
	Modifiers []rules.Modifier `json:"modifiers,omitzero"`
	// Params holds the other members, as a JSON object.
	Params jsontext.Value `json:",embed"`
}

// Call is an order with its action and its cast looked up.
type Call[S rules.Sheet, R, D, C any] struct {
	*Action[S, R, D, C]
	Move          Move[S, R, D, C]
	Actor, Target *S
	Targets       []*S
	Modifiers     []rules.Modifier
	// Order is what the call was read from.
	Order *Order
	// Prepaid marks a call that was paid for on an earlier turn.
	Prepaid bool
}

// Read returns the call that an order stands for, without its cast.
func (p *Play[S, R, D, C]) Read(order *Order) (Call[S, R, D, C], rules.Faults) {
	call := Call[S, R, D, C]{Action: p.system.action(order.Type), Modifiers: order.Modifiers, Order: order}
	if call.Action == nil || call.Timing == rules.Never {
		return call, Faultf("/type", "`%s` is not an action in an encounter", order.Type)
	}
	var faults rules.Faults
	call.Move, faults = call.decode(order.Params)
	return call, append(faults, p.handful(&call.Entry, nil).modifierFaults(order.Modifiers)...)
}

// Bind returns the call that an order stands for. Its roles need not be filled.
func (p *Play[S, R, D, C]) Bind(order *Order) (Call[S, R, D, C], rules.Faults) {
	call, faults := p.Read(order)
	if call.Move == nil {
		return call, faults
	}
	var cast []*S
	find := func(pointer, id string) *S {
		if id == "" {
			return nil
		}
		sheet, unknown := p.Lookup(pointer, id)
		faults = append(faults, unknown...)
		if sheet != nil && slices.Contains(cast, sheet) && !call.Cast.Has(row.Self) {
			faults = append(faults, Faultf(pointer, "%q already has a part in this action, and cannot have two", id)...)
		}
		cast = append(cast, sheet)
		return sheet
	}
	call.Actor, call.Target = find("/actor", order.Actor), find("/target", order.Target)
	for i, id := range order.Targets {
		call.Targets = append(call.Targets, find(fmt.Sprintf("/targets/%d", i), id))
	}
	return call, faults
}

// CallFaults lists how a call's parameters contradict each other or its cast.
func (p *Play[S, R, D, C]) CallFaults(call *Call[S, R, D, C]) rules.Faults {
	view := *p
	view.cast(call)
	return call.Move.Faults(&view)
}

// Instead returns a call of another action, with default parameters, by the same actor.
func (p *Play[S, R, D, C]) Instead(actor *S, name string) Call[S, R, D, C] {
	action := p.system.action(name)
	return Call[S, R, D, C]{Action: action, Move: action.New(), Actor: actor}
}
