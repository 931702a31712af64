package engine

import (
	"context"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/trial"
)

// The defaults of a simulation.
const (
	defaultRuns      = 1000
	defaultMaxRounds = 50
)

// contest is a fight that is ready to be played many times over.
type contest[S rules.Sheet, R, D, C any] struct {
	// origin is where each run begins: afresh, if it has no clock.
	origin    *Stage[S, R, D, C]
	tactics   []*rules.Order // of origin.Everyone
	targeting string
	trials    rules.Trials
	// opening, if it is not nil, is the first action of every run.
	opening *rules.Order

	bulk   int                  // the most work that sheets' lists add to an action
	arenas []*arena[S, R, D, C] // kept, with the odds that they know
}

func (f *contest[S, R, D, C]) entrants() []rules.Entrant {
	st := f.origin
	entrants := make([]rules.Entrant, len(st.Everyone))
	for i, sheet := range st.Everyone {
		if entrants[i].ID = st.id(sheet); !st.system.Sheets.IsObject(sheet) {
			entrants[i].Side = st.sideName(st.sideNumbers()[i])
		}
	}
	return entrants
}

func (f *contest[S, R, D, C]) arena(i int) *arena[S, R, D, C] {
	if i == len(f.arenas) {
		f.arenas = append(f.arenas, f.newArena())
	}
	return f.arenas[i]
}

func (f *contest[S, R, D, C]) simulate(ctx context.Context) (*rules.Simulation, error) {
	return trial.Play(ctx, f.entrants(), f.trials, func(i int) rules.Arena { return f.arena(i).Run })
}

// fixed reports whether nobody is left to auto.
func (f *contest[S, R, D, C]) fixed() bool {
	return !slices.ContainsFunc(f.tactics, func(order *rules.Order) bool { return order.Type == AutoTactic })
}
