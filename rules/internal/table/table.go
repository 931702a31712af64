// Package table is where a rule rolls its dice and shows its working.
//
// A rule is written once, against a [Table], and serves three purposes:
//
//   - [Table.Open] resolves it with real dice and records every event;
//   - [Table.OpenQuick] plays it with quick dice and records nothing;
//   - [Table.Explore] runs it once for each way the dice can fall.
package table

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/dist"
	"github.com/referee/referee/rules/internal/fair"
)

// Table holds the dice and the record of one resolution.
type Table struct {
	Verdict
	Company
	// Meter counts the work done at this table. It must be set to explore, or to roll quick dice.
	Meter *Meter

	recording bool
	record    *record
	next      reach // of the passage to come
	cup       dice.Cup
	reached   []string // the thrown rolls that were used or, in exploring, all that were
	quick     *fair.Stream
	tree      *tree
	pools     map[[2]int]dist.Dist // those explored so far, by count and sides
	refusal   rules.Refusal        // the one that quick play reuses
}

// Verdict is what an action came to.
type Verdict struct {
	Outcome rules.Outcome
	// Harmful is whether the action reports a Damage, even of 0.
	Harmful bool
	Damage  int
	// Dropped is whether that damage took a victim with something left to 0.
	Dropped bool
	// Blows lists all that the action did to anyone, reported or not. Quick play keeps none.
	Blows []Blow
}

// Blow is damage that got past a victim's Defense.
type Blow struct {
	Victim         rules.Sheet
	Damage, Soaked int
	// Dropped marks a blow that took the last of the victim's pool.
	Dropped bool
	// Excess marks one whose size the victim's sheet does not show afterwards.
	Excess bool
}

// Open begins a resolution that rolls from cup and is recorded.
func (t *Table) Open(cup dice.Cup) {
	t.OpenSilent(cup)
	if t.recording, t.next = true, (reach{}); t.record == nil {
		t.record = records.Get().(*record) //nolint:forcetypeassert // the pool holds nothing else
	}
	t.record.reset()
	t.begin()
}

// OpenSilent begins a resolution that rolls from cup, and keeps only its verdict.
func (t *Table) OpenSilent(cup dice.Cup) {
	t.Reset()
	t.cup, t.recording, t.reached = cup, false, t.reached[:0]
}

// OpenQuick makes the table roll from stream.
func (t *Table) OpenQuick(stream *fair.Stream) { t.quick = stream }

// Reset forgets the verdict.
func (v *Verdict) Reset() { *v = Verdict{Blows: v.Blows[:0]} }

// Recording reports whether events are kept, for those that are costly to build.
func (t *Table) Recording() bool { return t.recording }

// Quick reports whether the dice are quick ones, which have no use for a roll's name.
func (t *Table) Quick() bool { return t.quick != nil }

// Reached reports whether a thrown roll was used, or whether exploring met a roll.
func (t *Table) Reached(name string) bool { return slices.Contains(t.reached, name) }

// Unused returns the names of the thrown rolls that were never reached, sorted.
func (t *Table) Unused() []string {
	var unused []string
	for name := range t.cup.Rolls {
		if !t.Reached(name) {
			unused = append(unused, name)
		}
	}
	slices.Sort(unused)
	return unused
}

// Roll starts a tally with a roll of the pool.
func (t *Table) Roll(pool dice.Pool) Tally {
	if t.quick != nil {
		t.Meter.Work += pool.Count
		return Tally{rolled: t.quick.Sum(pool.Count, pool.Sides)}
	}
	if t.tree != nil {
		if (t.tree.settled || t.tree.atEdge()) && !t.Reached(pool.Name) {
			t.reached = append(t.reached, pool.Name)
		}
		return Tally{rolled: t.branch(pool)}
	}
	roll := t.cup.Roll(pool)
	if roll.Source == dice.Supplied {
		t.reached = append(t.reached, pool.Name)
	}
	tally := t.Tally()
	if tally.rolled = roll.Sum; t.recording {
		tally.working.roll = new(roll)
	}
	return tally
}

// Tally starts a tally without dice.
func (t *Table) Tally() Tally {
	if t.recording {
		return Tally{working: t.record.newWorking(t)}
	}
	return Tally{}
}

// Land notes a blow, and returns it.
func (t *Table) Land(blow Blow) Blow {
	if t.quick == nil {
		t.Blows = append(t.Blows, blow)
	}
	return blow
}

// Hurt adds a blow to the damage that the action reports.
func (t *Table) Hurt(blow Blow) {
	t.Harmful = true
	t.Damage += blow.Damage
	t.Dropped = t.Dropped || blow.Dropped
}

// Refusef returns a refusal, whose detail is formatted as by [Table.Sayf].
// Quick play has no use for the detail, and its refusal is valid only until the next.
func (t *Table) Refusef(code rules.Code, rule, format string, args ...any) error {
	if t.quick != nil {
		t.refusal.Code = code
		return &t.refusal
	}
	return &rules.Refusal{Code: code, Rule: rule, Detail: t.Wordf(format, args...)}
}
