// Package encounter runs a fight that has a clock: starting it, taking one action or a
// script of them, holding one that waits for an answer, and listing what can be done.
package encounter

import (
	"cmp"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/board"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/question"
	"github.com/referee/referee/rules/internal/warning"
)

// Encounter is a fight, and how many actions it has had.
type Encounter struct {
	*engine.Fight
	Step int
	// Pending is the action that waits for an answer, or nil.
	Pending *rules.PendingAction
	// Warnings is set as it starts, if they are asked for.
	Warnings []rules.Warning

	asked  []question.Question // about that
	sender rules.Sender
	// speaker is whom a command is for if it does not say, or nil for whoever is up.
	speaker *engine.Combatant
}

// Start begins an encounter among those who are seated.
func (e *Encounter) Start(cup dice.Cup, asks *engine.Asks) (engine.Result, error) {
	if asks.Includes(rules.IncludeWarnings) {
		e.Warnings = warning.List(e.Fight, func(c *engine.Combatant) bool { return c.Player() != "" })
	}
	e.KeepAliases()
	e.Begin(cup, asks)
	e.Fight.Start()
	return e.sumUp("The fight begins.", asks)
}

// Review takes no action, and says where the fight stands.
func (e *Encounter) Review(cup dice.Cup, asks *engine.Asks) (engine.Result, error) {
	e.Begin(cup, asks)
	return e.sumUp("No action is taken.", asks)
}

// sumUp settles the fight, and concludes with who is up.
func (e *Encounter) sumUp(lead string, asks *engine.Asks) (engine.Result, error) {
	e.Settle()
	switch up, round := e.Up(); {
	case e.Pending != nil:
		e.Concludef(rules.Done, "%s In round %d, a question is open.", lead, round)
	case up == nil:
		e.Concludef(rules.Done, "%s Nobody can act in round %d.", lead, round)
	case e.Unseen(up.Sheet):
		e.Concludef(rules.Done, "%s", lead)
		e.GM().Continuef(" In round %d, %s is up.", round, e.Called(up.ID()))
	default:
		e.Concludef(rules.Done, "%s In round %d, %s is up.", lead, round, up.Sheet)
	}
	result, err := e.Finish(asks)
	return result, cmp.Or(e.InTime(e.Step), err)
}

// Survey returns the turn and any board that was asked for. It adds the audience's to public, if that is not nil.
func (e *Encounter) Survey(asks *engine.Asks, public *rules.Public) (turn rules.Turn, everyone []rules.Standing) {
	turn = board.Turn(e.Fight)
	if asks.Includes(rules.IncludeBoard) {
		everyone = board.Whole(e.Fight)
	}
	if public != nil {
		told := turn
		public.Board = board.Public(e.Fight)
		e.tellAsked(&told, public.Board, true)
		public.Turn = board.PublicTurn(e.Fight, &told)
	}
	e.tellAsked(&turn, everyone, false)
	return turn, everyone
}
