package engine

import (
	"strconv"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/seal"
)

// actRequest is the body of encounter/act and encounter/odds.
type actRequest[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	Encounter Encounter[S, R, C] `json:"encounter"`
	// Action is nil to ask only where the fight stands.
	Action *Order `json:"action,omitzero"`
	dice.Cup

	system *System[S, R, D, C]
}

func (r *actRequest[S, R, D, C]) Faults() rules.Faults {
	_, _, err := r.open()
	return faultsOf(err)
}

func (r *actRequest[S, R, D, C]) Dice() *dice.Cup { return &r.Cup }

func (r *actRequest[S, R, D, C]) Resolve() (rules.Answer, error) {
	p, call, err := r.open()
	if err != nil {
		return nil, err
	}
	if call == nil {
		p.sumUp("No action is taken.")
		return answer(p.report(r.Encounter.Step, r.Seed))
	}
	_, sidesBefore := p.winner()
	p.carry(call)
	if side, sides := p.winner(); sides == 1 && sidesBefore != 1 {
		p.Sayf(r.system.timeRule(), "The fight goes to %s, the only side that can still act.", side)
	} else if sides == 0 && sidesBefore != 0 {
		p.Sayf(r.system.timeRule(), "Nobody is left who can act.")
	}
	return answer(p.report(r.Encounter.Step+1, r.Seed))
}

func (r *actRequest[S, R, D, C]) Odds() (*rules.Odds, error) {
	p, call, err := r.open()
	switch {
	case err != nil:
		return nil, err
	case call == nil:
		return nil, Faultf("/action", "is required")
	case !call.Odds:
		return nil, Faultf("/action/type", "there are no odds for `%s`", call.Name)
	}
	return Single[S, R, D, C]{play: p, move: call.Move, dice: p.handful(&call.Entry, call.Move.Pools(p))}.Odds()
}

// open resumes the fight and takes the action, short of resolving it.
func (r *actRequest[S, R, D, C]) open() (*Play[S, R, D, C], *Call[S, R, D, C], error) {
	p, faults := r.resume()
	if faults != nil {
		return nil, nil, Under("/encounter", faults)
	}
	// Each step has streams of its own, so one seed can serve a whole fight.
	cup := r.Cup
	cup.Seed += ":" + strconv.Itoa(r.Encounter.Step)
	p.Open(cup)
	r.system.Fight.Settle(p)

	if r.Action == nil {
		if len(r.Rolls) > 0 {
			return nil, nil, Faultf("/rolls", "there is no `action` to roll for")
		}
		return p, nil, nil
	}
	call, err := r.call(p)
	if err != nil {
		return nil, nil, err
	}
	return p, call, p.take(call)
}

func (r *actRequest[S, R, D, C]) resume() (*Play[S, R, D, C], rules.Faults) {
	saved := &r.Encounter
	if saved.Format != format || saved.System != r.system.Rulebook.ID {
		return nil, Faultf("/format", "is format %d of %q, not format %d of %q", saved.Format, saved.System, format, r.system.Rulebook.ID)
	}
	in := r.system.newIntake(saved.Rulings, len(saved.Combatants))
	in.list("/combatants", saved.Combatants)
	if faults := in.finish(); faults != nil {
		return nil, faults
	}
	return in.play, r.system.Fight.Resume(in.play, &saved.Clock)
}

// call reads the action and checks it, and its dice, for faults.
func (r *actRequest[S, R, D, C]) call(p *Play[S, R, D, C]) (*Call[S, R, D, C], error) {
	call, faults := p.Bind(r.Action)
	if faults != nil {
		return nil, Under("/action", faults)
	}
	if err := r.system.Fight.Adapt(p, &call); err != nil {
		if faults := faultsOf(err); faults != nil {
			return nil, Under("/action", faults)
		}
		return nil, err
	}
	if faults := castFaults(&call.Entry, call.Actor != nil, call.Target != nil, len(call.Targets) > 0, false); faults != nil {
		return nil, Under("/action", faults)
	}
	p.cast(&call)
	faults = Under("/action", call.Move.Faults(p))
	if faults = append(faults, p.handful(&call.Entry, call.Move.Pools(p)).diceFaults(r.Rolls)...); faults != nil {
		return nil, faults
	}
	return &call, nil
}
