package engine

import (
	"context"
	"runtime"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/fair"
	"github.com/referee/referee/rules/internal/row"
)

// weakest is the targeting that picks the foe with the least left.
const weakest = "weakest"

// arena plays runs of a contest, one after another, on the same sheets.
type arena[S rules.Sheet, R, D, C any] struct {
	*Stage[S, R, D, C]
	fight   *contest[S, R, D, C]
	planner *planner[S, R, D, C]
	tactics []Call[S, R, D, C] // of Everyone; one with no Action is auto
	// attack and pass are the calls to fall back on; call is the one being tried.
	attack, pass, call Call[S, R, D, C]

	dice      fair.Stream
	foes      []*S
	opponents [][]*S // of Everyone
	ending    rules.Ending
	// allowance, if it is not 0, is the work after which a run is cut short, not counting the planner's studies.
	allowance int
	halted    func() error
}

func (f *contest[S, R, D, C]) newArena() *arena[S, R, D, C] {
	st := f.origin.fork()
	a := &arena[S, R, D, C]{Stage: st, fight: f, planner: newPlanner(st), tactics: make([]Call[S, R, D, C], len(st.Everyone))}
	for i, order := range f.tactics {
		if order.Type != AutoTactic {
			a.tactics[i], _ = st.readTactic(st.Everyone[i], order) // the contest has checked it
		}
	}
	for i, side := range st.sideNumbers() {
		if side == i {
			a.opponents = append(a.opponents, slices.Collect(st.Foes(st.Everyone[i])))
		} else {
			a.opponents = append(a.opponents, a.opponents[side])
		}
	}
	a.attack, a.pass = st.plain(st.system.Tactics.Attack, nil), st.plain(st.system.Tactics.Pass, nil)
	a.ending.Entrants = make([]rules.Showing, len(st.Everyone))
	st.OpenQuick(&a.dice)
	st.meter.Pause = func(int) error {
		runtime.Gosched() // let waiting requests go first
		return a.halted()
	}
	return a
}

// Run implements [rules.Arena].
func (a *arena[S, R, D, C]) Run(ctx context.Context, key [32]byte) *rules.Ending {
	a.halted = ctx.Err
	return a.run(key)
}

func (a *arena[S, R, D, C]) run(key [32]byte) *rules.Ending {
	fight, sheets := &a.system.Fight, &a.system.Sheets
	a.dice.Seed(key)
	first := a.setUp()
	a.ending.Rounds = 0
	clear(a.ending.Entrants)
	for each := actionWork + combatantWork*len(a.Everyone) + a.fight.bulk; a.Meter.Spend(each); {
		actor, round := fight.Up(&a.idle)
		round -= first - 1
		if _, how := a.winner(); how != contested || round > a.fight.trials.MaxRounds || a.spent() {
			break
		}
		a.ending.Rounds = round
		a.act(actor)
	}
	a.ending.Winner = a.winnerName()
	for i, sheet := range a.Everyone {
		a.ending.Entrants[i].Dead, a.ending.Entrants[i].Down = sheets.IsDead(sheet), a.isDown(sheet)
	}
	return &a.ending
}

func (a *arena[S, R, D, C]) spent() bool {
	return a.allowance > 0 && a.Meter.Work-a.planner.studied > a.allowance
}

// setUp puts the sheets and the clock back, plays any opening, and returns the round that the run began in.
func (a *arena[S, R, D, C]) setUp() (round int) {
	fight, origin := &a.system.Fight, a.fight.origin
	a.Meter.Spend(a.fight.setUpWork())
	for i, sheet := range a.Everyone {
		*sheet = a.system.Sheets.Complete(origin.Everyone[i])
	}
	if origin.Clock == nil {
		fight.Start(&a.idle)
	} else {
		a.adoptClock(origin.Clock)
	}
	fight.Settle(&a.idle)
	_, round = fight.Up(&a.idle)
	if a.fight.opening != nil {
		if call, err := a.taken(a.fight.opening, nil); err == nil { // the menu has allowed it
			call.carry()
		}
	}
	return round
}

// act has the actor take their tactic or, failing that, attack or pass.
func (a *arena[S, R, D, C]) act(actor *S) {
	i := a.index(actor)
	showing := &a.ending.Entrants[i]
	if a.tactics[i].Action == nil {
		call, target := a.planner.choose(actor)
		if showing.Tries++; a.take(&call, actor, target) == nil {
			a.call.carry()
			return
		}
		showing.Refused++
	} else if foe := a.pick(i); foe != nil {
		if showing.Tries++; a.try(&a.tactics[i], actor, foe) {
			return
		}
		if showing.Refused++; a.try(&a.attack, actor, foe) {
			return
		}
	}
	if !a.try(&a.pass, actor, nil) {
		panic("engine: whoever is up must be able to pass")
	}
}

func (a *arena[S, R, D, C]) take(tactic *Call[S, R, D, C], actor, target *S) error {
	a.call = *tactic
	a.call.Actor = actor
	a.call.aimAt(target)
	return a.call.take()
}

// try plays a tactic at a foe, or at whoever the rules say it must be, and reports whether it could.
func (a *arena[S, R, D, C]) try(tactic *Call[S, R, D, C], actor, foe *S) bool {
	var forced *S
	if tactic.Aim == row.Partner {
		forced = a.Find(a.tag(actor).Partner)
	} else if a.system.Tactics.Forced != nil {
		forced = a.system.Tactics.Forced(&a.idle, actor)
	}
	if forced != nil {
		foe = forced
	}
	if err := a.take(tactic, actor, foe); err != nil && !a.getReady(tactic, actor, foe, err) {
		return false
	}
	a.call.carry()
	return true
}

// getReady turns a tactic that was refused with err into what brings it nearer,
// and reports whether there is such a call. A matter of distance is settled on the nearest foe.
func (a *arena[S, R, D, C]) getReady(tactic *Call[S, R, D, C], actor, foe *S, err error) bool {
	least := a.call.delay(err)
	if tactic.Is(row.Measured) && least > 0 {
		for other := range a.Foes(actor) {
			if !a.system.Sheets.CanAct(other) {
				continue
			}
			err := a.take(tactic, actor, other)
			if err == nil {
				return true
			}
			if delay := a.call.delay(err); delay > 0 && delay < least {
				foe, least = other, delay
			}
		}
		_ = a.take(tactic, actor, foe) // refused again, but at the nearest
	}
	if least == 0 {
		return false
	}
	a.call = a.call.readying()
	return a.call.take() == nil
}

// pick returns the target of the actor with the given index, among the foes who
// can act, or nil. The dice choose between foes that the targeting does not tell apart.
func (a *arena[S, R, D, C]) pick(actor int) *S {
	sheets, foes := &a.system.Sheets, a.foes[:0]
	for _, sheet := range a.opponents[actor] {
		if sheets.CanAct(sheet) {
			foes = append(foes, sheet)
		}
	}
	if a.fight.targeting == weakest && len(foes) > 0 {
		least := sheets.Pool(slices.MinFunc(foes, func(a, b *S) int { return sheets.Pool(a) - sheets.Pool(b) }))
		foes = slices.DeleteFunc(foes, func(foe *S) bool { return sheets.Pool(foe) > least })
	}
	a.foes = foes
	if len(foes) == 0 {
		return nil
	}
	return foes[a.dice.Sum(1, len(foes))-1]
}
