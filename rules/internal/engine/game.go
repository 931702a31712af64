// Package engine runs one action of any game: it reads an order, checks it
// against the fight, resolves it and words the result. It holds no rule of a game.
//
// It never sees a game's own types. Package game turns what a game declares into
// the [Game], [Code] and [Hooks] that are called here.
package engine

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/choice"
	"github.com/referee/referee/rules/internal/effect"
	"github.com/referee/referee/rules/internal/valid"
)

// Game is all that the engine knows of one. No function in it is nil unless its comment says so.
type Game struct {
	Rulebook rules.Rulebook
	Actions  []*Action
	Time     Time
	Tactics  Tactics
	Orders   Orders
	Ranges   *valid.Ranges
	// Numbers holds those that effects can change.
	Numbers effect.Numbers
	// Topics lists what a combatant may be asked.
	Topics []*choice.Topic
	// DamageRule is cited by the step that tells an audience how hurt someone looks.
	DamageRule string
	// PartnerPointer is where in a sheet the id of its partner in a grapple is.
	PartnerPointer string
	// NewInventions returns what runs those of a fight.
	NewInventions func(*Fight) Inventions
	// NewBackstage returns the game's own part of a new fight.
	NewBackstage func(f *Fight, combatants int) Backstage
}

// Every game has rules with these ids, after its own.
const (
	TimeRule      = ".time"
	TechniqueRule = ".technique"
	GMRule        = ".gm"
	LimitsRule    = ".limits"
	PlayersRule   = ".players"
	EffectRule    = ".effect"
	CueRule       = ".cue"
)

// AnswerAction is the name of the action that answers a question, in every game that has topics.
const AnswerAction = "answer"

// Rule returns the id of one of the rules that every game has.
func (g *Game) Rule(suffix string) string { return g.Rulebook.ID + suffix }

// Action returns the one with the given name, or nil.
func (g *Game) Action(name string) *Action {
	for _, a := range g.Actions {
		if a.Name == name {
			return a
		}
	}
	return nil
}

// Adopt returns the action whose parameters these are, and a copy of them, or nils.
func (g *Game) Adopt(params any) (*Action, Params) {
	for _, a := range g.Actions {
		if adopted := a.Code.Adopt(params); adopted != nil {
			return a, adopted
		}
	}
	return nil, nil
}

// Action is a description joined to its code.
type Action struct {
	action.Info
	Code Code
}

// Params points at the struct of an action's parameters.
type Params any

// Code is how an action works, as game.Rule describes it. Any function after Resolve may be nil.
type Code struct {
	// New returns the default parameters.
	New func() Params
	// Adopt returns a copy of the given parameters, or nil if they are another action's.
	Adopt   func(params any) Params
	Resolve func(Params, *Call)

	Open   func(actor rules.Sheet) bool
	Stands func(Params, *Call) (*Call, error)
	Faults func(Params, *Call) rules.Faults
	Pools  func(Params, *Call) []dice.Pool
	Free   func(Params) bool
	Refuse func(Params, *Call) error
	Offers func(*Call) []Offer[Params]
	Aim    func(Params) action.Aim
	Delay  func(Params, *Call) int
	Worth  func(Params, *Call, Chances) float64
	Leaves func(Params) *rules.Effect
	// Brings returns the combatant whom the action would add to the fight.
	Brings func(Params, *Call) *Combatant
}

// CodeFor returns the New and Adopt of an action whose parameters are an A.
func CodeFor[A any]() Code {
	return Code{
		New: func() Params { return new(A) },
		Adopt: func(params any) Params {
			if pointer, ok := params.(*A); ok && pointer != nil {
				return new(*pointer)
			}
			if value, ok := params.(A); ok {
				return new(value)
			}
			return nil
		},
	}
}

// As returns the parameters of an action that takes an A.
func As[A any](params Params) *A { return params.(*A) } //nolint:forcetypeassert // a call has only what its own action made

// Chances holds the chance of each outcome of an action.
type Chances map[rules.Outcome]float64

// IsOpen reports whether the actor's own state allows the action.
func (a *Action) IsOpen(actor rules.Sheet) bool { return a.Code.Open == nil || a.Code.Open(actor) }

// ForActors reports whether it is something that a combatant does, rather than the GM.
func (a *Action) ForActors() bool { return a.Timing == rules.OnTurn || a.Code.Open != nil }

// Listed reports whether it is among what an actor who is up is said to be able to do.
func (a *Action) Listed(actor rules.Sheet) bool {
	return a.ForActors() && !a.Is(action.Unlisted) && a.IsOpen(actor)
}

// Backstage is the part of a fight that has the game's own types: its sheets, rulings, details and clock.
type Backstage interface {
	// Seat adds a combatant after the others, and Unseat takes away the one at an index.
	Seat(*Combatant)
	Unseat(index int)
	// ForgetDetails forgets those of the last action, and ForgetConsulted which rulings were asked for.
	ForgetDetails()
	ForgetConsulted()
	// ShelveDetails forgets the details until UnshelveDetails, which forgets any others.
	ShelveDetails()
	UnshelveDetails()
	// Rulings returns a pointer to those in force, and CopyRulings puts another fight's in their place.
	Rulings() any
	CopyRulings(from *Fight)
	// Clock returns a pointer to a copy of the stage's.
	Clock() any
	// CopyClock gives the stage a copy of a clock that seats the same ids.
	CopyClock(from *Fight)
}

// Tactics is what playing a combatant needs to know of a game, as game.Tactics describes it.
type Tactics struct {
	Attack, Pass *Action
	Plain        string
	Unready      rules.Code
	Closing      string
	Nearest      bool
	Lasting      []rules.Code

	// These may be nil.
	Forced func(f *Fight, actor *Combatant) *Combatant
	Ready  func(*Call) Params
	Growth func(repeated *action.Info, combatants int) int
	Memory Memory
}

// The names of the GM's actions that effects are made of, in every game that has effects.
const (
	AddEffectAction = "add-effect"
	DamageAction    = "damage"
	RestoreAction   = "restore"
)

// Memory returns a function that numbers the matchups of a fight, from 0 as they
// are first met. Two have one number only if the actor has the same offers, with the same odds against the target.
type Memory func() func(actor, target *Combatant) int
