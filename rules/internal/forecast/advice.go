package forecast

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"sync/atomic"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/record"
	"github.com/referee/referee/rules/internal/roster"
)

// By default each option gets adviceRuns or, in a big fight, as many down to fewestRuns as fit in
// adviceWork. If even those are over budget, it gets as many as are not.
const (
	adviceRuns = 200
	fewestRuns = 20
	adviceWork = budget / 4
)

// Advice is a request for the chance that an actor's side wins after each option of their menu, if everyone plays on as auto does.
type Advice struct {
	Fight *engine.Fight
	Actor *engine.Combatant
	// After returns the fight that an order leads to, and the actions that its runs open with. The order is nil for none.
	After func(*rules.Order) (*engine.Fight, []rules.Attempt)
	// Hints is how many of the options were added for the advice. They change neither the runs that the others get nor those that are
	// allowed: the runs that merge save about as much as they take.
	Hints  int
	Trials rules.Trials
	Shrewd Shrewd
}

// Give scores each option of a menu that can be sent as it is. All share their dice.
func (a *Advice) Give(ctx context.Context, menu *rules.Options) error {
	var advised []*rules.Option
	for i := range menu.Options {
		if option := &menu.Options[i]; option.Allowed && option.Needs == nil && roster.Keeps(option.Action.Type) {
			advised = append(advised, option)
		}
	}
	s := &Simulation{origin: a.Fight, trials: a.Trials, tactics: make([]*rules.Order, len(a.Fight.Everyone))}
	s.trials.MaxRounds = cmp.Or(s.trials.MaxRounds, defaultMaxRounds)
	if faults := s.Sharpen(a.Shrewd); faults != nil {
		return faults
	}
	work, under, err := a.prepare(ctx, s, menu)
	ways := make([]*Simulation, len(advised))
	for i, option := range advised {
		after, opening := a.After(&option.Action)
		ways[i] = s.from(under(after))
		ways[i].Opening = opening
	}
	side := a.Fight.SideName(a.Fight.SideOf(a.Actor))
	var wins []float64
	switch {
	case s.trials.Runs == 0 && errors.Is(err, record.ErrSpent):
		wins, err = s.sampleWays(ctx, ways, side)
	case err != nil:
		return pilotError(err, "no `runs`, or fewer combatants or techniques")
	default:
		if err = a.settleRuns(ctx, s, work, len(ways)-a.Hints); err == nil {
			wins, err = s.runWays(ctx, ways, side)
		}
	}
	if err != nil {
		return err
	}
	widest := 0.0
	for i, win := range wins {
		advised[i].Win, widest = &win, max(widest, margin(win, s.trials.Runs))
	}
	menu.Margin, menu.Runs, menu.Seed = &widest, s.trials.Runs, s.trials.Seed
	return nil
}

// prepare returns the cost of one option's runs, and what gives a fight the orders of any shrewd sides.
func (a *Advice) prepare(ctx context.Context, s *Simulation, menu *rules.Options) (cost, func(*engine.Fight) *engine.Fight, error) {
	same := func(f *engine.Fight) *engine.Fight { return f }
	if !s.isShrewd() {
		// The default runs of a seed follow from a pilot in which each sheet has its own odds.
		work, err := s.pilotAlone(ctx)
		if shareEditions(a.Fight); errors.Is(err, record.ErrSpent) && editions(a.Fight) < len(a.Fight.Everyone) {
			s.runners = nil
			work, err = s.pilotAlone(ctx)
		}
		return work, same, err
	}
	shareEditions(a.Fight)
	s.origin, s.Opening = a.After(nil)
	s.tactics = make([]*rules.Order, len(s.origin.Everyone))
	found, err := s.search(ctx, 1)
	if err != nil {
		return cost{}, same, err
	}
	menu.Shrewdness = found.plan.Report(found.runs)
	planned := found.plan.Apply(a.Fight)
	return found.cost, func(f *engine.Fight) *engine.Fight {
		if f == a.Fight {
			return planned
		}
		return found.plan.Apply(f)
	}, nil
}

// settleRuns gives the simulation its runs, if they are within budget for so many options.
func (a *Advice) settleRuns(ctx context.Context, s *Simulation, work cost, options int) error {
	work.perRun = (work.perRun + engine.ReadingWork) * int64(options)
	wanted := min(max(int(adviceWork/max(work.perRun, 1)), fewestRuns), adviceRuns)
	if s.trials.Runs = cmp.Or(s.trials.Runs, min(wanted, work.runsIn(budget))); s.trials.Runs == 0 {
		return fault.OverBudgetf("/targets", "even one run for each of %d options is over the budget of %d units of work. "+
			"Name the combatants that matter in `targets`", options, int64(budget))
	}
	return afford(ctx, work, &s.trials, "fewer `targets`")
}

// runWays plays every run in each way, on all cores, and returns a side's share of the wins in each.
func (s *Simulation) runWays(ctx context.Context, ways []*Simulation, side string) ([]float64, error) {
	seed, won := sha256.Sum256([]byte(s.trials.Seed)), make([]atomic.Int64, len(ways))
	var spent atomic.Int64
	err := s.onAllCores(ctx, s.trials.Runs, func(ctx context.Context, _ int, r *Runner, run int) error {
		if r.junctions == nil {
			r.junctions = &junctions{}
		}
		r.junctions.forget()
		before := r.worked()
		for i := 0; i < len(ways) && ctx.Err() == nil; i++ {
			r.simulation = ways[i]
			if r.Run(ctx, keyOf(seed, run+1)).Winner == side {
				won[i].Add(1)
			}
		}
		return s.watchOverrun(&spent, r.worked()-before)
	})
	wins := make([]float64, len(ways))
	for i := range won {
		wins[i] = float64(won[i].Load()) / float64(s.trials.Runs)
	}
	return wins, err
}

// sampleWays is [Simulation.runWays] for as many runs as fit in [adviceWork].
func (s *Simulation) sampleWays(ctx context.Context, ways []*Simulation, side string) (wins []float64, err error) {
	each, _, err := s.sampleEach(ctx, adviceWork, fewestRuns, ways)
	for _, runs := range each {
		wins = append(wins, runs.Wins[side])
	}
	return wins, err
}
