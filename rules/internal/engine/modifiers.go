package engine

import (
	"cmp"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/table"
)

// Modify adds the action's modifiers for the named roll to a tally.
func (p *Play[S, R, D, C]) Modify(tally *table.Tally, roll string) {
	for i := range p.Modifiers {
		if modifier := &p.Modifiers[i]; modifier.Roll == roll {
			tally.Add(cmp.Or(modifier.Label, "modifier"), modifier.Value)
		}
	}
}

// Modified reports whether the action has a modifier for the named roll.
func (p *Play[S, R, D, C]) Modified(roll string) bool {
	return slices.ContainsFunc(p.Modifiers, func(modifier rules.Modifier) bool { return modifier.Roll == roll })
}

// RollAtLeast rolls the pool and adds its modifiers, down to a floor.
func (p *Play[S, R, D, C]) RollAtLeast(pool dice.Pool, floor int) table.Tally {
	tally := p.Roll(pool)
	p.Modify(&tally, pool.Name)
	tally.AtLeast(floor)
	return tally
}

// AmountOrRoll returns raw damage: a fixed amount or, if that is nil, a roll of
// the pool. The pool's modifiers apply to either.
func (p *Play[S, R, D, C]) AmountOrRoll(amount *int, pool dice.Pool) table.Tally {
	if amount == nil {
		return p.RollAtLeast(pool, 0)
	}
	tally := p.Tally()
	tally.Add("given", *amount)
	p.Modify(&tally, pool.Name)
	tally.AtLeast(0)
	return tally
}
