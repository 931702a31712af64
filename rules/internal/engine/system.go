// Package engine runs any game from its table of actions: single actions,
// their odds, encounters and simulated battles. It holds no rule of a game.
//
// Throughout, S is the game's sheet, R its rulings, D the details of its
// results and C the clock of its encounters.
package engine

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
	"github.com/referee/referee/rules/internal/table"
)

// System is everything that the engine needs from a game.
type System[S rules.Sheet, R, D, C any] struct {
	// Rulebook lacks its actions, which come from the table below.
	Rulebook rules.Rulebook
	Actions  []*Action[S, R, D, C]
	Sheets   Sheets[S]
	Fight    Fight[S, R, D, C]
	Tactics  Tactics[S, R, D, C]
}

// Sheets is how the engine reads a game's sheet.
type Sheets[S any] struct {
	// Faults lists how a sheet, as it was sent, contradicts itself.
	Faults func(*S) rules.Faults
	// Complete returns a copy, safe to change, with what was left out filled in.
	Complete func(*S) S
	// Overflow names a limit that a complete sheet has passed, if there is one.
	Overflow func(*S) string
	// Clashes lists how a complete sheet contradicts the others that find
	// returns by id. It may be nil.
	Clashes func(sheet *S, find func(id string) *S) rules.Faults

	ID, Name, Side           func(*S) string
	CanAct, IsObject, IsDead func(*S) bool
	// Pool returns what is left of the pool that damage comes off.
	Pool func(*S) int
}

// Play is the state that a rule works on. Its sheets are the engine's own
// copies, so a rule changes them in place.
type Play[S rules.Sheet, R, D, C any] struct {
	table.Table

	Actor, Target *S
	Targets       []*S
	// Everyone holds every sheet at hand, those above included.
	Everyone []*S
	// Rulings is what the table chose, and Consulted what a rule has asked for.
	Rulings, Consulted R
	Details            D
	// Clock is nil outside an encounter.
	Clock *C

	system *System[S, R, D, C]
	byID   map[string]*S // only where there are many
}

// Find returns the sheet with the given id, or nil if it is not at hand.
func (p *Play[S, R, D, C]) Find(id string) *S {
	if p.byID != nil {
		return p.byID[id]
	}
	for _, sheet := range p.Everyone {
		if p.system.Sheets.ID(sheet) == id {
			return sheet
		}
	}
	return nil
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
	}
}

// Publish makes the system's rows known to the tools that read them, and returns it.
func (sys *System[S, R, D, C]) Publish() *System[S, R, D, C] {
	rows := make([]Entry, len(sys.Actions))
	for i, action := range sys.Actions {
		rows[i] = action.Entry
	}
	row.Publish(sys.Rulebook.ID, rows)
	return sys
}

// action returns the entry with the given name, or nil.
func (sys *System[S, R, D, C]) action(name string) *Action[S, R, D, C] {
	for _, action := range sys.Actions {
		if action.Name == name {
			return action
		}
	}
	return nil
}

// LimitsRule returns the rule that a game cites for [rules.LimitReached].
func LimitsRule(game string) rules.Rule {
	return rules.Rule{
		ID: game + ".limits", Title: "Limits",
		Text: "This is a rule of Referee's, not of the game: whatever it returns must be accepted back. " +
			"An action is refused if it would take a sheet or an encounter past one of the limits in openapi.yaml.",
	}
}

// Every game has rules with these ids, after its own prefix.
func (sys *System[S, R, D, C]) timeRule() string   { return sys.Rulebook.ID + ".time" }
func (sys *System[S, R, D, C]) limitsRule() string { return sys.Rulebook.ID + ".limits" }
