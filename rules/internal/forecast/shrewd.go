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
	// Before is nil unless an action that has had its dice waits for an answer. It is then the fight as that found
	// it, and Conclude carries the action out in a fork of that, so that the orders which are found can decide it.
	Before   *engine.Fight
	Conclude func(*engine.Fight) *engine.Fight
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

// shrewdSides returns those that are in a fight, once each and in its order.
func (s *Simulation) shrewdSides(f *engine.Fight) (sides []int) {
	for _, name := range s.shrewd.Sides {
		if side := f.FindSide(name); side >= 0 { // a balance may have left it with nobody
			sides = append(sides, side)
		}
	}
	slices.Sort(sides)
	return slices.Compact(sides)
}

// planned returns where the runs begin under a plan.
func (s *Simulation) planned(plan shrewd.Plan) *engine.Fight {
	if s.shrewd.Before == nil {
		return plan.Apply(s.origin)
	}
	return s.shrewd.Conclude(plan.Apply(s.shrewd.Before))
}

// from returns the simulation as it is from another origin, in which someone may have come or gone.
func (s *Simulation) from(origin *engine.Fight) *Simulation {
	way := *s
	way.origin, way.tactics = origin, make([]*rules.Order, len(origin.Everyone))
	for i, c := range origin.Everyone {
		way.tactics[i] = s.given(c)
	}
	origin.Sides() // which it keeps, and so must have before runners share it
	return &way
}

// given returns the tactic that the request gives whoever has a combatant's id, or nil.
func (s *Simulation) given(c *engine.Combatant) *rules.Order {
	if own := s.origin.Find(c.ID()); own != nil {
		return s.tactics[own.Index]
	}
	return nil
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
		Fight: s.origin, Begin: func(f *engine.Fight) *engine.Fight { return f }, Aimless: s.plain != nil,
		Allowance: min(searchRuns*int(pilot.perRun), most), Budget: most, RunWork: int(pilot.perRun),
		Fixed:   func(c *engine.Combatant) bool { return s.given(c) != nil && !isAuto(s.given(c)) },
		Settled: s.shrewd.Settled,
	}
	if s.shrewd.Before != nil {
		shareEditions(s.shrewd.Before)
		search.Fight, search.Begin = s.shrewd.Before, s.shrewd.Conclude
	}
	if search.Sides = s.shrewdSides(search.Fight); search.Allowance < fewestSearchRuns*search.RunWork {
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
	ways := make([]*Simulation, len(jobs))
	for i, job := range jobs {
		ways[i] = s.from(job.Fight)
	}
	return s.onAllCores(ctx, len(jobs), func(ctx context.Context, _ int, r *Runner, i int) error {
		job := jobs[i]
		r.simulation, r.paired = ways[i], true
		defer func() { r.paired, r.allowance = false, 0 }()
		for n := range job.Results {
			before := r.worked()
			r.allowance = before + job.MostWork
			run := r.Run(ctx, keyOf(seed, job.First+n))
			job.Results[n].Work = r.worked() - before
			for _, side := range search.Sides {
				job.Results[n].Scores = append(job.Results[n].Scores, shrewd.Score(job.Fight, r.seated, job.Fight.FindSide(search.Fight.SideName(side)), run.Winner))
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
