package engine

import (
	"cmp"

	"github.com/go-json-experiment/json"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/row"
)

// Entry is what the table says about an action.
type Entry = row.Entry

// castFaults checks that the roles that were given are the action's, and include all that it needs.
func castFaults(e *Entry, actor, target, targets, combatants bool) rules.Faults {
	var faults rules.Faults
	for _, role := range []struct {
		pointer      string
		given        bool
		needs, takes row.Cast
	}{
		{"/actor", actor, row.Actor, row.Actor},
		{"/target", target, row.Target, row.Target | row.MaybeTarget},
		{"/targets", targets, 0, row.Targets},
		{"/combatants", combatants, row.Combatants, row.Combatants},
	} {
		switch {
		case !role.given && e.Cast.Has(role.needs):
			faults = append(faults, Faultf(role.pointer, "is required by `%s`", e.Name)...)
		case role.given && !e.Cast.Has(role.takes):
			faults = append(faults, Faultf(role.pointer, "has no part in `%s`", e.Name)...)
		}
	}
	return faults
}

// Rule is the code of an action whose parameters are an A. Only Resolve is
// required. No function but Resolve may change the play.
type Rule[A any, S rules.Sheet, R, D, C any] struct {
	// Open reports whether an actor who is up could take the action at all.
	Open func(*S) bool
	// Faults lists how the parameters contradict each other or the cast.
	Faults func(A, *Play[S, R, D, C]) rules.Faults
	// Pools gives the size of each pool that varies and can be reached.
	Pools func(A, *Play[S, R, D, C]) []dice.Pool
	// Free reports whether the action, taken on one's turn, costs nothing.
	Free    func(A) bool
	Refuse  func(A, *Play[S, R, D, C]) error
	Resolve func(A, *Play[S, R, D, C])
}

// Move is an action with its parameters.
type Move[S rules.Sheet, R, D, C any] interface {
	// Params returns a pointer to the parameters.
	Params() any
	Faults(*Play[S, R, D, C]) rules.Faults
	Pools(*Play[S, R, D, C]) []dice.Pool
	Free() bool
	Refuse(*Play[S, R, D, C]) error
	Resolve(*Play[S, R, D, C])
}

// Action is one row of a game's table of actions.
type Action[S rules.Sheet, R, D, C any] struct {
	Entry
	open func(*S) bool
	// New returns a move with default parameters.
	New func() Move[S, R, D, C]
	// adopt returns a move with the given parameters, or nil if they are another action's.
	adopt func(params any) Move[S, R, D, C]
}

// Declare joins an entry to its code.
func Declare[A any, S rules.Sheet, R, D, C any](entry Entry, rule Rule[A, S, R, D, C]) *Action[S, R, D, C] {
	entry.Timing = cmp.Or(entry.Timing, rules.Never)
	return &Action[S, R, D, C]{
		Entry: entry,
		open:  rule.Open,
		New:   func() Move[S, R, D, C] { return &move[A, S, R, D, C]{rule: &rule} },
		adopt: func(params any) Move[S, R, D, C] {
			if pointer, ok := params.(*A); ok && pointer != nil {
				params = *pointer
			}
			if params, ok := params.(A); ok {
				return &move[A, S, R, D, C]{rule: &rule, params: params}
			}
			return nil
		},
	}
}

// decode returns a move whose parameters are the members of a JSON object.
func (a *Action[S, R, D, C]) decode(params []byte) (Move[S, R, D, C], rules.Faults) {
	move := a.New()
	if len(params) > 0 {
		if err := json.Unmarshal(params, move.Params()); err != nil {
			return nil, Faultf("", "has unreadable parameters: %v", err)
		}
	}
	return move, nil
}

type move[A any, S rules.Sheet, R, D, C any] struct {
	rule   *Rule[A, S, R, D, C]
	params A
}

func (m *move[A, S, R, D, C]) Params() any { return &m.params }

func (m *move[A, S, R, D, C]) Faults(p *Play[S, R, D, C]) rules.Faults {
	if m.rule.Faults == nil {
		return nil
	}
	return m.rule.Faults(m.params, p)
}

func (m *move[A, S, R, D, C]) Pools(p *Play[S, R, D, C]) []dice.Pool {
	if m.rule.Pools == nil {
		return nil
	}
	return m.rule.Pools(m.params, p)
}

func (m *move[A, S, R, D, C]) Free() bool { return m.rule.Free != nil && m.rule.Free(m.params) }

func (m *move[A, S, R, D, C]) Refuse(p *Play[S, R, D, C]) error {
	if m.rule.Refuse == nil {
		return nil
	}
	return m.rule.Refuse(m.params, p)
}

func (m *move[A, S, R, D, C]) Resolve(p *Play[S, R, D, C]) { m.rule.Resolve(m.params, p) }
