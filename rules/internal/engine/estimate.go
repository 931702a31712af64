package engine

import (
	"context"
	"errors"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/table"
)

// shortTactic is the bytes of parameters past which a tactic has texts that are slow to look for.
const shortTactic = 64

// A pilot is a few runs whose work is counted, to learn what the rest will take.
const (
	pilotRuns = 16
	// pilotAllowance is the work that its runs get, and pilotBudget the most that it may take with the planner's studies.
	pilotAllowance = 25_000_000
	pilotBudget    = 400_000_000
	// leastStudy is less than the work of the odds of any blow that takes a roll.
	leastStudy = 2000
)

// measure works out the contest's bulk.
func (f *contest[S, R, D, C]) measure() {
	game, growth := &f.origin.system.Tactics, 0
	for i, sheet := range f.origin.Everyone {
		f.bulk = max(f.bulk, game.bulk(sheet))
		if game.Growth != nil && f.tactics[i].Type != AutoTactic {
			if call, faults := f.origin.readTactic(sheet, f.tactics[i]); faults == nil {
				growth = max(growth, game.Growth(&call.Entry, len(f.tactics)))
			}
		}
	}
	f.bulk += growth
}

func (f *contest[S, R, D, C]) setUpWork() int {
	return actionWork + (sheetWork+f.bulk/4)*len(f.tactics)
}

// roundWork is the most work in one round of fixed tactics. Each action may be
// refused twice, as the tactic and as the plain attack, and may look at every foe.
func (f *contest[S, R, D, C]) roundWork() int {
	f.measure()
	st, work := f.origin, 0
	for i, sheet := range st.Everyone {
		attack := st.plain(st.system.Tactics.Attack, sheet)
		tactic, faults := st.readTactic(sheet, f.tactics[i])
		if faults != nil {
			tactic = attack
		}
		each := actionWork + 2*refusalWork + combatantWork*len(st.Everyone) + modifierWork*len(tactic.Modifiers) + f.bulk +
			max(tactic.mostDice(), attack.mostDice()) + max(len(encode(tactic.Move.Params()))-shortTactic, 0)/2
		if st.system.Sheets.Look(sheet, st.meant).Position != nil {
			each += 2 * refusalWork * len(st.Everyone)
		}
		work += st.system.Tactics.Actions(sheet) * each
	}
	return work
}

// mostDice returns the most dice that a call could roll, whoever its target.
func (c Call[S, R, D, C]) mostDice() int {
	most := 0
	for _, foe := range c.Everyone {
		c.aimAt(foe)
		count := 0
		for _, pool := range c.sizedHandful().reachable() {
			count += pool.Count
		}
		most = max(most, count)
	}
	return most
}

// bound returns the work of fixed tactics, if every run were to last to its last round.
func (f *contest[S, R, D, C]) bound() cost {
	return cost{perRun: int64(f.roundWork())*int64(f.trials.MaxRounds) + int64(f.setUpWork())}
}

// pilots returns the work of simulating all of the contests, as their pilots show it.
func pilots[S rules.Sheet, R, D, C any](ctx context.Context, fights ...*contest[S, R, D, C]) (total cost, err error) {
	meter := newMeter(ctx, pilotBudget)
	least := 0
	for _, f := range fights {
		least += leastStudy * f.matchups()
	}
	if least > pilotBudget { // plainly too much, so do not begin
		err = table.ErrSpent
	}
	for i := 0; i < len(fights) && err == nil; i++ {
		var work cost
		work, err = fights[i].pilot(&meter, len(fights))
		total = cost{total.once + work.once, total.perRun + work.perRun}
	}
	if errors.Is(err, table.ErrSpent) {
		return total, overBudget("", "the odds that `auto` needs take more than %d units of work, which is enough for about "+
			"100 combatants with three techniques each, over all points. Have fewer of those, or give fixed `tactics`", pilotBudget)
	}
	return total, err
}

// matchups counts the blows that auto must weigh: each technique, and the plain attack, against each foe.
func (f *contest[S, R, D, C]) matchups() (n int) {
	st := f.origin
	for i, sheet := range st.Everyone {
		if f.tactics[i].Type != AutoTactic || !st.system.Sheets.CanAct(sheet) {
			continue
		}
		blows := 1 + len(st.tag(sheet).Techniques)
		for foe := range st.Foes(sheet) {
			n += blows * Bit(st.system.Sheets.CanAct(foe))
		}
	}
	return n
}

// pilot plays a few runs, with dice of their own, and returns the work that they
// show. It has one of so many shares of the allowance. A run that is cut short
// counts as if it had gone on in the same way to its last round.
func (f *contest[S, R, D, C]) pilot(meter *table.Meter, shares int) (cost, error) {
	meter.Spend(readingWork * len(f.tactics))
	f.measure()
	a := f.arena(0)
	began := meter.Work
	a.Meter, a.allowance = meter, began+pilotAllowance/shares
	defer func() { a.Meter, a.allowance = &a.meter, 0 }()

	// The first half fills the planner's memory, and so says little of how much it will have to study later.
	var runs, late float64
	var studied int
	for i := 0; i < pilotRuns && !a.spent() && meter.Err == nil; i++ {
		if i == pilotRuns/2 {
			studied, late = a.planner.studied, runs
		}
		if ending := a.run([32]byte{byte(i)}); a.spent() {
			runs += float64(max(ending.Rounds, 1)) / float64(f.trials.MaxRounds)
		} else {
			runs++
		}
	}
	if meter.Err != nil {
		return cost{}, meter.Err
	}
	if late == 0 {
		studied = a.planner.studied
	}
	played := float64(meter.Work - began - a.planner.studied)
	perRun := played/runs + float64(a.planner.studied-studied)/(runs-late)
	return cost{once: int64(a.planner.studied), perRun: int64(perRun)}, nil
}
