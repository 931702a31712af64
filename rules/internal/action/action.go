// Package action describes a game's actions, less their code. The engine applies
// the descriptions, and the repeated part of openapi.yaml is stamped from them.
package action

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
)

// Info describes one action.
type Info struct {
	Name, Title, Rule string
	Roles             Roles
	Traits            Trait
	// Aim is whom a menu offers it against.
	Aim Aim
	// Rolls lists the action's pools. A name may end in "<n>" or the like, for a
	// number from 1, which may follow "<id>_", for a combatant.
	Rolls []dice.Pool
	// Fixed names any figure that takes modifiers, though no dice are rolled for it.
	Fixed []string
	// Extras names what its order may hold in an encounter besides its parameters. The game reads those itself.
	Extras []string
	// Numbers names those of a sheet that an effect among its parameters can change.
	Numbers []string
	// Setbacks lists the outcomes that are bad news for its actor. No follow-up comes after one.
	Setbacks []rules.Outcome
	// Route is whether it can be resolved alone, and Odds whether it has odds.
	Route, Odds bool
	// Timing is when an encounter accepts it; by default, never.
	Timing rules.Timing
	// Tactic is whether a simulated combatant can repeat it, and a technique name it.
	Tactic bool
}

// Varies is the count of a pool whose size depends on the request.
const Varies = -1

// Roles is the set of parts that combatants have in an action.
type Roles uint8

// The roles of an action.
const (
	Actor           Roles = 1 << iota // it needs an actor
	Target                            // it needs a target
	MaybeTarget                       // it may have a target
	Targets                           // it may have any number of targets
	Combatants                        // it concerns a list of sheets
	Self                              // its target may be its actor
	TargetOrTargets                   // with MaybeTarget and Targets: it needs one or the other
)

// Has reports whether the set includes any of the given roles.
func (r Roles) Has(roles Roles) bool { return r&roles != 0 }

// Trait is a set of facts about an action that other rules turn on.
type Trait uint32

// The traits that mean the same in every game.
const (
	Hostile    Trait = 1 << iota // it is an attack of some kind
	Preparable                   // it can be held for a trigger
	OutOfTurn                    // a menu offers it to everyone, not only to whoever is up
	Follows                      // it is the GM's, and a technique or a cue may hold it as a follow-up
	Unlisted                     // it is there for techniques: no menu offers it, and no turn lists it
	Apart                        // each of several targets fares as they would alone
	Unaimed                      // its rule is not shown its target, whom a technique's follow-ups are for
	Rescues                      // auto takes it only for a target who is down
	// Own is the first of those that a game declares for itself, as Own << iota.
	Own
)

// Is reports whether the action has any of the given traits.
func (i *Info) Is(traits Trait) bool { return i.Traits&traits != 0 }

// Takes reports whether the name is among the action's Extras.
func (i *Info) Takes(extra string) bool { return slices.Contains(i.Extras, extra) }

// Aim is the set of targets that make sense for an action.
type Aim uint8

// The targets of an action. The zero Aim is Foes if it can have a target, and otherwise Nobody.
const (
	Foes    Aim = 1 << iota // those of other sides
	Friends                 // the others of its actor's side
	Oneself                 // its actor, named as the target
	Partner                 // the other party to its actor's grapple
	Nobody                  // no target
	AllFoes                 // with Nobody: it names no target, and goes for every foe in sight
)

// Has reports whether the aim includes any of the given targets.
func (a Aim) Has(targets Aim) bool { return a&targets != 0 }

// Describe returns the action as discovery lists it.
func (i *Info) Describe() rules.Action {
	names := make([]string, len(i.Rolls))
	for n, pool := range i.Rolls {
		names[n] = pool.Name
	}
	return rules.Action{
		Name: i.Name, Title: i.Title, Rule: i.Rule, Rolls: names,
		Route: i.Route, Odds: i.Odds, Encounter: i.Timing, Tactic: i.Tactic,
	}
}

var published = map[string][]Info{}

// Publish makes a game's actions known to [Of]. It is called as the game is initialised.
func Publish(game string, actions []Info) { published[game] = actions }

// Of returns the actions of a game whose package has been imported.
func Of(game string) []Info { return published[game] }
