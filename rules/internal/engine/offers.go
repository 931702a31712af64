package engine

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
)

// offer is one form of an action that an actor might take, at no target as yet.
type offer[S rules.Sheet, R, D, C any] struct {
	Offer[Move[S, R, D, C]]
	// call is expanded, unless that fails.
	call Call[S, R, D, C]
	aims row.Aim
}

// offers lists an actor's techniques, and then the other actions for which wanted is true.
func (st *Stage[S, R, D, C]) offers(actor *S, wanted func(*Action[S, R, D, C]) bool) []offer[S, R, D, C] {
	var offers []offer[S, R, D, C]
	asked := &Play[S, R, D, C]{Stage: st, Actor: actor}
	for _, techniques := range []bool{true, false} {
		for _, action := range st.system.Actions {
			if (action.Name == useAction) != techniques || !wanted(action) {
				continue
			}
			for _, form := range action.offers(asked) {
				o := offer[S, R, D, C]{Offer: form, call: st.newCall(action, form.Params, actor)}
				_ = o.call.expand() // whoever takes it meets the same error
				o.aims = o.call.aims()
				offers = append(offers, o)
			}
		}
	}
	st.Meter.Spend(readingWork * len(offers))
	return offers
}

// targets appends those at whom an actor might aim, with nil for nobody.
func (st *Stage[S, R, D, C]) targets(targets []*S, actor *S, aims row.Aim) []*S {
	if aims.Has(row.Nobody) {
		targets = append(targets, nil)
	}
	if aims.Has(row.Partner) {
		if partner := st.Find(st.tag(actor).Partner); partner != nil {
			targets = append(targets, partner)
		}
	}
	if !aims.Has(row.Foes | row.Friends | row.Oneself) {
		return targets
	}
	own := st.sideOf(actor)
	for i, side := range st.sideNumbers() {
		sheet, is := st.Everyone[i], row.Foes
		if sheet == actor {
			is = row.Oneself
		} else if side == own {
			is = row.Friends
		}
		if aims.Has(is) && !st.system.Sheets.IsDead(sheet) {
			targets = append(targets, sheet)
		}
	}
	return targets
}
