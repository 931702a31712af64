package forecast

import (
	"context"
	"crypto/sha256"
	"math"
	"sync/atomic"

	"github.com/referee/referee/rules"
)

// runAll plays every run, on all cores, and adds them up.
//
// A run's dice depend only on the seed and its number, and the counts are whole
// numbers, so the total does not depend on which runner played what.
func (s *Simulation) runAll(ctx context.Context) (*rules.Simulation, error) {
	seed := sha256.Sum256([]byte(s.trials.Seed))
	tallies := make([]*tally, workersFor(s.trials.Runs))
	for i := range tallies {
		tallies[i] = s.newTally()
	}
	var spent atomic.Int64
	if err := s.onAllCores(ctx, s.trials.Runs, func(ctx context.Context, worker int, r *Runner, run int) error {
		before := r.worked()
		tallies[worker].add(r.Run(ctx, keyOf(seed, run+1)))
		return s.watchOverrun(&spent, r.worked()-before)
	}); err != nil {
		return nil, err
	}
	for _, other := range tallies[1:] {
		tallies[0].merge(other)
	}
	return s.report(tallies[0]), nil
}

func (s *Simulation) newTally() *tally {
	n := len(s.tactics)
	t := &tally{wins: map[string]int{}, rounds: make([]int, s.trials.MaxRounds+1), fates: make([]counts, n), bereaved: make([]int, n), lastDeath: make([]int, n)}
	for i, side := range s.Sides() {
		if side != "" && !s.origin.Everyone[i].IsDead() {
			t.mortal = append(t.mortal, [2]int{i, s.origin.Sides()[i]})
		}
	}
	return t
}

// tally counts how runs ended.
type tally struct {
	wins   map[string]int // by side; "" is a draw
	rounds []int          // by length
	fates  []counts
	// mortal holds the index and the side of each whose death would be their side's loss.
	mortal [][2]int
	// bereaved counts, by side, the runs in which any of those died. lastDeath is the last of them, as runs counts it.
	bereaved, lastDeath []int
	runs                int
}

type counts struct{ down, dead, tries, refused int }

func (c *counts) add(other counts) {
	*c = counts{c.down + other.down, c.dead + other.dead, c.tries + other.tries, c.refused + other.refused}
}

func (t *tally) add(run *Run) {
	t.wins[run.Winner]++
	t.rounds[run.Rounds]++
	t.runs++
	for _, m := range t.mortal {
		if side := m[1]; run.Fates[m[0]].Dead && t.lastDeath[side] != t.runs {
			t.bereaved[side], t.lastDeath[side] = t.bereaved[side]+1, t.runs
		}
	}
	for i, fate := range run.Fates {
		one := counts{tries: fate.Tries, refused: fate.Refused}
		if fate.Down {
			one.down = 1
		}
		if fate.Dead {
			one.dead = 1
		}
		t.fates[i].add(one)
	}
}

func (t *tally) merge(other *tally) {
	for side, n := range other.wins {
		t.wins[side] += n
	}
	for i, n := range other.rounds {
		t.rounds[i] += n
	}
	for i, theirs := range other.fates {
		t.fates[i].add(theirs)
		t.bereaved[i] += other.bereaved[i]
	}
}

func (s *Simulation) report(t *tally) *rules.Simulation {
	runs := s.trials.Runs
	share := func(n int) float64 { return float64(n) / float64(runs) }
	report := &rules.Simulation{Runs: runs, Wins: map[string]float64{}, Draws: share(t.wins[""]), Seed: s.trials.Seed}
	for i, side := range s.Sides() {
		c := t.fates[i]
		report.Combatants = append(report.Combatants, rules.Fate{
			ID: s.ID(i), Down: share(c.down), Dead: share(c.dead), Refused: float64(c.refused) / float64(max(c.tries, 1)),
		})
		if side != "" {
			report.Wins[side] = share(t.wins[side])
			report.Margin = max(report.Margin, margin(report.Wins[side], runs))
		}
	}
	if s.Asks.Includes(rules.IncludeDeaths) {
		report.Deaths = map[string]float64{}
		for side := range report.Wins {
			report.Deaths[side] = share(t.bereaved[s.origin.FindSide(side)])
		}
	}
	for side, wins := range t.wins {
		if _, listed := report.Wins[side]; !listed && side != "" { // it came into the fight later
			report.Wins[side] = share(wins)
			report.Margin = max(report.Margin, margin(report.Wins[side], runs))
		}
	}
	sum := 0
	for length, n := range t.rounds {
		if n > 0 {
			report.Rounds.Chances = append(report.Rounds.Chances, rules.Chance{Value: length, P: share(n)})
			report.Rounds.Max = length
			sum += length * n
		}
	}
	report.Rounds.Min, report.Rounds.Mean = report.Rounds.Chances[0].Value, share(sum)
	return report
}

// margin returns the half-width of the 95% Wilson interval around a share of the
// runs. Unlike the normal approximation, it does not claim certainty at 0 or 1.
func margin(share float64, runs int) float64 {
	const z = 1.96
	n := float64(runs)
	return z / (n + z*z) * math.Sqrt(float64(n*share*(1-share))+z*z/4) // the conversion forbids fusing, which varies by processor
}
