package forecast

import (
	"context"
	"errors"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/record"
)

// budget is the most work that all the runs of one request may take.
const budget = 6_000_000_000

// The work of what is not metered as it happens.
const (
	actionWork    = 76 // resolving an action, unrecorded
	refusalWork   = 10 // asking whether one is refused
	fallbackWork  = 80 // finding that a tactic is, and turning to something else
	combatantWork = 8  // for each combatant, in an action: choosing a target, running the clock
	// shortTactic is the bytes of parameters past which a tactic has texts that are slow to look for.
	shortTactic = 64
	// fewModifiers is how many a technique may have within the work of choosing it.
	fewModifiers = 4
	// idBytes is the bytes of an id that add one to the work of a fallback, which looks combatants up again.
	idBytes = 8
)

// A pilot is a few runs whose work is counted, to learn what the rest will take.
const (
	pilotRuns = 16
	// pilotAllowance is the work that its runs get, and pilotBudget the most that it may take with what auto studies.
	pilotAllowance = 25_000_000
	pilotBudget    = 400_000_000
	// leastStudy is less than the work of the odds of any blow that takes a roll.
	leastStudy = 2000
)

// cost is the work of a simulation: so much to begin, and so much for each run.
type cost struct{ once, perRun int64 }

func (c cost) of(runs int) int64 { return c.once + max(c.perRun, 1)*int64(runs) }

// runsIn returns how many runs fit in so much work.
func (c cost) runsIn(work int64) int { return int(max(work-c.once, 0) / max(c.perRun, 1)) }

// afford refuses a simulation that is over budget, and otherwise gets leave to run it.
// less words what else would make it less work.
func afford(ctx context.Context, c cost, trials *rules.Trials, less string) error {
	if work := c.of(trials.Runs); work > budget {
		return fault.OverBudgetf("/runs", "%d runs of up to %d rounds could take %d units of work, and the budget is %d. "+
			"This fight allows %d runs, or more with %s",
			trials.Runs, trials.MaxRounds, work, int64(budget), c.runsIn(budget), less)
	}
	return engine.Simulating(ctx)
}

// pilotError words the error of a pilot that has passed its budget. less is as for [afford].
func pilotError(err error, less string) error {
	if !errors.Is(err, record.ErrSpent) {
		return err
	}
	return fault.OverBudgetf("", "the odds that `auto` needs take more than the %d units of work that may go into planning the runs. "+
		"Ask with %s", pilotBudget, less)
}

// measureBulk works out the most that sheets' lists add to an action, as they are and as tactics may grow them.
func (s *Simulation) measureBulk() {
	growthOf, growth := s.origin.Game.Tactics.Growth, 0
	for _, c := range s.origin.Everyone {
		s.bulk = max(s.bulk, c.Bulk())
		if growthOf != nil && !isAuto(s.tactic(c)) {
			if call, faults := s.origin.ReadTactic(c, s.tactic(c)); faults == nil {
				growth = max(growth, growthOf(&call.Info, len(s.tactics)))
			}
		}
	}
	s.bulk += growth
}

func (s *Simulation) setUpWork() int { return actionWork + (engine.SheetWork+s.bulk/4)*len(s.tactics) }

// RoundWork returns the most work in one round of fixed tactics. Each action may
// be refused twice, as the tactic and as the plain attack, and may look at every foe.
func (s *Simulation) RoundWork() int {
	s.measureBulk()
	f, work := s.origin, 0
	for _, c := range f.Everyone {
		attack := new(f.Plain(f.Game.Tactics.Attack, c))
		tactic, faults := f.ReadTactic(c, s.tactic(c))
		if faults != nil {
			tactic = attack
		}
		each := actionWork + 2*refusalWork + combatantWork*len(f.Everyone) + s.bulk + max(mostDice(*tactic), mostDice(*attack)) + tacticWork(tactic)
		if c.Placed() {
			each += 2 * refusalWork * len(f.Everyone)
		}
		work += f.Game.Time.Actions(c) * each
	}
	return work
}

// tacticWork returns what a tactic's modifiers and texts add to each try of it.
func tacticWork(tactic *engine.Call) int {
	return engine.ModifierWork*len(tactic.Modifiers) + max(len(field.Encode(tactic.Params))-shortTactic, 0)/2
}

