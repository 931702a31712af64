package encounter

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/question"
)

// Reopen gives the encounter a copy of what was pending when it was saved, and finds the
// questions that are open by running that. Its faults point into it.
func (e *Encounter) Reopen(saved *rules.PendingAction) rules.Faults {
	if e.Pending = question.Clone(saved); saved == nil {
		return nil
	}
	const mend = "Change a sheet with `edit` while a question is open, or remove `pending` to drop the action"
	at := ""
	if saved.Fired != nil {
		if _, faults := e.Read(&saved.Action); faults != nil {
			return fault.Under("/action", faults)
		}
		at = "/fired"
	}
	trial, err := e.rehearse(dice.Cup{Seed: "unseen"})
	switch refusal, refused := errors.AsType[*rules.Refusal](err); {
	case refused:
		return fault.Newf(at+"/action", "could not be taken as the fight stands. %s %s", refusal.Detail, mend)
	case err != nil:
		return fault.Under(at, fault.Of(err))
	case trial.asked == nil:
		return fault.Newf(at, "asks nobody anything as the fight stands. %s", mend)
	case len(question.Current(trial.Pending).Rolled) > len(question.Current(saved).Rolled):
		return fault.Newf(at+"/rolled", "lacks a roll that its question depends on. %s", mend)
	}
	e.asked = trial.asked
	return nil
}

// rehearse runs the current attempt in a copy of the encounter, and returns that.
func (e *Encounter) rehearse(cup dice.Cup) (*Encounter, error) {
	a := &acting{Encounter: e.fork(), cup: cup}
	attempt := question.Current(a.Pending)
	call, err := a.recall(attempt)
	if err != nil {
		return nil, err
	}
	return a.Encounter, a.attempt(call, attempt, nil)
}

// fork returns a copy of the encounter that has no audience, and is settled.
func (e *Encounter) fork() *Encounter {
	fork := &Encounter{Fight: e.Fork(), Step: e.Step, Pending: question.Clone(e.Pending), asked: e.asked}
	fork.Unchecked = e.Unchecked
	fork.ChargeTo(e.Meter())
	fork.SettleQuietly()
	return fork
}

// recall returns the call of an attempt, if it can still be taken.
func (e *Encounter) recall(attempt *rules.Attempt) (*engine.Call, error) {
	call, err := e.Declare(&attempt.Action, nil)
	if err != nil {
		return nil, err
	}
	earlier := call.Dice().Earlier()
	faults := earlier.Faults(attempt.Rolls)
	for _, wrong := range earlier.Faults(attempt.Rolled) {
		wrong.Pointer = strings.Replace(wrong.Pointer, "/rolls", "/rolled", 1)
		faults = append(faults, wrong)
	}
	return call, fault.OrNil(faults)
}

// waiting returns the call that the open questions are about.
func (e *Encounter) waiting() *engine.Call {
	call, _ := e.CallOf(&question.Current(e.Pending).Action) // it has been run
	return call
}

// answersTo lists those that a menu offers to a question.
func (e *Encounter) answersTo(q *question.Question) []question.Answer {
	return q.Answers(e.waiting(), &question.Current(e.Pending).Action)
}

// answers reports whether an order is an answer, while there is something to answer.
func (e *Encounter) answers(order *rules.Order) bool {
	return e.Pending != nil && order.Type == engine.AnswerAction
}

// intend checks an order, and the dice thrown for it, as [Encounter.Act] would. It returns
// the call that those dice are for: that of the order or, for an answer, of the action that it lets go on.
func (e *Encounter) intend(order *rules.Order, rolls map[string]dice.Thrown) (*engine.Call, error) {
	if e.answers(order) {
		_, call, err := e.reply(order, rolls)
		return call, err
	}
	if a := e.Game.Action(order.Type); a == nil || a.Name != engine.AnswerAction && (e.Pending == nil || a.Timing != rules.OnTurn && !outOfTurn(a)) {
		return e.Declare(order, rolls)
	}
	call, faults := e.Bind(order)
	switch {
	case faults != nil:
		return nil, fault.Under("/action", faults)
	case e.Pending == nil:
		return nil, e.Refusef(rules.NotYourTurn, call.Rule, "%s has not been asked anything.", call.Actor.Sheet)
	}
	return nil, e.Refusef(rules.QuestionOpen, e.Game.Rule(engine.PlayersRule), "A question is open, and %s must answer it first.", e.Find(e.asked[0].ID).Sheet)
}

