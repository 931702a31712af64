// Package row is what a game's table of actions says of each action. The
// engine applies it, and the repeated part of openapi.yaml is stamped from it.
package row

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
)

// Entry is one row, less its code.
type Entry struct {
	Name, Title, Rule string
	Cast              Cast
	Traits            Trait
	// Aim is whom a menu offers it against.
	Aim Aim
	// Rolls lists the action's pools. A name may end in "<n>" or the like, for a
	// number from 1, which may follow "<id>_", for a combatant.
	Rolls []dice.Pool
	// Fixed names any figure that takes modifiers, though no dice are rolled for it.
	Fixed []string
	// Route is whether it can be resolved alone, and Odds whether it has odds.
	Route, Odds bool
	// Timing is when an encounter accepts it; by default, never.
	Timing rules.Timing
	// Tactic is whether a simulated combatant can repeat it, and a technique name it.
	Tactic bool
}

// Varies is the count of a pool whose size depends on the request.
const Varies = -1

// Cast is the set of roles that an action has.
type Cast uint8

// The roles of an action.
const (
	Actor           Cast = 1 << iota // it needs an actor
	Target                           // it needs a target
	MaybeTarget                      // it may have a target
	Targets                          // it may have any number of targets
	Combatants                       // it concerns a list of sheets
	Self                             // its target may be its actor
	TargetOrTargets                  // with MaybeTarget and Targets: it needs one or the other
)

// Has reports whether the cast includes any of the given roles.
func (c Cast) Has(roles Cast) bool { return c&roles != 0 }

// Trait is a set of facts about an action that other rules turn on.
type Trait uint16

// The traits of an action.
const (
	Reveals    Trait = 1 << iota // taking it ends its actor's hiding
	Hostile                      // it is an attack of some kind, such as a distraction draws
	Instinct                     // no distraction stops it
	Preparable                   // it can be held for a trigger
	Measured                     // it takes a distance, which a trigger or a use may give afresh
	Abortable                    // in an encounter, someone may abort to meet it
	Collides                     // in an encounter, its knockback may name an obstacle
	Idle                         // it does not spoil a rest
	OutOfTurn                    // a menu offers it to everyone, not only to whoever is up
)

// Is reports whether the action has any of the given traits.
func (e *Entry) Is(traits Trait) bool { return e.Traits&traits != 0 }

// Aim is the set of targets that make sense for an action.
type Aim uint8

// The targets of an action. The zero Aim is Foes if it can have a target, and otherwise Nobody.
const (
	Foes    Aim = 1 << iota // those of other sides
	Friends                 // the others of its actor's side
	Oneself                 // its actor, named as the target
	Partner                 // the other party to its actor's grapple
	Nobody                  // no target
)

// Has reports whether the aim includes any of the given targets.
func (a Aim) Has(targets Aim) bool { return a&targets != 0 }

// Describe returns the row as discovery lists it.
func (e *Entry) Describe() rules.Action {
	names := make([]string, len(e.Rolls))
	for i, pool := range e.Rolls {
		names[i] = pool.Name
	}
	return rules.Action{
		Name: e.Name, Title: e.Title, Rule: e.Rule, Rolls: names,
		Route: e.Route, Odds: e.Odds, Encounter: e.Timing, Tactic: e.Tactic,
	}
}

var tables = map[string][]Entry{}

// Publish makes a game's rows known to [Of]. A game calls it as it is initialised.
func Publish(game string, rows []Entry) { tables[game] = rows }

// Of returns the rows of a game whose package has been imported.
func Of(game string) []Entry { return tables[game] }
