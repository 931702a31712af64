// Package faded resolves combat in Faded, a d100 game of opposed rolls.
//
// It is an unofficial reading of the game's combat rules, set out in
// docs/faded.md.
package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/faded/internal/phase"
	"github.com/referee/referee/rules/internal/engine"
)

// Action is the parameters of one action: an [Attack], a [Grab], and so on.
type Action interface{ resolve(*play) }

// Scene is who takes part in an action.
type Scene = rules.Scene[Sheet, Rulings]

// Result is a resolved action.
type Result = rules.Result[Sheet, Rulings, Details]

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

// Resolve settles an action. Its error is a [rules.Faults] or a [*rules.Refusal].
func Resolve(action Action, scene Scene, cup dice.Cup) (*Result, error) {
	return system.Single(action, &scene, cup).Resolve()
}

// Odds returns the exact chances of an action, or the error that [Resolve] would.
func Odds(action Action, scene Scene) (*rules.Odds, error) {
	return system.Single(action, &scene, dice.Cup{}).Odds()
}

// Game returns Faded as a service sees it.
func Game() rules.Game { return system.Game() }

// The engine's types, for this game.
type (
	clock       = phase.Clock[Sheet]
	place       = phase.Place[Sheet]
	play        = engine.Play[Sheet, Rulings, Details, clock]
	call        = engine.Call[Sheet, Rulings, Details, clock]
	entry       = engine.Entry
	code[A any] = engine.Rule[A, Sheet, Rulings, Details, clock]
)

var system = (&engine.System[Sheet, Rulings, Details, clock]{
	Rulebook: rulebook,
	Actions:  actions,
	Sheets: engine.Sheets[Sheet]{
		Faults:   (*Sheet).faults,
		Complete: (*Sheet).complete,
		Overflow: func(*Sheet) string { return "" }, // every pool stops at its own maximum
		Clashes:  (*Sheet).clashes,
		ID:       func(s *Sheet) string { return s.ID },
		Name:     func(s *Sheet) string { return s.Name },
		Side:     func(s *Sheet) string { return s.Side },
		CanAct:   (*Sheet).canAct,
		IsObject: (*Sheet).isObject,
		IsDead:   (*Sheet).isGone,
		Pool:     func(s *Sheet) int { return *s.Hits },
	},
	Fight: engine.Fight[Sheet, Rulings, Details, clock]{
		StartRolls: entry{Name: "start"},
		Start:      start,
		Resume:     resume,
		Settle:     settle,
		Turn:       turn,
		Up:         up,
		Undecided:  func(p *play) bool { return p.Clock.InLastStand() },
		Adapt:      adapt,
		Admit:      admit,
		Carry:      carry,
		Join:       func(p *play, s *Sheet) { p.Clock.Join(field{p}, s.ID, s) },
		Leave:      func(p *play, s *Sheet) { p.Clock.Leave(s) },
		Wait:       func(p *play) { p.Clock.EndRound(field{p}) },
	},
	Tactics: engine.Tactics[Sheet, Rulings, Details, clock]{
		Attack:  "attack",
		Pass:    "pass",
		Steer:   steer,
		Actions: func(s *Sheet) int { return phase.PerRound * s.actionsPerPhase() },
	},
}).Publish()
