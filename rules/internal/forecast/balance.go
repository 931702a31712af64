package forecast

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/odds"
	"github.com/referee/referee/rules/internal/opt"
	"github.com/referee/referee/rules/internal/record"
	"github.com/referee/referee/rules/internal/shrewd"
)

const defaultAim = 0.75

// Balance is a simulation with one thing about it varied, to see how one side fares.
type Balance struct {
	base *Simulation
	side string
	variation
	// findings holds, if any side is shrewd, what was found at each of some values that are spread evenly among them all.
	findings []finding
}

// NewBalance returns the balance of a simulation, and the faults of its "side" and "vary".
func NewBalance(base *Simulation, side string, vary *rules.Vary) (*Balance, rules.Faults) {
	varied, faults := newVariation(base.origin, vary)
	if found := base.origin.FindSide(side); found >= 0 {
		side = base.origin.SideName(found)
	}
	return &Balance{base: base, side: side, variation: varied}, append(base.origin.SideFaults("/side", side), fault.Under("/vary", faults)...)
}

// Weigh simulates the fight once for each value, and finds the one whose chance to win
// is nearest the aim, which may be nil. The points share their dice, run for run.
func (b *Balance) Weigh(ctx context.Context, aim *float64) (*rules.Balance, error) {
	trials := b.base.trials
	answer := &rules.Balance{Side: b.side, Aim: opt.Or(aim, defaultAim), Runs: trials.Runs, Seed: trials.Seed, Varied: b.what}
	shareEditions(b.base.origin)
	if err := b.search(ctx); err != nil {
		return nil, err
	}
	work, err := b.estimate(ctx)
	switch {
	case b.base.flexible && isShort(work, err):
		err = b.spread(ctx, answer)
	case err != nil:
		err = pilotError(err, "no `runs`, fewer values to `vary`, or fixed `tactics`")
	default:
		err = b.playAll(ctx, work, answer)
	}
	if err != nil {
		return nil, err
	}
	answer.Best = slices.MinFunc(answer.Points, func(a, b rules.Point) int {
		return cmp.Compare(math.Abs(a.Win-answer.Aim), math.Abs(b.Win-answer.Aim))
	}).Value
	if answer.Warnings = b.base.warnings(); b.findings != nil {
		runs := 0
		for _, found := range b.findings {
			runs += found.runs
		}
		answer.Shrewdness = b.planAt(slices.Index(b.values, answer.Best)).Report(runs)
	}
	return answer, nil
}

// mostSearches is how many of its values a balance finds orders for. Any other has those of the nearest.
const mostSearches = 4

// search finds the orders of any shrewd sides.
func (b *Balance) search(ctx context.Context) error {
	if !b.base.isShrewd() {
		return nil
	}
	for i := range b.values {
		if _, err := b.simulation(i); err != nil { // before any work is spent
			return err
		}
	}
	b.base.varied.id, b.base.varied.path = b.id, b.path
	findings := make([]finding, min(len(b.values), mostSearches))
	for i := range findings {
		// The middle of those that planAt gives it to, or the later of two, as the first of all may be no copies.
		first := func(i int) int { return (i*len(b.values) + len(findings) - 1) / len(findings) }
		s, _ := b.simulation((first(i) + first(i+1)) / 2)
		found, err := s.search(ctx, len(findings))
		if err != nil {
			return err
		}
		findings[i] = found
	}
	b.findings = findings
	return nil
}

// planAt returns the plan of the value with an index. It is of the sheets that were sent, and their copies share it.
func (b *Balance) planAt(i int) shrewd.Plan {
	plan := maps.Clone(b.findings[i*len(b.findings)/len(b.values)].plan)
	maps.DeleteFunc(plan, func(id string, _ []engine.Idea) bool { return b.base.origin.Find(id) == nil })
	return plan
}

// simulation builds that of the value with an index. Each can take megabytes, so none is kept for later.
func (b *Balance) simulation(i int) (*Simulation, error) {
	s := *b.base
	if s.tactics = slices.Clone(s.tactics); b.findings == nil {
		s.origin = s.origin.Fork()
	} else {
		s.origin = b.planAt(i).Apply(s.origin)
	}
	if faults := b.apply(&s, b.values[i]); faults != nil {
		pointer := "/vary"
		if b.listed {
			pointer = fault.Item("/vary/values", i)
		}
		return nil, fault.Newf(pointer, "%s will not do: `%s` %s", b.values[i], strings.TrimPrefix(faults[0].Pointer, "/"), faults[0].Detail)
	}
	return &s, nil
}

// estimate checks every value, and returns the work of all the points, as their
// pilots show it. With no runs given, it stops once the default is over budget.
func (b *Balance) estimate(ctx context.Context) (total cost, err error) {
	meter, err := beginPilots(ctx)
	if err != nil {
		return total, err
	}
	for _, found := range b.findings {
		total.once += found.cost.once
	}
	blows := 0
	for i := range b.values {
		s, err := b.simulation(i)
		if err != nil {
			return total, err
		}
		blows += s.blows()
	}
	if leastStudy*blows > pilotBudget { // plainly too much, so do not begin
		return total, record.ErrSpent
	}
	for i := 0; i < len(b.values) && (!b.base.flexible || !isShort(total, nil)); i++ {
		s, _ := b.simulation(i) // checked above
		work, err := s.pilot(meter, len(b.values))
		if err != nil {
			return total, err
		}
		total = cost{total.once + work.once, total.perRun + work.perRun}
	}
	return total, nil
}

// playAll gives every point all the runs, if their work is within budget.
func (b *Balance) playAll(ctx context.Context, work cost, answer *rules.Balance) error {
	if err := afford(ctx, work, &b.base.trials, "fewer values to `vary`"); err != nil {
		return err
	}
	for i := range b.values {
		s, _ := b.simulation(i) // estimate has checked it
		runs, err := s.runAll(ctx)
		if err != nil {
			return err
		}
		answer.Points = append(answer.Points, b.point(i, s, runs))
	}
	return nil
}

// point returns how the side fared in the runs of the simulation with an index.
func (b *Balance) point(index int, s *Simulation, runs *rules.Simulation) rules.Point {
	point, death := rules.Point{Value: b.values[index], Rounds: runs.Rounds.Mean}, 0.0
	if side := s.origin.FindSide(b.side); side >= 0 { // it may have had no copies
		name := s.origin.SideName(side)
		point.Win, death = runs.Wins[name], runs.Deaths[name]
		for i, side := range s.Sides() {
			if side == name {
				point.Down += runs.Combatants[i].Down
			}
		}
	}
	point.Margin, point.Down = margin(point.Win, runs.Runs), odds.Round(point.Down)
	if runs.Deaths != nil {
		point.Death = &death
	}
	return point
}