// afterDice reports whether an order is the answer to a question that comes after the dice.
func (e *Encounter) afterDice(order *rules.Order) bool {
	return e.answers(order) && question.Current(e.Pending).Begun
}

// reply returns what would be pending after an answer, and the call that would then go on.
func (e *Encounter) reply(answer *rules.Order, rolls map[string]dice.Thrown) (*rules.PendingAction, *engine.Call, error) {
	said, err := e.CallOf(answer)
	if err != nil {
		return nil, nil, fault.Under("/action", fault.Of(err))
	}
	q := question.Of(e.asked, said.Actor)
	if q == nil {
		return nil, nil, e.Refusef(rules.NotYourTurn, said.Rule, "%s is not asked anything: %s is.", said.Actor.Sheet, e.Find(e.asked[0].ID).Sheet)
	}
	pending, faults := q.Reply(answer, e.waiting(), e.Pending)
	if faults != nil {
		return nil, nil, fault.Under("/action", faults)
	}
	attempt := question.Current(pending)
	for _, name := range slices.Sorted(maps.Keys(rolls)) {
		_, thrown := attempt.Rolls[name]
		if _, rolled := attempt.Rolled[name]; thrown || rolled {
			return nil, nil, fault.Newf(fault.Member("/rolls", name), "has been rolled already, and what was rolled stands")
		}
	}
	call, err := e.Declare(&attempt.Action, rolls)
	for i, faults := 0, fault.Of(err); i < len(faults); i++ { // what is at fault in an abort is a member of the answer
		if inner := faults[i].Pointer; strings.HasPrefix(inner, "/action/") {
			faults[i].Pointer = "/action" + inner[strings.LastIndexByte(inner, '/'):]
		}
	}
	return pending, call, err
}

// Foresee returns a fight for a simulation to go on from, in which nobody is asked. If there is an order, that has
// been given. Whatever has had its dice is carried out, and the attempts that have not are returned, to open each run.
func (e *Encounter) Foresee(order *rules.Order) (f *engine.Fight, opening []rules.Attempt) {
	if order != nil && (e.Pending == nil || !e.answers(order)) {
		return e.Fight, []rules.Attempt{{Action: *order}}
	}
	if e.Pending == nil {
		return e.Fight, nil
	}
	fork := e.fork()
	if fork.ChargeTo(nil); order != nil {
		fork.Pending, _, _ = fork.reply(order, nil) // the menu has allowed it
	}
	for ; fork.Pending != nil; fork.pop() {
		if attempt := question.Current(fork.Pending); !attempt.Begun {
			opening = append(opening, *attempt)
		} else if call, err := fork.recall(attempt); err == nil {
			fork.Throw(dice.Cup{Seed: "unseen", Rolls: attempt.Rolls}, attempt.Rolled)
			_ = call.Offering(attempt.Decide, nil, call.Carry) // it checks only what has just been sent
		}
	}
	return fork.Fight, opening
}

// Undecided returns the fight, if an action that has had its dice waits in it, and otherwise nil. conclude is [Encounter.Foresee] for a fork of that.
func (e *Encounter) Undecided() (before *engine.Fight, conclude func(*engine.Fight) *engine.Fight) {
	if e.Pending == nil || !question.Current(e.Pending).Begun {
		return nil, nil
	}
	return e.Fight, func(fork *engine.Fight) *engine.Fight {
		after, _ := (&Encounter{Fight: fork, Step: e.Step, Pending: e.Pending}).Foresee(nil)
		return after
	}
}

// tellAsked has those who are asked be up, in place of whoever's turn it is.
func (e *Encounter) tellAsked(turn *rules.Turn, board []rules.Standing, public bool) {
	if e.Pending == nil {
		return
	}
	call := e.waiting()
	turn.Actors, turn.Winner = nil, ""
	for i := range e.asked {
		q := &e.asked[i]
		turn.Actors = append(turn.Actors, rules.Actor{ID: q.ID, ActionsLeft: 1, Legal: []string{engine.AnswerAction}, Question: q.Word(call, public)})
	}
	for i := range board {
		board[i].Up = question.Of(e.asked, e.Find(board[i].ID)) != nil
	}
}
