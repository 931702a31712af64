package request

import (
	"context"
	"errors"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/encounter"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/odds"
	"github.com/referee/referee/rules/internal/opt"
)

// Start begins an encounter.
func (l *Library[S, R, D, C]) Start(combatants []S, rulings R, cup dice.Cup) (*rules.Report[S, R, D, C], error) {
	r := l.start(&startBody[S, R]{Combatants: combatants, Rulings: rulings})
	r.cup = cup
	return as[*rules.Report[S, R, D, C]](r.Resolve())
}

// Act takes one action in an encounter.
func (l *Library[S, R, D, C]) Act(saved rules.Encounter[S, R, C], order rules.Order, cup dice.Cup) (*rules.Report[S, R, D, C], error) {
	r := l.act(&actBody[S, R, C]{Encounter: saved, acting: acting{Action: &order}})
	r.cup = cup
	return as[*rules.Report[S, R, D, C]](r.Resolve())
}

// ActOdds returns the chances of an action in an encounter, with those of each victim.
func (l *Library[S, R, _, C]) ActOdds(saved rules.Encounter[S, R, C], order rules.Order) (*rules.Odds, error) {
	asks := engine.Asks{Include: []rules.Inclusion{rules.IncludeFacts}}
	return l.act(&actBody[S, R, C]{Encounter: saved, acting: acting{Action: &order, Asks: asks}}).Odds()
}

// Board returns how everyone in an encounter stands, in turn order.
func (l *Library[S, R, _, C]) Board(saved rules.Encounter[S, R, C]) ([]rules.Standing, error) {
	e, faults := l.act(&actBody[S, R, C]{Encounter: saved}).open()
	if faults != nil {
		return nil, faults
	}
	e.SettleQuietly()
	_, everyone := e.Survey(&engine.Asks{Include: []rules.Inclusion{rules.IncludeBoard}}, nil)
	return everyone, nil
}

// View returns all that one side may know of how an encounter stands.
func (l *Library[S, R, _, C]) View(saved rules.Encounter[S, R, C], side string) (*rules.Public, error) {
	if side == "" {
		return nil, fault.Newf("/audience", "is required: name a side")
	}
	report, err := l.act(&actBody[S, R, C]{Encounter: saved, acting: acting{Asks: engine.Asks{Audience: side}}}).Resolve()
	if err != nil {
		return nil, err
	}
	return report.Account().Public, nil
}

// as returns an answer as the type that its request always gives.
func as[A rules.Answer](found rules.Answer, err error) (A, error) {
	typed, _ := found.(A)
	return typed, err
}

// reporter joins the result of an action to its encounter. read is what any command was read as.
type reporter func(e *encounter.Encounter, read *rules.Order, result engine.Result, asks *engine.Asks, seed string) rules.Answer

func (l *Library[S, R, D, C]) report(e *encounter.Encounter, read *rules.Order, result engine.Result, asks *engine.Asks, seed string) rules.Answer {
	report := &rules.Report[S, R, D, C]{Action: read, Result: l.result(e.Fight, result), Encounter: l.save(e)}
	report.Turn, report.Board = e.Survey(asks, result.Public)
	report.Seed, report.Warnings = seed, e.Warnings
	report.Text = textOf(report, asks)
	return report
}

// startBody is the body of encounter/start.
type startBody[S, R any] struct {
	Combatants []S `json:"combatants"`
	Rulings    R   `json:"rulings,omitzero"`
	thrown
	engine.Asks
}

type start struct {
	rolling
	asks   *engine.Asks
	gather func() (*engine.Fight, rules.Faults)
	report reporter
}

func (l *Library[S, R, _, _]) start(body *startBody[S, R]) *start {
	r := &start{asks: &body.Asks, report: l.report}
	r.input, body.thrown = l.input("encounter/start", body), r.thrown()
	r.sheets = func() located { return sheets[S]{}.list("/combatants", body.Combatants).all }
	r.gather = func() (*engine.Fight, rules.Faults) { return l.gather(&r.input, body.Combatants, body.Rulings) }
	r.faults = func() error { return errorOf(r.open()) }
	return r
}

func (r *start) open() (*encounter.Encounter, rules.Faults) {
	if faults := r.ranges(); faults != nil {
		return nil, faults
	}
	f, faults := r.gather()
	return &encounter.Encounter{Fight: f}, slices.Concat(faults, f.StartDice().Faults(r.cup.Rolls), f.Watch(r.asks.Audience))
}