// mostDice returns the most dice that a call could roll, whoever its target.
func mostDice(call engine.Call) (most int) {
	for _, foe := range call.Fight.Everyone {
		call.AimAt(foe)
		count := 0
		for _, pool := range call.Dice().Known() {
			count += pool.Count
		}
		most = max(most, count)
	}
	return most
}

// estimate returns the work of a simulation. Fixed tactics count as if every run were
// to last to its last round. Refusals can make them several times that, so a large one has a pilot too.
func (s *Simulation) estimate(ctx context.Context) (cost, error) {
	if s.origin.Inventive || s.origin.AnyOrders() || slices.ContainsFunc(s.origin.Everyone, func(c *engine.Combatant) bool { return isAuto(s.tactic(c)) }) {
		return s.pilotAlone(ctx)
	}
	bound := cost{perRun: int64(s.RoundWork())*int64(s.trials.MaxRounds) + int64(s.setUpWork())}
	if bound.of(s.trials.Runs) <= budget/4 {
		return bound, nil
	}
	shown, err := s.pilotAlone(ctx)
	return cost{perRun: max(bound.perRun, shown.perRun)}, err
}

// pilotAlone is [Simulation.pilot] for the only simulation of a request.
func (s *Simulation) pilotAlone(ctx context.Context) (cost, error) {
	return s.pilotWithin(ctx, pilotBudget)
}

// pilotWithin is [Simulation.pilot] with a budget to itself.
func (s *Simulation) pilotWithin(ctx context.Context, most int) (cost, error) {
	meter, err := beginPilots(ctx)
	if meter.Limit = most; err != nil {
		return cost{}, err
	}
	if leastStudy*s.blows() > most { // plainly too much, so do not begin
		return cost{}, record.ErrSpent
	}
	return s.pilot(meter, 1)
}

// beginPilots returns the meter of a request's pilots. They can take seconds, so they
// need leave as its runs do, and hold up no menu.
func beginPilots(ctx context.Context) (*record.Meter, error) {
	return new(engine.NewMeter(ctx, pilotBudget)), engine.Simulating(ctx)
}

// blows counts those that auto must weigh: each technique, and the plain attack, against each foe.
func (s *Simulation) blows() (n int) {
	for _, c := range s.origin.Everyone {
		if !isAuto(s.tactic(c)) || !c.CanAct() {
			continue
		}
		for foe := range s.origin.Foes(c) {
			if foe.CanAct() {
				n += 1 + len(c.Techniques())
			}
		}
	}
	return n
}

// pilot plays a few runs, with dice of their own, and returns the work that they
// show. It has one of so many shares of the allowance. A run that is cut short
// counts as if it had gone on in the same way to its last round.
func (s *Simulation) pilot(meter *record.Meter, shares int) (cost, error) {
	meter.Spend(engine.ReadingWork * len(s.tactics))
	s.measureBulk()
	r, began := s.runner(0), meter.Work
	r.fight.ChargeTo(meter)
	r.allowance = began + pilotAllowance/shares
	defer func() {
		r.fight.ChargeTo(nil)
		r.allowance = 0
	}()

	// The first half of the runs fills auto's memory, so only the second shows how much it goes on studying.
	var runs, earlyRuns float64
	var earlyStudy int
	for i := 0; i < pilotRuns && !r.spent() && meter.Err == nil; i++ {
		if i == pilotRuns/2 {
			earlyStudy, earlyRuns = r.player.Studied, runs
		}
		if run := r.play([32]byte{byte(i)}); r.spent() {
			runs += float64(max(run.Rounds, 1)) / float64(s.trials.MaxRounds)
		} else {
			runs++
		}
	}
	if meter.Err != nil {
		return cost{}, meter.Err
	}
	studied := r.player.Studied
	if earlyRuns == 0 {
		earlyStudy = studied
	}
	perRun := float64(meter.Work-began-studied)/runs + float64(studied-earlyStudy)/(runs-earlyRuns)
	return cost{once: int64(studied), perRun: int64(perRun)}, nil
}
