package engine

import (
	"cmp"
	"context"
	"strconv"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/seal"
)

// actRequest is the body of encounter/act and encounter/odds.
type actRequest[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	Encounter rules.Encounter[S, R, C] `json:"encounter"`
	// Action is nil to ask only where the fight stands.
	Action *rules.Order `json:"action,omitzero"`
	dice.Cup
	Asks
	Decide Decide `json:"decide,omitzero"`

	system *System[S, R, D, C]
}

func (r *actRequest[S, R, D, C]) Dice() *dice.Cup { return &r.Cup }

// open resumes the fight.
func (r *actRequest[S, R, D, C]) open() (*Stage[S, R, D, C], rules.Faults) {
	st, faults := r.system.resume(&r.Encounter)
	switch {
	case faults != nil:
		return nil, faults
	case r.Action == nil && len(r.Rolls) > 0:
		return nil, Faultf("/rolls", "there is no `action` to roll for")
	case r.Action == nil && len(r.Decide) > 0:
		return nil, Faultf("/decide", "there is no `action` to decide about")
	}
	return st, st.watch(r.Audience)
}

// ask takes the action, short of resolving it. Its call is nil if there is none.
func (r *actRequest[S, R, D, C]) ask() (*Call[S, R, D, C], error) {
	st, faults := r.open()
	if faults != nil || r.Action == nil {
		return nil, orNil(faults)
	}
	st.settleQuietly()
	return st.taken(r.Action, r.Rolls)
}

func (r *actRequest[S, R, D, C]) Faults() rules.Faults {
	_, err := r.ask()
	return faultsOf(err)
}

func (r *actRequest[S, R, D, C]) Odds() (*rules.Odds, error) {
	return r.OddsContext(context.Background())
}

func (r *actRequest[S, R, D, C]) OddsContext(ctx context.Context) (*rules.Odds, error) {
	switch call, err := r.ask(); {
	case err != nil:
		return nil, err
	case call == nil:
		return nil, Faultf("/action", "is required")
	case !call.Odds:
		return nil, Faultf("/action/type", "there are no odds for `%s`", call.Name)
	default:
		return call.odds(ctx, r.includes(facts))
	}
}

func (r *actRequest[S, R, D, C]) Resolve() (rules.Answer, error) { return answer(r.resolve()) }

func (r *actRequest[S, R, D, C]) resolve() (*rules.Report[S, R, D, C], error) {
	st, faults := r.open()
	if faults != nil {
		return nil, faults
	}
	step := r.Encounter.Step
	if r.Action == nil {
		st.begin(r.Cup, &r.Asks)
		r.system.Fight.Settle(&st.idle)
		return st.sumUp("No action is taken.", &r.Asks, step, r.Seed)
	}
	result, err := st.act(&entry{*r.Action, r.Rolls, r.Decide}, r.Cup, step, &r.Asks)
	if err != nil {
		return nil, err
	}
	return st.report(result, &r.Asks, step+1, r.Seed), nil
}

// entry is one action of an encounter, with the dice thrown for it and what is decided about it.
type entry struct {
	Action rules.Order            `json:"action"`
	Rolls  map[string]dice.Thrown `json:"rolls,omitzero"`
	Decide Decide                 `json:"decide,omitzero"`
}

// act resolves an entry, as the encounter's action after the given number.
func (st *Stage[S, R, D, C]) act(e *entry, cup dice.Cup, step int, asks *Asks) (result rules.Result[S, R, D], err error) {
	// Each step has streams of its own, so one seed can serve a whole fight.
	cup.Seed, cup.Rolls = cup.Seed+":"+strconv.Itoa(step), e.Rolls
	st.begin(cup, asks)
	st.system.Fight.Settle(&st.idle)
	call, err := st.taken(&e.Action, e.Rolls)
	if err != nil {
		return result, err
	}
	_, before := st.winner()
	if err := call.decide(cup, asks, e.Decide, call.carry); err != nil {
		return result, err
	}
	st.tellWinner(before)
	if err := st.inTime(step + 1); err != nil {
		return result, err
	}
	return st.result(asks)
}

// taken readies a request's "action", checks the dice thrown for it, and takes it.
func (st *Stage[S, R, D, C]) taken(order *rules.Order, rolls map[string]dice.Thrown) (*Call[S, R, D, C], error) {
	call, err := st.call(order)
	if faults := faultsOf(err); faults != nil {
		return nil, Under("/action", faults)
	} else if err != nil {
		return nil, err
	}
	if faults := call.sizedHandful().diceFaults(rolls); faults != nil {
		return nil, faults
	}
	return call, call.take()
}

// tellWinner says so if the fight has just been decided.
func (st *Stage[S, R, D, C]) tellWinner(before standing) {
	side, how := st.winner()
	switch how {
	case before, contested:
	case oneSide:
		if !st.knownSide(side) {
			st.GM()
		}
		st.Sayf(event.FightEnded, st.system.rule(timeRule), nil, "The fight goes to %s, the only side that can still act.", st.sideName(side))
	case noSide:
		st.Sayf(event.FightEnded, st.system.rule(timeRule), nil, "Nobody is left who can act.")
	}
}

// dryRun plays an order on a copy of the fight, as its action after the given
// number, for the limits that only a result can pass.
func (st *Stage[S, R, D, C]) dryRun(order *rules.Order, step int) error {
	st.Meter.Spend(sheetWork * len(st.Everyone))
	fork := st.fork()
	fork.audience, fork.Watched = st.audience, st.Watched
	fork.View(st.Watched)
	call, err := fork.taken(order, nil)
	if err != nil {
		return err
	}
	call.carry()
	return cmp.Or(fork.inTime(step+1), fork.withinLimits())
}
