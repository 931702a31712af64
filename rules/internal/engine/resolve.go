package engine

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/seal"
)

// Single is one action outside an encounter, checked and ready.
type Single[S rules.Sheet, R, D, C any] struct {
	play *Play[S, R, D, C]
	move Move[S, R, D, C]
	dice handful
	cup  dice.Cup
	err  error
}

// Single readies the action whose parameters are params. Anything wrong with
// it is returned by the result's methods.
func (sys *System[S, R, D, C]) Single(params any, scene *rules.Scene[S, R], cup dice.Cup) Single[S, R, D, C] {
	for _, action := range sys.Actions {
		if move := action.adopt(params); move != nil {
			return sys.single(action, move, scene, cup)
		}
	}
	return Single[S, R, D, C]{err: Faultf("", "no action was given")}
}

func (sys *System[S, R, D, C]) single(
	action *Action[S, R, D, C], move Move[S, R, D, C], scene *rules.Scene[S, R], cup dice.Cup,
) Single[S, R, D, C] {
	if faults := castFaults(&action.Entry, scene.Actor != nil, scene.Target != nil, len(scene.Targets) > 0, len(scene.Combatants) > 0); faults != nil {
		return Single[S, R, D, C]{err: faults}
	}
	in := sys.newIntake(scene.Rulings, 2+len(scene.Targets)+len(scene.Combatants))
	p := in.play
	p.Actor = in.one(site{"/actor", -1}, scene.Actor)
	p.Target = in.one(site{"/target", -1}, scene.Target)
	p.Targets = in.list("/targets", scene.Targets)
	in.list("/combatants", scene.Combatants)
	p.Modifiers = scene.Modifiers

	single := Single[S, R, D, C]{play: p, move: move, cup: cup, dice: p.handful(&action.Entry, move.Pools(p))}
	faults := append(in.finish(), move.Faults(p)...)
	faults = append(faults, single.dice.modifierFaults(scene.Modifiers)...)
	if faults = append(faults, single.dice.diceFaults(cup.Rolls)...); faults != nil {
		single.err = faults
	} else {
		single.err = move.Refuse(p)
	}
	return single
}

// Resolve rolls the dice.
func (s Single[S, R, D, C]) Resolve() (*rules.Result[S, R, D], error) {
	if s.err != nil {
		return nil, s.err
	}
	p := s.play
	p.Open(s.cup)
	s.move.Resolve(p)
	if err := p.withinLimits(); err != nil {
		return nil, err
	}
	result := p.result(s.cup.Seed)
	result.Actor, result.Target, result.Targets = p.Actor, p.Target, values(p.Targets)
	return &result, nil
}

// result returns what the play came to, without its sheets.
func (p *Play[S, R, D, C]) result(seed string) rules.Result[S, R, D] {
	result := rules.Result[S, R, D]{
		Outcome: p.Outcome, Summary: p.Summary, Details: p.Details,
		Steps: p.Steps(), UnusedRolls: p.Unused(), Rulings: p.Consulted, Seed: seed,
	}
	if p.Harmful {
		result.Damage = new(p.Damage)
	}
	return result
}

// actionRequest is the body of an action's route.
type actionRequest[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	rules.Scene[S, R]
	dice.Cup
	// Params points at the move's parameters, which are the body's other members.
	// The server's reader follows it. The JSON library cannot: see json.go.
	Params any `json:",embed"`

	system *System[S, R, D, C]
	name   string
	action *Action[S, R, D, C] // nil if no route has that name
	move   Move[S, R, D, C]
}

func (sys *System[S, R, D, C]) newActionRequest(name string) rules.ActionRequest {
	r := &actionRequest[S, R, D, C]{system: sys, name: name, Params: new(struct{})}
	if action := sys.action(name); action != nil && action.Route {
		r.action, r.move = action, action.New()
		r.Params = r.move.Params()
	}
	return r
}

func (r *actionRequest[S, R, D, C]) single() Single[S, R, D, C] {
	if r.action == nil {
		return Single[S, R, D, C]{err: Faultf("", "%s has no action `%s`", r.system.Rulebook.Name, r.name)}
	}
	return r.system.single(r.action, r.move, &r.Scene, r.Cup)
}

func (r *actionRequest[S, R, D, C]) Faults() rules.Faults       { return faultsOf(r.single().err) }
func (r *actionRequest[S, R, D, C]) Dice() *dice.Cup            { return &r.Cup }
func (r *actionRequest[S, R, D, C]) Odds() (*rules.Odds, error) { return r.single().Odds() }

func (r *actionRequest[S, R, D, C]) Resolve() (rules.Answer, error) {
	return answer(r.single().Resolve())
}

// answer keeps a nil result from becoming an interface that is not nil.
func answer[A rules.Answer](result A, err error) (rules.Answer, error) {
	if err != nil {
		return nil, err
	}
	return result, nil
}
