// Package engine runs any game from its table of actions and its sheet: single
// actions, odds, encounters, menus, scripts and simulated battles. It holds no
// rule of a game.
//
// Throughout, S is the game's sheet, R its rulings, D the details of its
// results and C the clock of its encounters.
package engine

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
	"github.com/referee/referee/rules/internal/valid"
)

// System is everything that the engine needs from a game.
type System[S rules.Sheet, R, D, C any] struct {
	// Rulebook lacks its actions, and the rules that are Referee's own.
	Rulebook rules.Rulebook
	Actions  []*Action[S, R, D, C]
	Sheets   Sheets[S]
	Fight    Fight[S, R, D, C]
	Tactics  Tactics[S, R, D, C]
	// Reveal ends any hiding of who's, for the actions whose row says so. It may be nil.
	Reveal func(p *Play[S, R, D, C], who *S)

	ranges func(*S) rules.Faults
}

// Sheets is how the engine reads a game's sheet.
type Sheets[S any] struct {
	// Faults lists how a sheet, as it was sent, contradicts itself.
	Faults func(*S) rules.Faults
	// Complete returns a copy, safe to change, with what was left out filled in.
	Complete func(*S) S
	// Overflow names a limit that a complete sheet has passed, if there is one.
	Overflow func(*S) string
	// Relink replaces each id that a sheet holds of another with what meant returns.
	Relink func(sheet *S, meant func(id string) string)
	// Clashes lists how a complete sheet contradicts the others that find
	// returns by id. It may be nil.
	Clashes func(sheet *S, find func(id string) *S) rules.Faults
	// Mirror gives partner the other half of the sheet's grapple.
	Mirror func(sheet, partner *S)

	ID                       func(*S) string
	Tag                      func(*S) Tag
	CanAct, IsObject, IsDead func(*S) bool
	// Pool returns what is left of the pool that damage comes off.
	Pool func(*S) int
	// Look returns how a sheet stands. called names another combatant.
	Look func(sheet *S, called func(id string) string) Look
}

// Tag is the part of a sheet that every game has.
type Tag struct {
	ID, Name, Side string
	Unseen         bool
	// Partner is the id of the other party to its grapple, if it is in one.
	Partner    string
	Techniques []rules.Technique
	Inventory  []string
}

// Publish completes the system, makes its rows known to the tools that read them, and returns it.
func (sys *System[S, R, D, C]) Publish() *System[S, R, D, C] {
	sys.ranges = valid.Sheets[S]()
	sys.Rulebook.Rules = append(sys.Rulebook.Rules, ownRules(sys.Rulebook.ID)...)
	rows := make([]Entry, len(sys.Actions))
	for i, action := range sys.Actions {
		rows[i] = action.Entry
	}
	row.Publish(sys.Rulebook.ID, rows)
	return sys
}

// Game returns the system as a service sees it.
func (sys *System[S, R, D, C]) Game() rules.Game {
	book := sys.Rulebook
	for _, action := range sys.Actions {
		book.Actions = append(book.Actions, action.Describe())
	}
	return rules.Game{
		Rulebook:  book,
		NewAction: sys.newActionRequest,
		NewStart:  func() rules.Request { return &startRequest[S, R, D, C]{system: sys} },
		NewAct:    func() rules.ActionRequest { return &actRequest[S, R, D, C]{system: sys} },
		NewBattle: func() rules.Battle { return &battle[S, R, D, C]{system: sys} },
		NewMenu:   func() rules.Menu { return &menuRequest[S, R, D, C]{system: sys} },
		NewScript: func() rules.Script { return &scriptRequest[S, R, D, C]{system: sys} },
		NewTuning: func() rules.Tuning { return &tuning[S, R, D, C]{system: sys} },
	}
}

// action returns the row with the given name, or nil.
func (sys *System[S, R, D, C]) action(name string) *Action[S, R, D, C] {
	for _, action := range sys.Actions {
		if action.Name == name {
			return action
		}
	}
	return nil
}

// Every game has rules with these ids, after its own prefix. It writes the first itself.
const (
	timeRule      = ".time"
	TechniqueRule = ".technique"
	GMRule        = ".gm"
	limitsRule    = ".limits"
)

func (sys *System[S, R, D, C]) rule(suffix string) string { return sys.Rulebook.ID + suffix }

func ownRules(game string) []rules.Rule {
	const ours = "This is a rule of Referee's, not of the game: "
	return []rules.Rule{
		{ID: game + TechniqueRule, Title: "Techniques", Text: ours + "a technique is a name for one of the game's actions, with its " +
			"parameters. Using it is that action in every way. One that names an item needs it in the inventory."},
		{ID: game + GMRule, Title: "The GM's hand", Text: ours + "the GM may restore a combatant or edit a sheet at any time, " +
			"at no cost. The state follows from the pools, and a change to one half of a grapple carries to the other."},
		{ID: game + limitsRule, Title: "Limits", Text: ours + "whatever it returns must be accepted back. " +
			"An action is refused if it would take a sheet or an encounter past one of the limits in openapi.yaml."},
	}
}