func (r *start) Resolve() (rules.Answer, error) {
	e, faults := r.open()
	if faults != nil {
		return nil, faults
	}
	result, err := e.Start(r.shaken(), r.asks)
	if err != nil {
		return nil, err
	}
	return r.report(e, nil, result, r.asks, r.cup.Seed), nil
}

// actBody is the body of encounter/act and encounter/odds.
type actBody[S, R, C any] struct {
	Encounter rules.Encounter[S, R, C] `json:"encounter"`
	acting
}

type acting struct {
	// With no Action and no Command, it asks only where the fight stands.
	Action  *rules.Order `json:"action,omitzero"`
	Command string       `json:"command,omitzero"`
	rules.Sender
	thrown
	engine.Asks
	Decide map[string]rules.Decision `json:"decide,omitzero"`
}

type act struct {
	rolling
	sent   *acting
	resume func() (*encounter.Encounter, rules.Faults)
	report reporter
}

func (l *Library[S, R, _, C]) act(body *actBody[S, R, C]) *act {
	r := &act{sent: &body.acting, report: l.report}
	r.input, body.thrown = l.input("encounter/act", body), r.thrown()
	r.sheets = func() located {
		return sheets[S]{}.order("/action", body.Action).list(encounterSheets, body.Encounter.Combatants).all
	}
	r.resume = func() (*encounter.Encounter, rules.Faults) {
		return l.resume(&r.input, &body.Encounter, body.Sender, body.Audience)
	}
	r.faults = func() error {
		if _, err := r.declare(); !errors.Is(err, encounter.ErrRolled) {
			return err
		}
		return nil
	}
	return r
}

func (r *act) open() (*encounter.Encounter, rules.Faults) {
	switch e, faults := r.resume(); {
	case e == nil || r.sent.Action != nil || r.sent.Command != "":
		return e, faults
	case len(r.cup.Rolls) > 0:
		return nil, fault.Newf("/rolls", "there is no `action` to roll for")
	case len(r.sent.Decide) > 0:
		return nil, fault.Newf("/decide", "there is no `action` to decide about")
	default:
		return e, faults
	}
}

// entry returns what was sent as a script would hold it, and whether there is any action in that.
func (r *act) entry() (rules.ScriptEntry, bool) {
	entry := rules.ScriptEntry{Action: opt.Or(r.sent.Action, rules.Order{}), Command: r.sent.Command, Rolls: r.cup.Rolls, Decide: r.sent.Decide}
	return entry, r.sent.Action != nil || r.sent.Command != ""
}

// declare returns the call that the action would roll for, short of resolving it. It is nil if there is no action.
func (r *act) declare() (*engine.Call, error) {
	e, faults := r.open()
	entry, given := r.entry()
	if faults != nil || !given {
		return nil, fault.OrNil(faults)
	}
	return e.Consider(&entry)
}

func (r *act) Odds() (*rules.Odds, error) { return r.OddsContext(context.Background()) }

func (r *act) OddsContext(ctx context.Context) (*rules.Odds, error) {
	switch call, err := r.declare(); {
	case errors.Is(err, encounter.ErrRolled):
		return nil, fault.Newf("/action", "has no odds, as the dice have been rolled")
	case err != nil:
		return nil, err
	case call == nil:
		return nil, fault.Newf("/action", "is required")
	case !call.Odds:
		return nil, fault.Newf("/action/type", "there are no odds for `%s`", call.Name)
	default:
		return odds.Of(ctx, call, r.sent.Includes(rules.IncludeFacts))
	}
}

func (r *act) Resolve() (rules.Answer, error) {
	e, faults := r.open()
	if faults != nil {
		return nil, faults
	}
	var result engine.Result
	var err error
	entry, given := r.entry()
	if given {
		result, err = e.Act(&entry, r.shaken(), &r.sent.Asks)
	} else {
		result, err = e.Review(r.shaken(), &r.sent.Asks)
	}
	if err != nil {
		return nil, err
	}
	var read *rules.Order
	if entry.Command != "" {
		read = &entry.Action
	}
	return r.report(e, read, result, &r.sent.Asks, r.cup.Seed), nil
}
