package engine

import (
	"context"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/seal"
)

// single readies and takes one action outside an encounter. It returns the
// call, and the sheets of the scene's roles.
func (sys *System[S, R, D, C]) single(
	action *Action[S, R, D, C], move Move[S, R, D, C], scene *rules.Scene[S, R], rolls map[string]dice.Thrown, audience string,
) (*Call[S, R, D, C], Play[S, R, D, C], error) {
	in := sys.newIntake(scene.Rulings, 2+len(scene.Targets)+len(scene.Combatants))
	call := in.stage.newCall(action, move, in.one(site{"/actor", -1}, scene.Actor))
	call.Target = in.one(site{"/target", -1}, scene.Target)
	call.Targets = in.list("/targets", scene.Targets)
	call.Modifiers = scene.Modifiers
	in.list("/combatants", scene.Combatants)
	roles, combatants := call.Play, len(scene.Combatants) > 0
	if faults := call.castFaults(combatants); faults != nil {
		return nil, roles, faults
	}

	faults := append(in.finish(), call.watch(audience)...)
	if faults != nil && action.stands { // its technique may be what is at fault
		return nil, roles, faults
	}
	faults = append(faults, faultsOf(call.ready(combatants, call.mustStandAlone))...)
	if !call.stands && call.Route && call.castFaults(combatants) == nil {
		faults = append(faults, call.sizedHandful().diceFaults(rolls)...)
	}
	if faults != nil {
		return nil, roles, faults
	}
	return &call, roles, call.take()
}

// mustStandAlone checks that a technique's action can be resolved outside an encounter.
func (c *Call[S, R, D, C]) mustStandAlone() error {
	if c.Route {
		return nil
	}
	return Faultf("/technique", "is `%s`, which exists only in an encounter", c.Name)
}

// actionRequest is the body of an action's route.
type actionRequest[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	rules.Scene[S, R]
	dice.Cup
	Asks
	Decide Decide `json:"decide,omitzero"`

	system *System[S, R, D, C]
	name   string
	action *Action[S, R, D, C] // nil if no route has that name
	move   Move[S, R, D, C]    // its parameters are the body's other members: see json.go
}

func (sys *System[S, R, D, C]) newActionRequest(name string) rules.ActionRequest {
	r := &actionRequest[S, R, D, C]{system: sys, name: name}
	if action := sys.action(name); action != nil && action.Route {
		r.action, r.move = action, action.New()
	}
	return r
}

func (r *actionRequest[S, R, D, C]) open() (*Call[S, R, D, C], Play[S, R, D, C], error) {
	if r.action == nil {
		return nil, Play[S, R, D, C]{}, Faultf("", "%s has no action `%s` outside an encounter", r.system.Rulebook.Name, r.name)
	}
	return r.system.single(r.action, r.move, &r.Scene, r.Rolls, r.Audience)
}

func (r *actionRequest[S, R, D, C]) Dice() *dice.Cup { return &r.Cup }

func (r *actionRequest[S, R, D, C]) Faults() rules.Faults {
	_, _, err := r.open()
	return faultsOf(err)
}

func (r *actionRequest[S, R, D, C]) Resolve() (rules.Answer, error) { return answer(r.resolve()) }

func (r *actionRequest[S, R, D, C]) resolve() (*rules.Result[S, R, D], error) {
	call, roles, err := r.open()
	if err != nil {
		return nil, err
	}
	call.begin(r.Cup, &r.Asks)
	if err := call.decide(r.Cup, &r.Asks, r.Decide, call.Perform); err != nil {
		return nil, err
	}
	call.tellBands()
	result, err := call.result(&r.Asks)
	if err != nil {
		return nil, err
	}
	result.Actor, result.Target, result.Targets, result.Seed = roles.Actor, roles.Target, values(roles.Targets), r.Seed
	if r.includes(board) {
		result.Board = call.board(false)
	}
	return &result, nil
}

func (r *actionRequest[S, R, D, C]) Odds() (*rules.Odds, error) {
	return r.OddsContext(context.Background())
}

func (r *actionRequest[S, R, D, C]) OddsContext(ctx context.Context) (*rules.Odds, error) {
	call, _, err := r.open()
	switch {
	case err != nil:
		return nil, err
	case !call.Odds && call.Technique != nil:
		return nil, Faultf("/technique", "is `%s`, for which there are no odds", call.Name)
	case !call.Odds:
		return nil, Faultf("", "there are no odds for `%s`", call.Name)
	}
	return call.odds(ctx, r.includes(facts))
}

// answer keeps a nil result from becoming an interface that is not nil.
func answer[A rules.Answer](result A, err error) (rules.Answer, error) {
	if err != nil {
		return nil, err
	}
	return result, nil
}
