package engine

import (
	"context"
	"errors"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/table"
)

// Work is counted in units of about one die rolled, or 4 ns.
const (
	// requestBudget is the most that odds, a menu or a script may take.
	requestBudget = 250_000_000
	// simulationBudget is the most that all the runs of one request may take.
	simulationBudget = 6_000_000_000
)

// The work of what is not metered as it happens.
const (
	actionWork    = 76  // resolving an action, unrecorded
	refusalWork   = 10  // finding that one is refused
	combatantWork = 8   // for each combatant, in an action: choosing a target, running the clock
	modifierWork  = 8   // for each modifier of an action
	sheetWork     = 60  // copying a sheet, and seating it on a clock
	readingWork   = 500 // reading an order or a technique
	stepWork      = 500 // recording a step, wording it and writing it out
)

// limit bounds the stage's work, and has it stop once ctx is done.
func (st *Stage[S, R, D, C]) limit(ctx context.Context, budget int) {
	*st.Meter = newMeter(ctx, budget)
}

func newMeter(ctx context.Context, budget int) table.Meter {
	return table.Meter{Limit: budget, Pause: func(work int) error {
		if overseer, ok := rules.OverseerOf(ctx); ok && ctx.Err() == nil {
			return overseer.Working(work)
		}
		return context.Cause(ctx)
	}}
}

func overBudget(pointer, format string, args ...any) error {
	return errors.Join(rules.ErrOverBudget, Faultf(pointer, format, args...))
}

// cost is the work of a simulation: so much to begin, and so much for each run.
type cost struct{ once, perRun int64 }

// afford refuses a simulation that is over budget, and otherwise waits for leave to run it.
// less words what else would make it less work.
func afford(ctx context.Context, c cost, trials *rules.Trials, less string) error {
	perRun := max(c.perRun, 1)
	if work := c.once + perRun*int64(trials.Runs); work > simulationBudget {
		return overBudget("/runs", "%d runs of up to %d rounds could take %d units of work, and the budget is %d. "+
			"This fight allows %d runs, or more with %s",
			trials.Runs, trials.MaxRounds, work, int64(simulationBudget), max(simulationBudget-c.once, 0)/perRun, less)
	}
	if overseer, ok := rules.OverseerOf(ctx); ok {
		return overseer.Simulating()
	}
	return nil
}
