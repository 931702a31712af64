package shrewd

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/referee/referee/rules/internal/engine"
)

// Changes are screened on one set of dice, by halving: all play a few runs, and the better half play as many again.
// The finalists must then each beat the plan on another set, so that the luck that picked one cannot also confirm it.
const (
	// A batch is the first few runs. It is as large as leaves room for so many of them, within these bounds.
	fewestInBatch, mostInBatch, batches = 3, 12, 120
	// finalists is how many changes of a pass are put to the proof, and mostBatches how many batches a screening or a proof may take.
	finalists, mostBatches = 3, 16
	// hardest is how many times larger a batch may grow.
	hardest = 9
	// A change is proved once its mean gain is proof standard errors, and doubt more for a single run: a few runs mislead more often.
	proof, doubt = 1.9, 16.0
	// slightest is the gain that is not worth an order.
	slightest = 0.005
	// screeningShare is the part of the work that is left which one screening may take.
	screeningShare = 0.45
	// firstShare is the part of the allowance for the first pass, if there are groups to try apart after it.
	firstShare = 0.4
	// wave is how many changes are played at once. The work is checked between waves.
	wave = 6
	// atOnce is the most jobs that are played between two looks at the work. They may take the whole budget, and no more.
	atOnce = 2 * wave
	// nearlySure is the share of wins from which a change has little to gain, and so must show at length that it loses nothing.
	nearlySure = 0.9
	// proving is the number of the first run of a proof. Screening counts from 0.
	proving = 1 << 20
)

// Search is one for the best orders of some sides of a fight.
type Search struct {
	Fight *engine.Fight
	// Begin returns where the runs begin, given a fork of Fight that has a plan's patches.
	Begin func(*engine.Fight) *engine.Fight
	// Sides are those of [engine.Fight.Sides].
	Sides []int
	// Fixed reports whether a combatant has a fixed tactic, and Settled whether the request has decided an idea's order, though the sheet does not show it.
	Fixed   func(*engine.Combatant) bool
	Settled func(*engine.Combatant, engine.Idea) bool
	// Aimless is whether a sheet with neither techniques nor orders strikes at random.
	Aimless bool
	// Play plays some runs, whose dice depend on their number alone.
	Play func(jobs []Job) error
	// Allowance is the work that it should take, and RunWork about what a run takes. Changes that draw the fight out may take it further, up to about Budget.
	Allowance, Budget, RunWork int

	// Work and Runs are what it has taken.
	Work, Runs int

	batch, jobRuns int
	best           *trial
	// promise holds the most that each idea has seemed to gain, by its words. Those that have shown most are screened first.
	promise map[string]float64
}

// Job is some runs of a fight, whose Results are to be filled in.
type Job struct {
	Fight   *engine.Fight
	First   int
	Results []Result
	// MostWork is that at which a run is to be cut short, and count as a draw.
	MostWork int
}

// Result is how one run went.
type Result struct {
	// Scores holds a [Score] for each of the search's sides.
	Scores []float64
	Work   int
}

// trial is a plan, and how it has played on each set of dice.
type trial struct {
	change
	plan    Plan
	fight   *engine.Fight
	results map[int][]Result // by the number of the set's first run
}

func (s *Search) try(plan Plan, made change) *trial {
	return &trial{change: made, plan: plan, results: map[int][]Result{}}
}

// Find returns the best plan that it finds, and the mean work of a run of that.
func (s *Search) Find() (plan Plan, runWork int, err error) {
	s.best, s.batch = s.try(Plan{}, change{}), min(max(s.Allowance/max(s.RunWork, 1)/batches, fewestInBatch), mostInBatch)
	s.jobRuns, s.promise = s.batch/2, map[string]float64{}
	sides := make([]side, len(s.Sides))
	for i, number := range s.Sides {
		sides[i] = s.newSide(number)
	}
	err = s.play(0, s.batch)
	// Passes take turns to be wide and narrow. Once one of each has found nothing, it looks harder if it can afford to.
	for pass, idle := 0, 0; err == nil && s.Work < s.Allowance; pass++ {
		before := s.best
		limit := s.Allowance
		if pass == 0 && slices.ContainsFunc(sides, func(s side) bool { return len(s.groups) > 1 }) {
			limit = int(firstShare * float64(limit))
		}
		err = s.pass(sides, pass%2 == 0, limit)
		if idle++; s.best != before {
			idle = 0
		} else if idle == 2 {
			if idle, s.batch = 0, 3*s.batch; s.Work > s.Allowance/2 || s.batch > hardest*mostInBatch {
				break
			}
		}
	}
	work, runs := 0, 0
	for _, results := range s.best.results {
		for _, r := range results {
			work, runs = work+r.Work, runs+min(r.Work, 1) // it may have ended with some unplayed
		}
	}
	if errors.Is(err, errSpent) {
		err = nil
	}
	return s.best.plan, work / max(runs, 1), err
}

