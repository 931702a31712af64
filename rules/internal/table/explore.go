package table

import (
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/dist"
)

// The work of exploring.
const (
	branchWork = 15 // following one branch, besides what the rule does on it
	poolWork   = 50 // for each face of each die of a pool whose distribution is worked out
)

// Explore calls run once for every way the dice that it rolls can fall, until
// it returns false or the meter stops. Within a call, [Table.Chance] gives the
// chance of the dice rolled so far. run must depend on nothing that changes but
// those dice.
//
// A roll branches on its sum. [Table.Test], [Table.Duel], [Table.Sum] and
// [Table.Settle] keep the branches few. Unless it is thorough, it does not
// follow blows that come after the verdict, but reports whether there can be any.
func (t *Table) Explore(thorough bool, run func() bool) (aftermath bool) {
	branches := &tree{thorough: thorough}
	t.reached = t.reached[:0]
	t.explore(branches, run)
	return branches.aftermath
}

func (t *Table) explore(branches *tree, run func() bool) {
	outer := t.tree
	t.tree = branches
	for run() && t.Meter.Spend(branchWork) && branches.next() { //nolint:revive // the condition does the work
	}
	t.tree = outer
}

// Chance returns the probability of the branch being explored.
func (t *Table) Chance() float64 {
	p := 1.0
	for _, fork := range t.tree.path {
		p *= fork.P[fork.taken]
	}
	return p
}

// Test returns test(), which rolls dice to answer a question and changes no
// sheet. The verdict must depend on those dice through the answer alone,
// so that exploring can branch twice instead of once for every roll.
func (t *Table) Test(test func() bool) bool {
	if t.tree == nil {
		return test()
	}
	return t.Sum(1, func(int) int {
		if test() {
			return 1
		}
		return 0
	}) == 1
}

// Sum returns part(0) + ... + part(n-1). The parts roll their own dice and
// change no sheet, so that exploring can weigh each alone, convolve them, and
// branch only on the sum.
func (t *Table) Sum(n int, part func(i int) int) int {
	if t.tree == nil || t.tree.settled {
		sum := 0
		for i := range n {
			sum += part(i)
		}
		return sum
	}
	if t.tree.atEdge() {
		sum := dist.Certain(0)
		for i := range n {
			one := t.weigh(func() int { return part(i) })
			t.Meter.Spend(len(sum.P) * len(one.P) / 4)
			sum = sum.Plus(one)
		}
		t.tree.grow(sum)
	}
	return t.tree.take()
}

// weigh returns the distribution of roll().
func (t *Table) weigh(roll func() int) dist.Dist {
	var d dist.Dist
	t.explore(&tree{}, func() bool {
		value := roll()
		d.Add(value, t.Chance())
		return true
	})
	return d
}

// Duel returns wins(first(), second()). Those two roll their own dice and change
// no sheet, and wins does nothing but compare, so that exploring can weigh each
// side alone rather than run the rule for every pair.
func (t *Table) Duel(first, second func() int, wins func(first, second int) bool) bool {
	if t.tree == nil || t.tree.settled {
		return wins(first(), second())
	}
	if t.tree.atEdge() {
		left, right := t.weigh(first), t.weigh(second)
		t.Meter.Spend(len(left.P) * len(right.P))
		t.tree.grow(left.Against(right, wins))
	}
	return t.tree.take() == 1
}

// Once returns work(), which changes no sheet. Exploring does not repeat it for
// the branches of later rolls, of which a big pool has thousands.
func (t *Table) Once(work func() int) int { return t.Sum(1, func(int) int { return work() }) }

// Settle declares the verdict final, and says whether blows may yet follow it.
// Exploring does not branch on later dice, unless it is to follow those blows.
func (t *Table) Settle(aftermath bool) {
	if t.tree != nil {
		t.tree.aftermath = t.tree.aftermath || aftermath
		t.tree.settled = !aftermath || !t.tree.thorough
	}
}

// tree walks the branches of a resolution depth first, by running it again
// from the start along a path that moves on by one branch each time.
type tree struct {
	path    []fork
	depth   int // how far along the path this run has come
	settled bool

	thorough, aftermath bool
}

// fork is a point where the resolution branches, and the branch being taken.
type fork struct {
	dist.Dist
	taken int
}

func (t *tree) atEdge() bool { return t.depth == len(t.path) }

func (t *tree) grow(d dist.Dist) { t.path = append(t.path, fork{Dist: d}) }

func (t *tree) take() int {
	fork := &t.path[t.depth]
	t.depth++
	return fork.Min + fork.taken
}

// branch returns what the pool comes to on the branch being explored.
func (t *Table) branch(pool dice.Pool) int {
	if t.tree.settled {
		return pool.Count
	}
	if t.tree.atEdge() {
		key := [2]int{pool.Count, pool.Sides}
		if _, ok := t.pools[key]; !ok {
			if t.pools == nil {
				t.pools = map[[2]int]dist.Dist{}
			}
			t.Meter.Spend(poolWork * pool.Count * pool.Sides)
			t.pools[key] = dist.Pool(pool.Count, pool.Sides)
		}
		t.tree.grow(t.pools[key])
	}
	return t.tree.take()
}

// next moves the path to the next branch, and reports whether there is one.
func (t *tree) next() bool {
	t.depth, t.settled = 0, false
	for len(t.path) > 0 {
		last := &t.path[len(t.path)-1]
		if last.taken++; last.taken < len(last.P) {
			return true
		}
		t.path = t.path[:len(t.path)-1]
	}
	return false
}
