package request

import (
	"context"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/encounter"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/forecast"
	"github.com/referee/referee/rules/internal/opt"
)

// Simulate plays a fight many times over.
func (l *Library[S, R, _, C]) Simulate(ctx context.Context, setup rules.Setup[S, R, C]) (*rules.Simulation, error) {
	return l.simulation(&setup).Simulate(ctx)
}

// Balance simulates a fight once for each value of one thing about it.
func (l *Library[S, R, _, C]) Balance(ctx context.Context, body rules.BalanceRequest[S, R, C]) (*rules.Balance, error) {
	return l.balance(&body).Balance(ctx)
}

type simulation struct {
	forecasting
	// open may return a simulation with its faults.
	open func() (*forecast.Simulation, rules.Faults)
	// openUnbounded is for the deprecated methods, whose callers play as many runs as they like.
	openUnbounded func() *forecast.Simulation
}

func (l *Library[S, R, _, C]) simulation(body *rules.Setup[S, R, C]) *simulation {
	r := &simulation{forecasting: l.forecasting("simulate", body, &body.Trials, &body.Shrewd)}
	r.sheets = func() located { return setupSheets(body) }
	r.open = func() (*forecast.Simulation, rules.Faults) { return l.setUp(&r.input, body) }
	r.openUnbounded = func() *forecast.Simulation {
		s, _ := l.setUp(&input{checked: true}, body)
		return s
	}
	r.faults = func() error { return errorOf(r.open()) }
	return r
}

func (r *simulation) Simulate(ctx context.Context) (*rules.Simulation, error) {
	r.drawSeed()
	s, faults := r.open()
	if faults != nil {
		return nil, faults
	}
	return s.Simulate(ctx)
}

type balance struct {
	forecasting
	aim  **float64
	open func() (*forecast.Balance, rules.Faults)
}

func (l *Library[S, R, _, C]) balance(body *rules.BalanceRequest[S, R, C]) *balance {
	r := &balance{forecasting: l.forecasting("balance", body, &body.Trials, &body.Shrewd), aim: &body.Aim}
	r.sheets = func() located { return setupSheets(&body.Setup) }
	r.faults = func() error { return errorOf(r.open()) }
	r.open = func() (*forecast.Balance, rules.Faults) {
		base, faults := l.setUp(&r.input, &body.Setup)
		if faults != nil {
			return nil, faults
		}
		return forecast.NewBalance(base, body.Side, &body.Vary)
	}
	return r
}

func (r *balance) Balance(ctx context.Context) (*rules.Balance, error) {
	r.drawSeed()
	b, faults := r.open()
	if faults != nil {
		return nil, faults
	}
	return b.Weigh(ctx, *r.aim)
}

func setupSheets[S rules.Sheet, R, C any](setup *rules.Setup[S, R, C]) located {
	return sheets[S]{}.list("/combatants", setup.Combatants).list(encounterSheets, opt.Or(setup.Encounter, rules.Encounter[S, R, C]{}).Combatants).all
}

// setUp returns the simulation of a setup, which must have two sides. It is nil only if no fight could be made of it.
func (l *Library[S, R, _, C]) setUp(in *input, setup *rules.Setup[S, R, C]) (*forecast.Simulation, rules.Faults) {
	e, faults := l.origin(in, setup)
	if e == nil {
		return nil, faults
	}
	origin, opening := e.Foresee(nil)
	s, wrong := forecast.New(origin, setup.Tactics, setup.Targeting, setup.Trials)
	s.Opening, s.Asks.Include = opening, setup.Include
	if faults = slices.Concat(faults, wrong, s.Sharpen(in.shrewd(setup.Shrewd, e))); !s.Contested() {
		pointer := "/combatants"
		if origin.Timed {
			pointer = encounterSheets
		}
		faults = append(faults, fault.Newf(pointer, "must hold at least two sides, not counting objects or neutrals")...)
	}
	return s, faults
}

// origin returns the fight that a setup's runs go on from.
func (l *Library[S, R, _, C]) origin(in *input, setup *rules.Setup[S, R, C]) (*encounter.Encounter, rules.Faults) {
	switch {
	case setup.Encounter == nil && setup.Combatants == nil:
		return nil, fault.Newf("/combatants", "is required, or `encounter` in its place")
	case setup.Encounter != nil && setup.Combatants != nil:
		return nil, fault.Newf("/combatants", "give either `combatants` or `encounter`, not both")
	case setup.Encounter == nil:
		if faults := in.ranges(); faults != nil {
			return nil, faults
		}
		f, faults := l.gather(in, setup.Combatants, setup.Rulings)
		return &encounter.Encounter{Fight: f}, faults
	}
	e, faults := l.reopen(in, setup.Encounter)
	if faults != nil {
		return nil, faults
	}
	l.game.StageOf(e.Fight).Rulings = field.Overlay(setup.Encounter.Rulings, setup.Rulings)
	e.SettleQuietly()
	return e, nil
}
