package trial

import (
	"math"

	"github.com/referee/referee/rules"
)

// tally counts endings.
type tally struct {
	wins     map[string]int // by side; "" is a draw
	rounds   []int          // by length
	entrants []counts
}

type counts struct{ down, dead, tries, refused int }

func (c *counts) add(other counts) {
	*c = counts{c.down + other.down, c.dead + other.dead, c.tries + other.tries, c.refused + other.refused}
}

func newTally(entrants, maxRounds int) *tally {
	return &tally{wins: map[string]int{}, rounds: make([]int, maxRounds+1), entrants: make([]counts, entrants)}
}

func (t *tally) add(ending *rules.Ending) {
	t.wins[ending.Winner]++
	t.rounds[ending.Rounds]++
	for i, showing := range ending.Entrants {
		run := counts{tries: showing.Tries, refused: showing.Refused}
		if showing.Down {
			run.down = 1
		}
		if showing.Dead {
			run.dead = 1
		}
		t.entrants[i].add(run)
	}
}

func (t *tally) merge(other *tally) {
	for side, n := range other.wins {
		t.wins[side] += n
	}
	for i, n := range other.rounds {
		t.rounds[i] += n
	}
	for i, theirs := range other.entrants {
		t.entrants[i].add(theirs)
	}
}

func (t *tally) report(entrants []rules.Entrant, trials rules.Trials) *rules.Simulation {
	share := func(n int) float64 { return float64(n) / float64(trials.Runs) }
	report := &rules.Simulation{Runs: trials.Runs, Wins: map[string]float64{}, Draws: share(t.wins[""]), Seed: trials.Seed}
	for i, entrant := range entrants {
		c := t.entrants[i]
		report.Combatants = append(report.Combatants, rules.Fate{
			ID: entrant.ID, Down: share(c.down), Dead: share(c.dead), Refused: float64(c.refused) / float64(max(c.tries, 1)),
		})
		if entrant.Side != "" {
			report.Wins[entrant.Side] = share(t.wins[entrant.Side])
			report.Margin = max(report.Margin, Margin(report.Wins[entrant.Side], trials.Runs))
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

// Margin returns the half-width of the 95% Wilson interval around a share of n
// runs. Unlike the normal approximation, it does not claim certainty at 0 or 1.
func Margin(share float64, runs int) float64 {
	const z = 1.96
	n := float64(runs)
	return z / (n + z*z) * math.Sqrt(float64(n*share*(1-share))+z*z/4) // the conversion forbids fusing, which varies by processor
}
