package engine

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/row"
)

// move is a [Move] whose parameters are an A.
type move[A any, S rules.Sheet, R, D, C any] struct {
	rule   *Rule[A, S, R, D, C]
	params A
}

// ask returns what a function of a rule does, or nothing if the rule lacks it.
func ask[A, P, T any](function func(A, P) T, params A, p P) (answer T) {
	if function != nil {
		answer = function(params, p)
	}
	return answer
}

func (m *move[A, S, R, D, C]) Params() any { return &m.params }

func (m *move[A, S, R, D, C]) Free() bool { return m.rule.Free != nil && m.rule.Free(m.params) }

func (m *move[A, S, R, D, C]) Refuse(p *Play[S, R, D, C]) error {
	return ask(m.rule.Refuse, m.params, p)
}

func (m *move[A, S, R, D, C]) standsFor(p *Play[S, R, D, C]) (Call[S, R, D, C], error) {
	return m.rule.Stands(m.params, p)
}

func (m *move[A, S, R, D, C]) faults(p *Play[S, R, D, C]) rules.Faults {
	return ask(m.rule.Faults, m.params, p)
}

func (m *move[A, S, R, D, C]) pools(p *Play[S, R, D, C]) []dice.Pool {
	return ask(m.rule.Pools, m.params, p)
}

func (m *move[A, S, R, D, C]) resolve(p *Play[S, R, D, C]) { m.rule.Resolve(m.params, p) }

func (m *move[A, S, R, D, C]) aim() row.Aim {
	if m.rule.Aim == nil {
		return 0
	}
	return m.rule.Aim(m.params)
}

func (m *move[A, S, R, D, C]) delay(p *Play[S, R, D, C]) int { return ask(m.rule.Delay, m.params, p) }

func (m *move[A, S, R, D, C]) worth(p *Play[S, R, D, C], chances Chances) float64 {
	return m.rule.Worth(m.params, p, chances)
}
