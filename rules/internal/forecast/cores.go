package forecast

import (
	"context"
	"encoding/binary"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/referee/referee/rules/internal/fault"
)

func workersFor(jobs int) int { return min(runtime.GOMAXPROCS(0), jobs) }

// onAllCores does so many jobs, which count from 0. Each worker has a runner of its own, which comes set for this simulation.
func (s *Simulation) onAllCores(ctx context.Context, jobs int, do func(ctx context.Context, worker int, r *Runner, job int) error) error {
	for worker := range workersFor(jobs) {
		s.runner(worker)
	}
	var next atomic.Int64
	workers, ctx := errgroup.WithContext(ctx)
	for worker, r := range s.runners[:workersFor(jobs)] {
		workers.Go(func() (err error) {
			defer s.catch(&err)
			for job := int(next.Add(1)) - 1; job < jobs && ctx.Err() == nil; job = int(next.Add(1)) - 1 {
				r.simulation = s
				if err := do(ctx, worker, r, job); err != nil {
					return err
				}
				runtime.Gosched() // let waiting requests go first
			}
			return context.Cause(ctx)
		})
	}
	return workers.Wait()
}

// runner returns that of a worker. They must be asked for in order from 0.
func (s *Simulation) runner(worker int) *Runner {
	if worker == len(s.runners) {
		s.runners = append(s.runners, s.NewRunner())
	}
	return s.runners[worker]
}

// overrun is the work at which runs are given up. A few of them may summon far more than those of the pilot did.
const overrun = 2 * budget

// watchOverrun adds some work to what has been spent, and fails once that is an overrun.
func (s *Simulation) watchOverrun(spent *atomic.Int64, work int) error {
	if !s.origin.Inventive || spent.Add(int64(work)) <= overrun {
		return nil
	}
	return fault.OverBudgetf("/runs", "the cues and follow-ups of this fight took its runs far past the budget of %d units of work. "+
		"Ask for fewer `runs`, or a lower `max_rounds`", int64(budget))
}

// keyOf returns the key to the dice of a run, given the hash of the seed. Those that are reported count from 1.
func keyOf(seed [32]byte, run int) [32]byte {
	binary.LittleEndian.PutUint64(seed[:], binary.LittleEndian.Uint64(seed[:])+uint64(run)) //nolint:gosec // it is not negative
	return seed
}

// catch, deferred, turns a panic into an error. Off the request's goroutine, nothing else would stop it from ending the process.
func (s *Simulation) catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("simulation with seed %q panicked: %v", s.trials.Seed, cause)
	}
}
