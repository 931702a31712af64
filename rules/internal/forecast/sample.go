package forecast

import (
	"context"
	"crypto/sha256"
	"errors"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/record"
)

// shortBudget is the work that goes into a request that gave no runs, if the default would be over budget.
const shortBudget = budget / 4

// isShort reports whether the default runs are over budget, by an estimate or its error.
func isShort(work cost, err error) bool {
	return errors.Is(err, record.ErrSpent) || err == nil && work.of(defaultRuns) > budget
}

// sample plays the first of the default runs, until they have taken so much work, and returns the work that they took.
func (s *Simulation) sample(ctx context.Context, allowance int) (runs *rules.Simulation, work int, err error) {
	each, work, err := s.sampleEach(ctx, allowance, defaultRuns, []*Simulation{s})
	if err != nil {
		return nil, 0, err
	}
	return each[0], work, nil
}

// sampleEach plays the same runs in each of some ways: at least one, and
// up to the most or the allowance. They are played on one core, so that how many there are depends on the seed alone.
func (s *Simulation) sampleEach(ctx context.Context, allowance, most int, ways []*Simulation) (each []*rules.Simulation, work int, err error) {
	defer s.catch(&err)
	s.measureBulk()
	r, seed, counted := s.NewRunner(), sha256.Sum256([]byte(s.trials.Seed)), make([]*tally, len(ways))
	meter, played := r.fight.Meter(), 0
	if meter.Limit = budget; r.studyOfRound(ctx) > budget {
		return nil, 0, errOneRun()
	}
	for played == 0 || played < most && meter.Work < allowance {
		played++
		for i, way := range ways {
			if r.simulation, way.bulk = way, s.bulk; counted[i] == nil {
				counted[i] = way.newTally()
			}
			counted[i].add(r.Run(ctx, keyOf(seed, played)))
			if ctx.Err() != nil {
				return nil, 0, context.Cause(ctx)
			} else if meter.Err != nil {
				return nil, 0, errOneRun()
			}
		}
	}
	s.trials.Runs = played
	for i, way := range ways {
		way.trials.Runs = played
		each = append(each, way.report(counted[i]))
	}
	return each, meter.Work, nil
}

// studyOfRound guesses the work of the odds that auto needs in the first round, from those of its first choice.
// That also weighs each foe's blows in return, so is counted as half.
func (r *Runner) studyOfRound(ctx context.Context) int {
	r.halted = ctx.Err
	r.dice.Seed([32]byte{})
	r.setUp()
	r.muster()
	actor, _ := r.fight.Up()
	if actor == nil || r.members[actor.Index].tactic != nil {
		return 0
	}
	r.player.Choose(actor)
	return r.player.Studied / 2 * editions(r.fight)
}

func errOneRun() error {
	return fault.OverBudgetf("", "even one run of each fight that is asked about takes more than the budget of %d units of work. "+
		"Ask with fewer combatants, techniques or values to `vary`, or with fixed `tactics`", int64(budget))
}
