// Package request is the way into a game: it reads a request, typed or as JSON,
// hands it to the package whose job it is, and gives the answer the game's own types.
package request

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/command"
	"github.com/referee/referee/rules/internal/encounter"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/game"
)

// Library is a published game. S is its sheet, R its rulings, D the details of its results and C its clock.
type Library[S game.Sheet, R, D, C any] struct {
	game *game.Compiled[S, R, D, C]
}

// Publish checks a game, and makes its actions known to the tools that read
// them. It is called as the game is initialised, and panics with all that the game lacks.
func Publish[S game.Sheet, R, D, C any](definition game.Definition[S, R, D, C]) *Library[S, R, D, C] {
	compiled, err := game.Compile(definition)
	if err != nil {
		panic(err)
	}
	infos := make([]action.Info, len(compiled.Actions))
	for i, a := range compiled.Actions {
		infos[i] = a.Info
	}
	action.Publish(compiled.Rulebook.ID, infos)
	return &Library[S, R, D, C]{compiled}
}

// Engine returns the game as the engine runs it, for tests.
func (l *Library[_, _, _, _]) Engine() *engine.Game { return l.game.Game }

// Game returns the game as a service sees it.
func (l *Library[S, R, _, C]) Game() rules.Game {
	book := l.game.Rulebook
	for _, a := range l.game.Actions {
		book.Actions = append(book.Actions, a.Describe())
	}
	return rules.Game{
		Rulebook:  book,
		Commands:  command.Help(l.game.Game),
		NewAction: l.newAction,
		NewStart:  func() rules.Request { return l.start(&startBody[S, R]{}) },
		NewAct:    func() rules.ActionRequest { return l.act(&actBody[S, R, C]{}) },
		NewMenu:   func() rules.Menu { return l.menu(&rules.OptionsRequest[S, R, C]{}) },
		NewScript: func() rules.Script { return l.script(&rules.PlayRequest[S, R, C]{}) },
		NewBattle: func() rules.Battle { return l.simulation(&rules.Setup[S, R, C]{}) },
		NewTuning: func() rules.Tuning { return l.balance(&rules.BalanceRequest[S, R, C]{}) },
	}
}

// Order returns the order of the action whose parameters are params, with no role filled.
func (l *Library[_, _, _, _]) Order(params any) rules.Order {
	a, adopted := l.game.Adopt(params)
	if a == nil {
		return rules.Order{}
	}
	return rules.Order{Type: a.Name, Params: field.Encode(adopted)}
}

// format is the version of the encounters that are written. Every earlier one must still be read.
const format = 1

// newFight returns an empty fight for a request, and its sheets as the engine takes them.
func (l *Library[S, R, _, _]) newFight(in *input, rulings R, sheets sheets[S]) (*engine.Fight, []engine.Sent) {
	f, sent := l.game.NewFight(len(sheets)), make([]engine.Sent, len(sheets))
	f.Unchecked, l.game.StageOf(f).Rulings = !in.checked, rulings
	for i, one := range sheets {
		sent[i] = engine.Sent{Combatant: l.game.Wrap(one.sheet), At: one.at, Item: one.item}
	}
	return f, sent
}

// gather returns a fight of the sheets that a request lists as its combatants.
func (l *Library[S, R, _, _]) gather(in *input, combatants []S, rulings R) (*engine.Fight, rules.Faults) {
	f, sent := l.newFight(in, rulings, sheets[S]{}.list("/combatants", combatants))
	return f, f.Gather(sent)
}

// resume opens a request's "encounter", for whoever sent it, and for an audience if one is named.
func (l *Library[S, R, _, C]) resume(in *input, saved *rules.Encounter[S, R, C], sender rules.Sender, audience string) (*encounter.Encounter, rules.Faults) {
	e, faults := l.reopen(in, saved)
	if faults == nil {
		return e, e.ReceiveFrom(sender, audience)
	}
	return nil, sender.Screen(faults)
}

func (l *Library[S, R, _, C]) reopen(in *input, saved *rules.Encounter[S, R, C]) (*encounter.Encounter, rules.Faults) {
	if id := l.game.Rulebook.ID; saved.Format != format || saved.System != id {
		return nil, fault.Newf("/encounter/format", "is format %d of %.60q, not format %d of %q", saved.Format, saved.System, format, id)
	}
	if faults := in.ranges(); faults != nil {
		return nil, faults
	}
	f, faults := l.gather(in, saved.Combatants, saved.Rulings)
	if faults == nil {
		faults = l.game.Resume(f, &saved.Clock)
	}
	if faults != nil {
		return nil, fault.Under("/encounter", faults)
	}
	e := &encounter.Encounter{Fight: f, Step: saved.Step}
	return e, fault.Under("/encounter/pending", e.Reopen(saved.Pending))
}

// save returns an encounter for the caller to keep.
func (l *Library[S, R, _, C]) save(e *encounter.Encounter) rules.Encounter[S, R, C] {
	return rules.Encounter[S, R, C]{
		Format: format, System: l.game.Rulebook.ID, Step: e.Step,
		Rulings: l.game.StageOf(e.Fight).Rulings, Combatants: values[S](e.Everyone), Clock: l.game.Save(e.Fight), Pending: e.Pending,
	}
}

// result gives what a fight's last action came to the game's own types.
func (l *Library[S, R, D, _]) result(f *engine.Fight, r engine.Result) rules.Result[S, R, D] {
	stage := l.game.StageOf(f)
	return rules.Result[S, R, D]{
		Outcome: r.Outcome, Summary: r.Summary, Damage: r.Damage, Details: stage.Details, Steps: r.Steps, UnusedRolls: r.UnusedRolls,
		Rulings: stage.Consulted, Blows: r.Blows, Changes: r.Changes, Joined: r.Joined, Left: r.Left, Choices: r.Choices, Public: r.Public,
	}
}

// values returns copies of the combatants' sheets.
func values[S any](combatants []*engine.Combatant) []S {
	if combatants == nil {
		return nil
	}
	copies := make([]S, len(combatants))
	for i, c := range combatants {
		copies[i] = *game.Unwrap[S](c)
	}
	return copies
}
