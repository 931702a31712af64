// Package faded resolves combat in Faded, a d100 game of opposed rolls.
//
// It is an unofficial reading of the game's combat rules, set out in
// docs/faded.md. The errors of its functions are a [rules.Faults], for what the
// service would answer with a 422, or a [*rules.Refusal].
package faded

import (
	"context"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
)

// Action is the parameters of one action: an [Attack], a [Grab], and so on.
type Action interface{ resolve(*play) }

// The types of package rules, for this game.
type (
	// Scene is who takes part in an action.
	Scene = rules.Scene[Sheet, Rulings]
	// Result is a resolved action.
	Result = rules.Result[Sheet, Rulings, Details]
	// Encounter is the whole state of a fight.
	Encounter = rules.Encounter[Sheet, Rulings, clock]
	// Report is a [Result] in an encounter, with whose turn it is and the encounter afterwards.
	Report = rules.Report[Sheet, Rulings, Details, clock]
	// Setup is a fight to simulate.
	Setup = rules.Setup[Sheet, Rulings, clock]
)

// Details holds the figures that only some actions return.
type Details struct {
	// Knockback is the MOVE that the target was thrown.
	Knockback *int `json:"knockback,omitzero"`
	// CollisionDamage is what the target took on hitting the obstacle.
	CollisionDamage *int `json:"collision_damage,omitzero"`
	// ObstacleDamage is the roll of that collision, before any Defense.
	ObstacleDamage *int `json:"obstacle_damage,omitzero"`
	// TargetDamage is what the target of a [Collision] took.
	TargetDamage *int `json:"target_damage,omitzero"`
	// Move is how far a drag went.
	Move *int `json:"move,omitzero"`
	// Order lists ids from first to last. Those in one list act together.
	Order [][]string `json:"order,omitzero"`
}

// detail sets a figure of the [Details], if there will be a result to show it.
func detail(p *play, figure **int, value int) {
	if p.Recording() {
		*figure = new(value)
	}
}

// The outcomes that only Faded has.
const (
	Fizzled   rules.Outcome = "fizzled"
	Activated rules.Outcome = "activated"
	ItemTaken rules.Outcome = "item_taken"
	Held      rules.Outcome = "held"
	Pinned    rules.Outcome = "pinned"
	Thrown    rules.Outcome = "thrown"
	Dragged   rules.Outcome = "dragged"
	Released  rules.Outcome = "released"
)

// The refusals that only Faded has.
const (
	NotEnoughReiatsu rules.Code = "not_enough_reiatsu"
	Immobile         rules.Code = "immobile"
	CannotAbort      rules.Code = "cannot_abort"
)

// Resolve settles an action outside an encounter.
func Resolve(action Action, scene Scene, cup dice.Cup) (*Result, error) {
	return system.Resolve(action, &scene, cup)
}

// Odds returns the exact chances of an action, or the error that [Resolve] would.
func Odds(action Action, scene Scene) (*rules.Odds, error) { return system.Odds(action, &scene) }

// Start begins an encounter.
func Start(combatants []Sheet, rulings Rulings, cup dice.Cup) (*Report, error) {
	return system.Start(combatants, rulings, cup)
}

// Act takes one action in an encounter. One seed can serve a whole fight.
func Act(encounter Encounter, order rules.Order, cup dice.Cup) (*Report, error) {
	return system.Act(encounter, order, cup)
}

// Simulate plays a fight many times over, on all cores, until ctx is done. One
// that is too much work fails with [rules.ErrOverBudget].
func Simulate(ctx context.Context, setup Setup) (*rules.Simulation, error) {
	return system.Simulate(ctx, setup)
}

// Do returns an action as an order, a tactic or a technique's action.
func Do(action Action) rules.Order { return system.Order(action) }

// Join returns the order that brings a combatant into an encounter.
func Join(combatant Sheet) rules.Order { return system.Order(engine.Join[Sheet]{Combatant: combatant}) }

// Edit returns the order that replaces its target's sheet.
func Edit(sheet Sheet) rules.Order { return system.Order(engine.Edit[Sheet]{Sheet: sheet}) }

// Game returns Faded as a service sees it.
func Game() rules.Game { return system.Game() }
