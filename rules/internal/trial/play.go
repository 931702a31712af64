// Package trial plays the runs of a simulation on all cores, and adds them up.
package trial

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/referee/referee/rules"
)

// Play returns how the runs went. arena returns the place to play for each
// worker, in order from 0.
//
// A run's dice depend only on the seed and its number, and the counts are whole
// numbers, so the total does not depend on who played what.
func Play(ctx context.Context, entrants []rules.Entrant, trials rules.Trials, arena func(worker int) rules.Arena) (*rules.Simulation, error) {
	seed := sha256.Sum256([]byte(trials.Seed))
	tallies := make([]*tally, min(runtime.GOMAXPROCS(0), trials.Runs))
	var next atomic.Uint64
	workers, ctx := errgroup.WithContext(ctx)
	for i := range tallies {
		play := arena(i)
		workers.Go(func() (err error) {
			defer func() { // nothing else would stop a panic here from ending the process
				if cause := recover(); cause != nil {
					err = fmt.Errorf("simulation with seed %q panicked: %v", trials.Seed, cause)
				}
			}()
			mine := newTally(len(entrants), trials.MaxRounds)
			for run := next.Add(1); run <= uint64(trials.Runs) && ctx.Err() == nil; run = next.Add(1) { //nolint:gosec // runs is positive
				key := seed
				binary.LittleEndian.PutUint64(key[:], binary.LittleEndian.Uint64(key[:])+run)
				mine.add(play(ctx, key))
				runtime.Gosched() // let waiting requests go first
			}
			tallies[i] = mine
			return context.Cause(ctx)
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	for _, other := range tallies[1:] {
		tallies[0].merge(other)
	}
	return tallies[0].report(entrants, trials), nil
}
