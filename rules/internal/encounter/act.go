package encounter

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/question"
	"github.com/referee/referee/rules/internal/record"
)

// acting is one action that was sent, and any that waited for it.
type acting struct {
	*Encounter

	cup  dice.Cup
	asks *engine.Asks
	// result joins those of the actions so far. done counts them.
	result engine.Result
	done   int
}

// Act takes one action. Its dice come from the seed of cup, and from the entry's
// own rolls. If the entry is a command, it is left holding what that was read as.
func (e *Encounter) Act(entry *rules.ScriptEntry, cup dice.Cup, asks *engine.Asks) (engine.Result, error) {
	a := &acting{Encounter: e, cup: cup, asks: asks}
	e.Begin(a.cupFor(nil), asks)
	e.Settle()
	err := e.heed(entry, func() error {
		if err := e.vet(entry); err != nil {
			return err
		}
		return e.discreet(a.take(entry))
	})
	return a.result, err
}

// ErrRolled is the error of [Encounter.Consider] for a sound answer to a question that comes after the dice.
var ErrRolled = errors.New("the dice have been rolled")

// Consider checks an entry as [Encounter.Act] would, and returns the call whose dice it would roll. The encounter is then good for nothing else.
func (e *Encounter) Consider(entry *rules.ScriptEntry) (call *engine.Call, err error) {
	e.SettleQuietly()
	err = e.heed(entry, func() error {
		if err := e.vet(entry); err != nil {
			return err
		}
		if call, err = e.intend(&entry.Action, entry.Rolls); err == nil && e.afterDice(&entry.Action) {
			return ErrRolled
		} else if err == nil {
			e.meet(call)
		}
		return e.discreet(err)
	})
	return call, err
}

// cupFor returns the dice of the next action. Each step has streams of its own, so one seed can serve a whole fight.
func (a *acting) cupFor(rolls map[string]dice.Thrown) dice.Cup {
	return dice.Cup{Seed: a.cup.Seed + ":" + strconv.Itoa(a.Step), Rolls: rolls, Drawn: a.cup.Drawn}
}

func (a *acting) take(entry *rules.ScriptEntry) error {
	if a.answers(&entry.Action) {
		return a.answer(entry)
	}
	call, err := a.intend(&entry.Action, entry.Rolls)
	if err != nil {
		return err
	}
	if a.Pending == nil && question.AnyPlayer(a.Fight) {
		a.Pending = question.Clone(&rules.PendingAction{Attempt: rules.Attempt{Action: a.Unmask(entry.Action), Rolls: entry.Rolls}})
		return a.proceed(entry.Decide, true)
	}
	a.meet(call)
	a.Throw(a.cupFor(entry.Rolls), nil)
	_, before := a.Winner()
	if err := call.Decide(a.asks, entry.Decide, call.Carry); err != nil {
		return err
	}
	if err := cmp.Or(a.count(before), a.finish()); err != nil || a.Pending == nil {
		return err
	}
	return a.reconsider()
}

// count counts an action that has been carried out, and says so if it has decided the fight.
func (a *acting) count(before engine.Contest) error {
	switch side, left := a.Winner(); left {
	case before, engine.Contested:
	case engine.OneSide:
		const won = "The fight goes to %s, the only side that can still act."
		if a.GM().Sayf(event.FightEnded, a.Game.Rule(engine.TimeRule), nil, won, a.SideName(side)); a.KnownSide(side) {
			a.Else().Sayf(event.FightEnded, a.Game.Rule(engine.TimeRule), nil, won, a.PublicSide(side))
		}
	case engine.NoSide:
		a.Sayf(event.FightEnded, a.Game.Rule(engine.TimeRule), nil, "Nobody is left who can act.")
	}
	a.Step++
	return a.InTime(a.Step)
}

// finish closes the record, and adds it to the result. The verdict is that of the last action
// that has one. The choices are those of the first, as `decide` reaches no other.
func (a *acting) finish() error {
	next, err := a.Finish(a.asks)
	if a.done++; next.Outcome == rules.Pending {
		next.UnusedRolls = nil
	}
	if earlier := a.result; a.done > 1 && err == nil {
		if next.Choices = earlier.Choices; next.Outcome == "" {
			next.Outcome, next.Damage = earlier.Outcome, earlier.Damage
		}
		next.Summary, next.Steps = joined(earlier.Summary, next.Summary), append(earlier.Steps, next.Steps...)
		next.Blows, next.UnusedRolls = append(earlier.Blows, next.Blows...), slices.Concat(earlier.UnusedRolls, next.UnusedRolls)
		if told := next.Public; told != nil {
			told.Summary, told.Steps = joined(earlier.Public.Summary, told.Summary), append(earlier.Public.Steps, told.Steps...)
		}
	}
	a.result = next
	a.result.Outcome = cmp.Or(a.result.Outcome, rules.Done)
	return err
}

// joined returns two summaries as one or, if that would be too long, the later.
func joined(earlier, later string) string {
	switch both := earlier + " " + later; {
	case later == record.Unnoticed:
		return earlier
	case earlier == record.Unnoticed || utf8.RuneCountInString(both) > record.MaxSummary:
		return later
	default:
		return both
	}
}
