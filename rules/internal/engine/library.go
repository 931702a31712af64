package engine

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/valid"
)

// These are behind each game's typed functions. No schema stands in front of a
// Go caller, so they check the ranges that it would.

// Resolve settles the action whose parameters are params, outside an encounter.
func (sys *System[S, R, D, C]) Resolve(params any, scene *rules.Scene[S, R], cup dice.Cup) (*rules.Result[S, R, D], error) {
	request, err := sys.typedRequest(params, scene)
	if err != nil {
		return nil, err
	}
	request.Cup = cup
	return request.resolve()
}

// Odds returns the chances of the action whose parameters are params, outside an encounter.
func (sys *System[S, R, D, C]) Odds(params any, scene *rules.Scene[S, R]) (*rules.Odds, error) {
	request, err := sys.typedRequest(params, scene)
	if err != nil {
		return nil, err
	}
	return request.Odds()
}

func (sys *System[S, R, D, C]) typedRequest(params any, scene *rules.Scene[S, R]) (*actionRequest[S, R, D, C], error) {
	action, move := sys.adopt(params)
	if action == nil {
		return nil, Faultf("", "no action was given")
	}
	request := &actionRequest[S, R, D, C]{Scene: *scene, system: sys, name: action.Name}
	if action.Route {
		request.action, request.move = action, move
	}
	return request, orNil(slices.Concat(valid.Schema(scene), valid.Schema(move.Params()), sys.techniqueRanges(request)))
}

// Order returns the order of the action whose parameters are params, without its cast.
func (sys *System[S, R, D, C]) Order(params any) rules.Order {
	action, move := sys.adopt(params)
	if action == nil {
		return rules.Order{}
	}
	return rules.Order{Type: action.Name, Params: encode(move.Params())}
}

// Start begins an encounter.
func (sys *System[S, R, D, C]) Start(combatants []S, rulings R, cup dice.Cup) (*rules.Report[S, R, D, C], error) {
	request := &startRequest[S, R, D, C]{Combatants: combatants, Rulings: rulings, Cup: cup, system: sys}
	if faults := append(valid.Schema(request), sys.techniqueRanges(request)...); faults != nil {
		return nil, faults
	}
	return request.resolve()
}

// Act takes one action in an encounter.
func (sys *System[S, R, D, C]) Act(encounter rules.Encounter[S, R, C], order rules.Order, cup dice.Cup) (*rules.Report[S, R, D, C], error) {
	request := &actRequest[S, R, D, C]{Encounter: encounter, Action: &order, Cup: cup, system: sys}
	if faults := slices.Concat(valid.Schema(request), sys.orderRanges("/action", &order), sys.techniqueRanges(request)); faults != nil {
		return nil, faults
	}
	return request.resolve()
}

// Simulate plays a fight many times over.
func (sys *System[S, R, D, C]) Simulate(ctx context.Context, setup rules.Setup[S, R, C]) (*rules.Simulation, error) {
	request := &battle[S, R, D, C]{Setup: setup, system: sys}
	faults := append(valid.Schema(setup), sys.techniqueRanges(request)...)
	for _, id := range slices.Sorted(maps.Keys(setup.Tactics)) {
		faults = append(faults, sys.orderRanges(member("/tactics", id), new(setup.Tactics[id]))...)
	}
	if faults != nil {
		return nil, faults
	}
	return request.Simulate(ctx)
}

// orderRanges checks an order's parameters, if they can be read.
func (sys *System[S, R, D, C]) orderRanges(pointer string, order *rules.Order) rules.Faults {
	if call, unreadable := (&Stage[S, R, D, C]{system: sys}).Read(order); unreadable == nil {
		return Under(pointer, valid.Schema(call.Move.Params()))
	}
	return nil // the request itself will say so
}

func (sys *System[S, R, D, C]) techniqueRanges(input rules.Input) (faults rules.Faults) {
	for pointer, sent := range input.Sheets() {
		sheet, _ := sent.(S)
		for i, technique := range sys.Sheets.Tag(&sheet).Techniques {
			faults = append(faults, sys.orderRanges(fmt.Sprintf("%s/techniques/%d/action", pointer, i), &technique.Action)...)
		}
	}
	return faults
}