// pass tries each side's changes in turn. They share the work that is left below a limit.
func (s *Search) pass(sides []side, wide bool, limit int) error {
	for i, side := range sides {
		list := side.narrow
		if wide {
			list = side.wide
		}
		if err := s.improve(i, list(s.best.plan), s.Work+(limit-s.Work)/(len(sides)-i)); err != nil {
			return err
		}
	}
	return nil
}

// improve makes those of some changes that serve a side, by its index. It stops once the work has reached a limit.
func (s *Search) improve(side int, changes []change, limit int) error {
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(s.promise[b.words], s.promise[a.words]) })
	trials := make([]*trial, len(changes))
	for i, c := range changes {
		trials[i] = s.try(s.best.plan.with(c), c)
	}
	trials, err := s.screen(side, trials, s.Work+int(screeningShare*float64(limit-s.Work)))
	for i := 0; i < len(trials) && err == nil && (i == 0 || s.Work < limit); i++ {
		t := s.try(s.best.plan.with(trials[i].change), trials[i].change) // on top of whatever has just been kept
		var proved bool
		if proved, err = s.prove(side, t, limit); proved {
			s.best = t
		}
	}
	return err
}

// screen returns the most promising trials, the best first.
func (s *Search) screen(side int, trials []*trial, limit int) ([]*trial, error) {
	for runs := s.batch; ; runs *= 2 {
		for from := 0; from < len(trials); from += wave {
			if s.Work >= limit && from > 0 && (runs > s.batch || s.Work >= s.Allowance) { // each gets a first look if it can
				trials = trials[:from]
				break
			}
			if err := s.play(0, runs, trials[from:min(from+wave, len(trials))]...); err != nil {
				return nil, err
			}
		}
		gain := func(t *trial) float64 {
			mean, _ := s.gain(side, t, 0, runs)
			return mean
		}
		for _, t := range trials {
			s.promise[t.words] = max(s.promise[t.words], gain(t))
		}
		trials = slices.DeleteFunc(trials, func(t *trial) bool { return gain(t) <= 0 })
		slices.SortStableFunc(trials, func(a, b *trial) int { return cmp.Compare(gain(b), gain(a)) })
		if trials = trials[:min(len(trials), max(len(trials)/2, finalists))]; len(trials) <= finalists || s.Work >= limit || runs == mostBatches*s.batch {
			return trials[:min(len(trials), finalists)], nil
		}
	}
}

// prove reports whether a trial beats the best so far. It plays on for as long as that is likely but not sure.
func (s *Search) prove(side int, t *trial, limit int) (bool, error) {
	for runs := 2 * s.batch; ; runs *= 2 {
		if err := s.play(proving, runs, t); err != nil {
			return false, err
		}
		mean, unsure := s.gain(side, t, proving, runs)
		wins, had := t.wins(side, runs), s.best.wins(side, runs)
		risky, last := float64(had) >= nearlySure*float64(runs), runs == mostBatches*s.batch
		switch {
		case mean > slightest && mean > (proof+doubt/float64(runs))*unsure && wins >= had && (last || !risky):
			return true, nil
		case mean <= max(slightest, unsure/2) || risky && wins < had || last || s.Work >= limit:
			return false, nil
		}
	}
}

// wins counts a side's in the first runs of a proof.
func (t *trial) wins(side, runs int) (n int) {
	for _, r := range t.results[proving][:runs] {
		if r.Scores[side] > 0 {
			n++
		}
	}
	return n
}

// gain returns how much better a trial has scored than the best, over the first runs of a set, and the standard error of that.
func (s *Search) gain(side int, t *trial, set, runs int) (mean, unsure float64) {
	var sum, squares float64
	for i := range runs {
		gain := t.results[set][i].Scores[side] - s.best.results[set][i].Scores[side]
		sum, squares = sum+gain, squares+float64(gain*gain) // the conversions forbid fusing, which varies by processor
	}
	n := float64(runs)
	return sum / n, math.Sqrt(max(squares-sum*sum/n, 0) / (n - 1) / n)
}

// errSpent ends a search that has passed its budget.
var errSpent = errors.New("shrewd: the work is spent")

// play brings the best so far, and some trials, up to so many runs of a set.
func (s *Search) play(set, runs int, trials ...*trial) error {
	var jobs []Job
	for _, t := range append([]*trial{s.best}, trials...) {
		if t.fight == nil {
			t.fight = s.Begin(t.plan.Apply(s.Fight))
		}
		had := len(t.results[set])
		t.results[set] = append(t.results[set], make([]Result, max(runs-had, 0))...)
		for from := had; from < runs; from += s.jobRuns {
			jobs = append(jobs, Job{t.fight, set + from, t.results[set][from:min(from+s.jobRuns, runs)], s.Budget / (atOnce * s.jobRuns)})
		}
	}
	for some := range slices.Chunk(jobs, atOnce) {
		if s.Work > s.Budget {
			return errSpent
		}
		if err := s.Play(some); err != nil {
			return err
		}
		for _, job := range some {
			for _, r := range job.Results {
				s.Work, s.Runs = s.Work+r.Work, s.Runs+1
			}
		}
	}
	return nil
}
