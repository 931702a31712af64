package forecast

import (
	"cmp"
	"context"
	"maps"
	"math"
	"path"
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
	// plans holds that of each value, if any side is shrewd. They are of the sheets that were sent, whose copies share them.
	plans      []shrewd.Plan
	searchRuns int
	searchWork int64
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
	if answer.Warnings = b.base.warnings(); b.plans != nil {
		answer.Shrewdness = b.plans[slices.Index(b.values, answer.Best)].Report(b.searchRuns)
	}
	return answer, nil
}

// mostSearches is how many of its values a balance finds orders for. Any other has those of a neighbour.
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
	b.settle()
	b.base.shrewd.Before = nil // what is varied is as it stands after that
	rising := make([]int, len(b.values))
	for i := range rising {
		rising[i] = i
	}
	slices.SortStableFunc(rising, func(i, j int) int { return cmp.Compare(b.values[i].Number, b.values[j].Number) })
	plans, searches := make([]shrewd.Plan, len(b.values)), min(len(b.values), mostSearches)
	for n := range searches {
		neighbours := rising[n*len(rising)/searches : (n+1)*len(rising)/searches]
		s, _ := b.simulation(neighbours[len(neighbours)/2]) // the later of two, as the first of all may be no copies
		found, err := s.search(ctx, searches)
		if err != nil {
			return err
		}
		maps.DeleteFunc(found.plan, func(id string, _ []engine.Idea) bool { return b.base.origin.Find(id) == nil })
		for _, i := range neighbours {
			plans[i] = found.plan
		}
		b.searchRuns, b.searchWork = b.searchRuns+found.runs, b.searchWork+found.cost.once
	}
	b.plans = plans
	return nil
}

// settle keeps a search from the order that is varied, and from whatever the request decides for a copy's original.
func (b *Balance) settle() {
	settled := b.base.shrewd.Settled
	b.base.shrewd.Settled = func(c *engine.Combatant, idea engine.Idea) bool {
		if b.base.origin.Find(c.ID()) == nil {
			c = b.base.origin.Find(b.id)
		}
		return settled(c, idea) || c.ID() == b.id && b.field == path.Join(idea.Field, idea.Member)
	}
}

// simulation builds that of the value with an index. Each can take megabytes, so none is kept for later.
func (b *Balance) simulation(i int) (*Simulation, error) {
	s := *b.base
	if s.tactics = slices.Clone(s.tactics); b.plans == nil {
		s.origin = s.origin.Fork()
	} else {
		s.origin = b.plans[i].Apply(s.origin)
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
	total.once = b.searchWork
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
