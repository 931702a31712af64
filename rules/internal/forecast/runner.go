package forecast

import (
	"context"
	"runtime"
	"slices"

	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/auto"
	"github.com/referee/referee/rules/internal/choice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fair"
)

// weakest is the targeting that picks the foe with the least left.
const weakest = "weakest"

// Runner plays runs of a simulation, one after another, on its own copy of the fight.
type Runner struct {
	fight      *engine.Fight
	simulation *Simulation
	player     *auto.Player
	// origin is the fight whose combatants seated stand for, and sideNames their sides.
	origin    *engine.Fight
	seated    []*engine.Combatant
	sideNames []string
	// members is of Everyone, as they were at the fight's revision.
	members   []member
	revision  int
	plans     map[reading]plan
	foes      []*engine.Combatant // backs those of the members
	uncounted Fate
	// actionWork is the work of an action, and fallbackWork what a refusal adds.
	actionWork, fallbackWork int
	// attack and pass are the calls to fall back on; call is the one being tried.
	attack, pass, call engine.Call

	dice    fair.Stream
	targets []int // those of the actor's who can act, by index
	run     Run
	// allowance, if it is not 0, is the work after which a run is cut short, not counting what auto studies.
	allowance int
	halted    func() error
	// ordered is whether anyone has orders.
	ordered bool

	// paired is set in a search: see [Runner.pair]. key is then that of the run, and rolled counts the actions with dice of each of Everyone.
	paired bool
	key    [32]byte
	rolled [engine.MaxCombatants]uint64
	// junctions is set for advice, whose runs have only a Winner.
	junctions *junctions
}

// Run is how one run ended.
type Run struct {
	// Winner is a side, or empty for a draw.
	Winner string
	Rounds int
	Fates  []Fate // of those who began it
}

// Fate is how one combatant fared in one run.
type Fate struct {
	// The doomed count as dead, and the dead are down too.
	Down, Dead bool
	// Tries counts the times that they tried their tactic, and Refused those that the rules would not allow.
	Tries, Refused int
}

// NewRunner returns a runner, for one goroutine's use.
func (s *Simulation) NewRunner() *Runner {
	f := s.origin.Game.NewFight(len(s.origin.Everyone))
	f.Backstage.CopyRulings(s.origin)
	r := &Runner{fight: f, simulation: s, plans: map[reading]plan{}}
	r.adopt()
	r.player = auto.New(f)
	r.attack, r.pass = f.Plain(f.Game.Tactics.Attack, nil), f.Plain(f.Game.Tactics.Pass, nil)
	f.OpenQuick(&r.dice)
	f.Meter().Pause = func(int) error {
		runtime.Gosched() // let waiting requests go first
		return r.halted()
	}
	return r
}

// Run plays one run, with dice that depend on key alone. It gives up early once
// ctx is done. What it returns is valid until the next.
func (r *Runner) Run(ctx context.Context, key [32]byte) *Run {
	r.halted = ctx.Err
	return r.play(key)
}

func (r *Runner) play(key [32]byte) *Run {
	f := r.fight
	if r.dice.Seed(key); r.paired {
		r.key, r.rolled = key, [engine.MaxCombatants]uint64{}
	}
	if r.junctions != nil {
		r.junctions.begin()
		defer func() { r.junctions.end(r.run.Winner) }()
	}
	first := r.setUp()
	r.run.Rounds = 0
	clear(r.run.Fates)
	for {
		if r.revision != f.Revision {
			r.muster()
		}
		actor, round := f.Up()
		round -= first - 1
		if !f.Meter().Spend(r.actionWork) || (actor == nil || !r.findTargets(actor)) && r.decided() || round > r.simulation.trials.MaxRounds || r.spent() {
			break
		}
		if r.junctions != nil {
			if earlier := r.junctions.merges(r, round); earlier != nil {
				r.run.Winner = earlier.winner
				return &r.run
			}
		}
		switch r.run.Rounds = round; {
		case r.ordered && r.fire():
		case actor != nil:
			r.act(actor)
		default: // all who could act have lost their turns
			f.Game.Time.Wait(f)
			f.Settle()
		}
	}
	r.run.Winner = r.winner()
	for i, c := range r.seated {
		dead := c.IsDead() || c.IsDoomed()
		r.run.Fates[i].Dead, r.run.Fates[i].Down = dead, dead || c.IsDown()
	}
	return &r.run
}

