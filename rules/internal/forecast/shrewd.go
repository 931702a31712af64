package forecast

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/record"
	"github.com/referee/referee/rules/internal/shrewd"
)

const (
	// searchRuns is the work of a search, in plain runs of its fight, unless that is over searchBudget, which all those of a request share.
	searchRuns   = 3000
	searchBudget = budget / 3
	// fewestSearchRuns is the least that is worth calling one.
	fewestSearchRuns = 60
)

// Shrewd says who plays shrewdly.
type Shrewd struct {
	Sides []string
	// Settled reports whether the request decides the order of an idea for a combatant, though their sheet does not show it.
	Settled func(*engine.Combatant, engine.Idea) bool
}

// Sharpen has some sides play shrewdly, and returns the faults in their names.
func (s *Simulation) Sharpen(asked Shrewd) (faults rules.Faults) {
	for i, name := range asked.Sides {
		faults = append(faults, s.origin.SideFaults(fault.Item("/shrewd", i), name)...)
	}
	s.shrewd = asked
	return faults
}

func (s *Simulation) isShrewd() bool { return len(s.shrewd.Sides) > 0 }

// shrewdSides returns those that are in the fight, once each and in its order.
func (s *Simulation) shrewdSides() (sides []int) {
	for _, name := range s.shrewd.Sides {
		if side := s.origin.FindSide(name); side >= 0 { // a balance may have left it with nobody
			sides = append(sides, side)
		}
	}
	slices.Sort(sides)
	return slices.Compact(sides)
}

// finding is what a search has found, and what the runs of its plan will cost, with the search itself.
type finding struct {
	plan shrewd.Plan
	runs int
	cost cost
}

// search finds the shrewd sides' orders, within one of so many shares of the budget for that.
func (s *Simulation) search(ctx context.Context, shares int) (finding, error) {
	most := searchBudget / shares
	pilot, err := s.pilotWithin(ctx, most)
	if errors.Is(err, record.ErrSpent) {
		return finding{}, errNoSearch(most)
	} else if err != nil {
		return finding{}, err
	}
	search := &shrewd.Search{
		Fight: s.origin, Sides: s.shrewdSides(), Aimless: s.plain != nil,
		Allowance: min(searchRuns*int(pilot.perRun), most), RunWork: int(pilot.perRun),
		Fixed:   func(c *engine.Combatant) bool { return s.tactics[c.Index] != nil && !isAuto(s.tactics[c.Index]) },
		Settled: s.shrewd.Settled,
	}
	if search.Allowance < fewestSearchRuns*search.RunWork {
		return finding{}, errNoSearch(most)
	}
	search.Play = func(jobs []shrewd.Job) error { return s.playJobs(ctx, search, jobs) }
	plan, runWork, err := search.Find()
	return finding{plan, search.Runs, cost{once: pilot.once + int64(search.Work), perRun: int64(runWork)}}, err
}

func errNoSearch(most int) error {
	return fault.OverBudgetf("/shrewd", "finding orders takes at least %d runs, and in this fight those take more than the %d units of work "+
		"that may go into it. Ask with fewer combatants or techniques, or a lower `max_rounds`", fewestSearchRuns, most)
}

// playJobs plays the runs of a search. Their dice are not those of any run that is reported.
func (s *Simulation) playJobs(ctx context.Context, search *shrewd.Search, jobs []shrewd.Job) error {
	seed := sha256.Sum256([]byte("\x00search:" + s.trials.Seed))
	for _, job := range jobs {
		job.Fight.Sides() // which it keeps, and so must have before the runners share it
	}
	return s.onAllCores(ctx, len(jobs), func(ctx context.Context, _ int, r *Runner, i int) error {
		job, way := jobs[i], *s
		way.origin = job.Fight
		r.simulation, r.paired = &way, true
		defer func() { r.paired, r.allowance = false, 0 }()
		for n := range job.Results {
			before := r.worked()
			r.allowance = before + job.MostWork
			run := r.Run(ctx, keyOf(seed, job.First+n))
			job.Results[n].Work = r.worked() - before
			for _, side := range search.Sides {
				job.Results[n].Scores = append(job.Results[n].Scores, shrewd.Score(job.Fight, r.seated, side, run.Winner))
			}
		}
		return nil
	})
}

// pair gives an actor's next roll dice that depend only on the run, the actor and how many they have rolled. So
// two plans meet the same luck even once their actions differ, and far fewer runs tell which is better.
func (r *Runner) pair(actor *engine.Combatant) {
	key := r.key
	binary.LittleEndian.PutUint64(key[8:], uint64(actor.Index)<<32|r.rolled[actor.Index]) //nolint:gosec // an index is not negative
	r.rolled[actor.Index]++
	r.dice.Seed(key)
}
