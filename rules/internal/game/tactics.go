package game

import (
	"cmp"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/pairing"
)

// Tactics is what playing a combatant needs to know of a game, besides its actions. All of it is optional.
type Tactics[P, S any] struct {
	// Attack and Pass name the actions to fall back on, in that order; by default, "attack" and "pass".
	Attack, Pass string
	// Plain words Attack with no parameters; by default, "an attack".
	Plain string
	// Forced returns the only foe that an actor may go for, or nil.
	Forced func(st P, actor *S) *S

	// Unready is the refusal that an actor overcomes by getting ready, as by moving closer.
	Unready rules.Code
	// Ready returns the parameters of the action that does so, given the stage of the one that was refused, or nil.
	Ready func(P) engine.Params
	// Closing, followed by the target's name, labels that action on a menu that would not otherwise list it.
	Closing string
	// Nearest is whether that takes longer for some foes than others, so that a tactic should go for the quickest.
	Nearest bool

	// Lasting lists the game's own refusals that no turn of a fight can lift.
	Lasting []rules.Code

	// Memory, from [Remember], lets auto keep the odds that it has worked out. By default it keeps them for one choice.
	Memory engine.Memory
	// Growth returns the most that repeating an action can add to a sheet's bulk, among so many combatants.
	Growth func(repeated *action.Info, combatants int) int
}

// Params is the parameters of an action, as a struct or a pointer to one.
type Params = engine.Params

func compileTactics[S, R, D, C any](t *Tactics[*Stage[S, R, D, C], S], g *engine.Game) engine.Tactics {
	type stage = *Stage[S, R, D, C]
	compiled := engine.Tactics{
		Attack: g.Action(cmp.Or(t.Attack, "attack")), Pass: g.Action(cmp.Or(t.Pass, "pass")), Plain: cmp.Or(t.Plain, "an attack"),
		Unready: t.Unready, Closing: t.Closing, Nearest: t.Nearest, Lasting: t.Lasting, Memory: t.Memory, Growth: t.Growth,
	}
	if t.Forced != nil {
		compiled.Forced = func(f *engine.Fight, actor *engine.Combatant) *engine.Combatant {
			st := stageOf[stage](f)
			return st.combatant(t.Forced(st, Unwrap[S](actor)))
		}
	}
	if t.Ready != nil {
		compiled.Ready = onCall(func(st stage, _ Call[S]) Params { return t.Ready(st) })
	}
	return compiled
}

// Remember returns a memory of odds. key must hold all that the rules read of an actor and
// their target and that play can change, besides what is left of their pools and what their effects add.
func Remember[S any, K comparable](key func(actor, target *S) K) engine.Memory {
	return pairing.Remember(func(actor, target *engine.Combatant) K { return key(Unwrap[S](actor), Unwrap[S](target)) })
}