func (r *Runner) decided() bool {
	_, left := r.fight.Winner()
	return left != engine.Contested
}

// worked returns the work of its runs, which does not depend on what auto happened to know already.
func (r *Runner) worked() int { return r.fight.Meter().Work - r.player.Studied }

func (r *Runner) spent() bool { return r.allowance > 0 && r.worked() > r.allowance }

// setUp puts the sheets and the clock back, plays any opening, and returns the round that the run began in.
func (r *Runner) setUp() (round int) {
	f, s := r.fight, r.simulation
	f.Meter().Spend(s.setUpWork())
	if r.origin != s.origin {
		r.adopt()
	}
	f.Reseat(r.seated, s.origin.Everyone)
	if s.origin.Timed {
		f.CopyClock(s.origin)
	} else {
		f.Start()
	}
	f.Settle()
	_, round = f.Up()
	for i := range s.Opening {
		if call, err := f.Declare(&s.Opening[i].Action, nil); err == nil {
			if f.AnyOrders() {
				r.player.Meet(call, func(c *engine.Combatant, topic *choice.Topic) bool {
					return !slices.Contains(s.Opening[i].Declined[c.ID()], topic.Kind)
				})
			}
			call.Carry()
		}
	}
	return round
}

// act has the actor take their tactic or, failing that, attack or pass.
func (r *Runner) act(actor *engine.Combatant) {
	m := &r.members[actor.Index]
	if fate, tactic := m.fate, m.tactic; tactic == nil {
		call, target := r.player.Choose(actor)
		r.fight.Meter().Work += engine.ModifierWork * max(len(call.Modifiers)-fewModifiers, 0)
		if fate.Tries++; r.allow(&call, actor, target) == nil {
			r.carry()
			return
		}
		fate.Refused++
	} else if len(r.targets) > 0 {
		foe := r.pick()
		r.fight.Meter().Work += m.tryWork
		if fate.Tries++; r.try(tactic, actor, foe) {
			return
		}
		if fate.Refused++; r.try(&r.attack, actor, foe) {
			return
		}
	}
	if !r.try(&r.pass, actor, nil) {
		panic("forecast: whoever is up must be able to pass")
	}
}

// fire has the first who is holding an action, and can now take it, do so. It reports whether anyone did.
func (r *Runner) fire() bool {
	for _, holder := range r.fight.Game.Orders.Holding(r.fight) {
		if call, target := r.player.Fire(holder); call != nil && r.allow(call, holder, target) == nil {
			r.carry()
			return true
		}
	}
	return false
}

// anyone has everyone's standing orders decide, as nobody is asked in a simulation.
func anyone(*engine.Combatant, *choice.Topic) bool { return true }

// carry takes the call being tried, which is allowed.
func (r *Runner) carry() {
	if r.ordered {
		r.player.Meet(&r.call, anyone)
	}
	if r.paired && len(r.call.Rolls) > 0 {
		r.pair(r.call.Taker())
	}
	r.call.Carry()
}

// allow makes a tactic at a target the call being tried, and returns any refusal of it.
func (r *Runner) allow(tactic *engine.Call, actor, target *engine.Combatant) error {
	r.call = *tactic
	r.call.Actor = actor
	if r.call.Aim.Has(action.AllFoes) {
		r.call.AimAtAll()
	} else {
		r.call.AimAt(target)
	}
	return r.call.Allow()
}

// findTargets lists the foes of one who is up who can act, and reports whether there are any.
func (r *Runner) findTargets(actor *engine.Combatant) bool {
	targets := r.targets[:0]
	for _, foe := range r.members[actor.Index].foes {
		if foe.CanAct() {
			targets = append(targets, foe.Index)
		}
	}
	r.targets = targets
	return len(targets) > 0
}

// pick returns one of the targets. The dice choose between those that the targeting does not tell apart.
func (r *Runner) pick() *engine.Combatant {
	targets, everyone := r.targets, r.fight.Everyone
	if r.simulation.targeting == weakest {
		least := everyone[slices.MinFunc(targets, func(a, b int) int { return everyone[a].Pool() - everyone[b].Pool() })].Pool()
		targets = slices.DeleteFunc(targets, func(foe int) bool { return everyone[foe].Pool() > least })
	}
	return everyone[targets[r.dice.Sum(1, len(targets))-1]]
}
