package engine

import (
	"cmp"
	"context"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/trial"
)

// By default each option gets adviceRuns or, in a big fight, as many down to fewestRuns as fit in adviceWork.
const (
	adviceRuns = 200
	fewestRuns = 20
	adviceWork = simulationBudget / 4
)

// advise gives each option that can be sent as it is the chance that the
// actor's side wins after it, if everyone plays on as auto does. All share their dice.
func (m *menu[S, R, D, C]) advise(ctx context.Context, answer *rules.Options, trials rules.Trials) error {
	trials.MaxRounds = cmp.Or(trials.MaxRounds, defaultMaxRounds)
	var advised []*rules.Option
	for i := range answer.Options {
		if option := &answer.Options[i]; option.Allowed && option.Needs == nil && m.system.action(option.Action.Type).keepsRoster() {
			advised = append(advised, option)
		}
	}
	fight := &contest[S, R, D, C]{origin: m.Stage, trials: trials, tactics: make([]*rules.Order, len(m.Everyone))}
	for i := range fight.tactics {
		fight.tactics[i] = &rules.Order{Type: AutoTactic}
	}
	work, err := pilots(ctx, fight)
	if err != nil {
		return err
	}
	work.perRun = (work.perRun + readingWork) * int64(len(advised))
	trials.Runs = cmp.Or(trials.Runs, int(min(max(adviceWork/max(work.perRun, 1), fewestRuns), adviceRuns)))
	fight.trials = trials
	if err := afford(ctx, work, &trials, "fewer `targets`"); err != nil {
		return err
	}

	side, margin := m.sideName(m.sideOf(m.actor)), 0.0
	for _, option := range advised {
		fight.opening = &option.Action
		simulation, err := fight.simulate(ctx)
		if err != nil {
			return err
		}
		option.Win, margin = new(simulation.Wins[side]), max(margin, trial.Margin(simulation.Wins[side], trials.Runs))
	}
	answer.Margin, answer.Runs, answer.Seed = &margin, trials.Runs, trials.Seed
	return nil
}
