package encounter

import (
	"cmp"
	"maps"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/choice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/question"
)

// An action that meets a question changes nothing. It is run again from the start
// at each answer, with the dice that it has had, until it gets to its end.

// answer takes the answer to a question, and goes on with what waited for it.
func (a *acting) answer(entry *rules.ScriptEntry) error {
	pending, _, err := a.reply(&entry.Action, entry.Rolls)
	if err != nil {
		return err
	}
	maps.Copy(question.Current(pending).Rolls, entry.Rolls)
	a.Pending = pending
	return a.proceed(entry.Decide, false)
}

// reconsider goes on with what is pending, if an action of the GM's has changed what there is to ask.
func (a *acting) reconsider() error {
	if trial, err := a.rehearse(a.cup); err == nil && len(trial.asked) > 0 && contains(a.asked, trial.asked) {
		a.Pending, a.asked = trial.Pending, trial.asked
		return nil
	}
	a.asked = nil // so its working, which is no longer what was told, is told afresh
	return a.proceed(nil, false)
}

func contains(all, some []question.Question) bool {
	return !slices.ContainsFunc(some, func(q question.Question) bool {
		return !slices.ContainsFunc(all, func(other question.Question) bool { return question.Same(q, other) })
	})
}

// proceed runs what is pending, until it meets a question or is over. One that
// can no longer be taken lapses, unless it is fresh from this request and so can be refused.
func (a *acting) proceed(sent map[string]rules.Decision, fresh bool) error {
	for ; a.Pending != nil; sent = nil {
		if a.done > 0 {
			a.Open(a.cup)
		}
		attempt, from := question.Current(a.Pending), a.Steps()
		call, err := a.recall(attempt)
		if err == nil {
			if err = a.attempt(call, attempt, sent); fault.Of(err) != nil {
				return err
			}
		}
		switch {
		case err != nil && fresh:
			return err
		case err != nil:
			a.Rewind(from)
			a.lapse(attempt, err)
		case a.asked != nil:
			return a.finish()
		}
		a.pop()
		if err := a.finish(); err != nil {
			return err
		}
	}
	return nil
}

// pop puts away the current attempt, which is over.
func (e *Encounter) pop() {
	if e.asked = nil; e.Pending.Fired == nil {
		e.Pending = nil
	} else {
		e.Pending.Fired = nil
	}
}

// attempt runs a call as far as it goes, and leaves in asked any questions that stop it.
func (a *acting) attempt(call *engine.Call, attempt *rules.Attempt, sent map[string]rules.Decision) error {
	var faults rules.Faults
	if attempt.Decide, faults = a.Decided(attempt.Decide, sent); faults != nil {
		return faults
	}
	a.Backstage.ForgetDetails()
	a.Choices = choice.Ledger{}
	answered, from := a.asked, a.Steps()
	if !attempt.Begun {
		if a.asked = question.Before(call, attempt); a.asked != nil {
			question.Tell(call, a.asked)
			return nil
		}
		if answer, topic := a.meet(call); topic != nil { // for good, as the dice are about to be rolled
			attempt.Action = topic.Meets(answer, attempt.Action)
		}
	}

	attempt.Begun = true
	a.Throw(a.cupFor(attempt.Rolls), attempt.Rolled)
	a.Meter().Spend(engine.SheetWork * len(a.Everyone))
	unchanged, step := a.Snapshot(), a.Step
	_, contest := a.Winner()
	if err := call.Offering(attempt.Decide, sent, call.Carry); err != nil {
		return err
	}
	told := a.firstStep(answered, from)
	if a.asked = question.After(unchanged.Fight, a.Choices.Offers, attempt); a.asked == nil {
		err := cmp.Or(a.count(contest), a.WithinLimits())
		if err == nil {
			a.Skip(from, told)
			return nil
		}
		a.Step = step
		a.Restore(unchanged)
		a.Backstage.ForgetDetails()
		return err
	}
	a.Rewind(a.firstStep(a.asked, from))
	a.Skip(from, told)
	a.Restore(unchanged)
	a.Backstage.ForgetDetails()
	question.Tell(call, a.asked)
	return nil
}

// firstStep returns how many steps the run just made had recorded when it reached the first of some questions, or else none.
func (a *acting) firstStep(asked []question.Question, none int) int {
	for _, offer := range a.Choices.Offers {
		if slices.ContainsFunc(asked, func(q question.Question) bool { return q.ID == offer.ID && q.Topic == offer.Topic }) {
			return offer.Step
		}
	}
	return none
}

// lapse tells that an attempt can no longer be taken and, to the GM, why.
func (a *acting) lapse(attempt *rules.Attempt, why error) {
	rule, reason := a.Game.Rule(engine.PlayersRule), why.Error()
	if faults := fault.Of(why); faults != nil {
		reason = "It no longer adds up: " + faults[0].Detail + "."
	}
	if actor := a.Find(a.Meant(attempt.Action.Actor)); actor != nil {
		a.GM().Sayf(event.ActionLapsed, rule, actor.Sheet, "%s's action lapses. %s", actor.Sheet, reason)
		a.Else().Sayf(event.ActionLapsed, rule, nil, "%s's action lapses.", actor.Sheet)
	} else {
		a.GM().Sayf(event.ActionLapsed, rule, nil, "The action that was waiting lapses. %s", reason)
		a.Else().Sayf(event.ActionLapsed, rule, nil, "The action that was waiting lapses.")
	}
	a.Continuef("The action that was waiting lapses.")
}
