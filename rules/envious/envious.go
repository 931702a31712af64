// Package envious resolves combat in Envious, a game of rolling 2d6 under a
// Check Value.
//
// It is an unofficial reading of the game's combat rules, set out in
// docs/envious.md.
package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/envious/internal/round"
	"github.com/referee/referee/rules/internal/engine"
)

// Action is the parameters of one action: an [Attack], a [Cast], and so on.
type Action interface{ resolve(*play) }

// Scene is who takes part in an action.
type Scene = rules.Scene[Sheet, Rulings]

// Result is a resolved action.
type Result = rules.Result[Sheet, Rulings, Details]

// Details holds the figures that only some actions return.
type Details struct {
	// CV is the Check Value that the dice had to be under.
	CV      *int    `json:"cv,omitzero"`
	Natural Natural `json:"natural,omitzero"`
	// Mishap marks all 6s, for the GM to narrate.
	Mishap bool `json:"mishap,omitzero"`
	// Consequences marks a spell that went off on all 1s with a CV below 0.
	Consequences bool `json:"consequences,omitzero"`
	// Order lists ids from first to last, each in a list of its own.
	Order [][]string `json:"order,omitzero"`
}

// The refusals that only Envious has.
const (
	TargetHidden rules.Code = "target_hidden"
	OutOfRange   rules.Code = "out_of_range"
	PlaceUsed    rules.Code = "place_used"
	Untrained    rules.Code = "untrained"
	TooFar       rules.Code = "too_far"
	NoSuchItem   rules.Code = "no_such_item"
	NotWilling   rules.Code = "not_willing"
	NotPrepared  rules.Code = "not_prepared"
	Distracted   rules.Code = "distracted"
	NoSuchEffect rules.Code = "no_such_effect"
)

// Resolve settles an action. Its error is a [rules.Faults] or a [*rules.Refusal].
func Resolve(action Action, scene Scene, cup dice.Cup) (*Result, error) {
	return system.Single(action, &scene, cup).Resolve()
}

// Odds returns the exact chances of an action, or the error that [Resolve] would.
func Odds(action Action, scene Scene) (*rules.Odds, error) {
	return system.Single(action, &scene, dice.Cup{}).Odds()
}

// Game returns Envious as a service sees it.
func Game() rules.Game { return system.Game() }

// The engine's types, for this game.
type (
	clock       = round.Clock[Sheet]
	place       = round.Place[Sheet]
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
		Overflow: (*Sheet).overflow,
		ID:       func(s *Sheet) string { return s.ID },
		Name:     func(s *Sheet) string { return s.Name },
		Side:     func(s *Sheet) string { return s.Side },
		CanAct:   (*Sheet).canAct,
		IsObject: (*Sheet).isObject,
		IsDead:   (*Sheet).isGone,
		Pool:     func(s *Sheet) int { return *s.Health },
	},
	Fight: engine.Fight[Sheet, Rulings, Details, clock]{
		StartRolls: entry{Name: "start", Rolls: []dice.Pool{tieRoll}},
		Start:      start,
		Resume:     resume,
		Settle:     settle,
		Turn:       turn,
		Up:         up,
		Adapt:      adapt,
		Admit:      admit,
		Carry:      carry,
		Join:       func(p *play, s *Sheet) { p.Clock.Join(s.ID, s, score(p, s)) },
		Leave:      func(p *play, s *Sheet) { p.Clock.Leave(s) },
		Wait:       func(p *play) { p.Clock.Lap(field{p}) },
	},
	Tactics: engine.Tactics[Sheet, Rulings, Details, clock]{
		Attack:  "attack",
		Pass:    "end-turn",
		Steer:   steer,
		Actions: func(*Sheet) int { return round.ActionsPerTurn },
		Bulk:    bulk,
	},
}).Publish()
