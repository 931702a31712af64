package engine

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/table"
)

// Victims returns the targets of an action that takes one or several.
func (p *Play[S, R, D, C]) Victims() []*S {
	if p.Target != nil {
		return []*S{p.Target}
	}
	return p.Targets
}

// OnlyAll is [table.Table.Only], for a list of sheets.
func (st *Stage[S, R, D, C]) OnlyAll(owners []*S) *table.Table {
	for _, owner := range owners {
		st.Only(who(owner))
	}
	return &st.Table
}

// FeltByAll is [table.Table.Felt], for a passage that tells the sum of several victims' damage.
func (st *Stage[S, R, D, C]) FeltByAll(victims []*S) *table.Table {
	for _, victim := range victims {
		st.Felt(who(victim))
	}
	return &st.Table
}

// SumUpBlows concludes an action that has struck several, in place of a sentence on each.
func (p *Play[S, R, D, C]) SumUpBlows() {
	if len(p.Targets) > 1 {
		p.FeltByAll(p.Targets).Concludef(rules.Done, "%d targets take %d damage in all.", len(p.Targets), p.Damage)
		p.Else().Concludef(rules.Done, "A blow strikes several.")
	}
}
