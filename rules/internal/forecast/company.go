package forecast

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
)

// member is what a runner keeps of one who is in the fight.
type member struct {
	// fate is theirs among the run's or, for one who has been summoned, is not counted.
	fate *Fate
	plan
	foes []*engine.Combatant
}

// plan is a tactic that has been read.
type plan struct {
	// tactic is nil for auto.
	tactic *engine.Call
	// tryWork is what it adds to a try of it.
	tryWork int
}

// reading is what a tactic is read from: a sheet's techniques are the same for as long as its edition is.
type reading struct {
	order   *rules.Order
	edition uint64
}

// mostPlans bounds those that are kept, as follow-ups can make any number of editions.
const mostPlans = 1 << 10

// adopt readies the runner for runs that begin from the simulation's origin, as that now is.
func (r *Runner) adopt() {
	r.origin, r.seated = r.simulation.origin, nil
	for _, c := range r.origin.Everyone {
		r.seated = append(r.seated, c.Copy())
		r.fallbackWork = max(r.fallbackWork, fallbackWork+len(c.ID())/idBytes)
	}
	r.run.Fates = make([]Fate, len(r.seated))
	r.fight.Reseat(r.seated, r.origin.Everyone)
	r.sideNames = nil
	for _, side := range r.fight.Sides() {
		r.sideNames = append(r.sideNames, r.fight.SideName(side))
	}
}

// muster brings the members up to date, once someone has come, gone or been edited.
func (r *Runner) muster() {
	f, s := r.fight, r.simulation
	r.revision, r.members = f.Revision, slices.Grow(r.members[:0], len(f.Everyone))[:len(f.Everyone)]
	r.actionWork = actionWork + combatantWork*len(f.Everyone) + s.bulk
	r.foes, r.uncounted, r.ordered = r.foes[:0], Fate{}, f.AnyOrders()
	seat := 0
	for i, c := range f.Everyone {
		m, order := &r.members[i], (*rules.Order)(nil)
		if at := slices.Index(r.seated[seat:], c); at >= 0 { // those who are left are in the order in which they began
			seat += at
			m.fate, order = &r.run.Fates[seat], s.tactics[seat]
		} else {
			m.fate = &r.uncounted
		}
		m.plan = r.plan(c, s.tacticOf(c, order))
		if first := f.SideOf(c); first < i {
			m.foes = r.members[first].foes
			continue
		}
		from := len(r.foes)
		r.foes = slices.AppendSeq(r.foes, f.Foes(c))
		m.foes = r.foes[from:]
	}
	for i, c := range f.Everyone {
		if c.Neutral() {
			r.members[i].foes = nil
		}
	}
}

// plan returns a combatant's tactic. If an edit has taken its technique away, that is the plain attack.
func (r *Runner) plan(c *engine.Combatant, order *rules.Order) plan {
	if isAuto(order) {
		return plan{}
	}
	read, known := r.plans[reading{order, c.Edition}]
	if !known {
		if call, faults := r.fight.ReadTactic(c, order); faults == nil {
			read = plan{call, tacticWork(call)}
		} else {
			read = plan{tactic: &r.attack}
		}
		if len(r.plans) == mostPlans {
			clear(r.plans)
		}
		r.plans[reading{order, c.Edition}] = read
	}
	return read
}

// winner returns the side that has won, as it was spelt when the run began, or "".
func (r *Runner) winner() string {
	name := r.fight.WinnerName()
	if name == "" || slices.Contains(r.sideNames, name) {
		return name
	}
	if i := r.fight.Names.Index(r.sideNames, name); i >= 0 {
		return r.sideNames[i]
	}
	return name
}
