package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/seal"
	"github.com/referee/referee/rules/internal/table"
)

// menuRequest is the body of encounter/options.
type menuRequest[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	Encounter rules.Encounter[S, R, C] `json:"encounter"`
	Actor     string                   `json:"actor,omitzero"`
	Targets   []string                 `json:"targets,omitzero"`
	Audience  string                   `json:"audience,omitzero"`
	Action    *rules.Order             `json:"action,omitzero"`
	Advise    bool                     `json:"advise,omitzero"`
	Plan      rules.Trials             `json:",embed"`

	system *System[S, R, D, C]
}

// menu is a request's options in the making.
type menu[S rules.Sheet, R, D, C any] struct {
	*Stage[S, R, D, C]
	// actor is whose menu it is, or nil. alone is whether it was asked for by name.
	actor *S
	alone bool
	only  []*S // the targets that were asked for, or nil for any
	step  int

	options []rules.Option
	// weighed holds the odds of the options, so that the suggestion need not work them out again.
	weighed map[subject[S]]*scale
}

func (r *menuRequest[S, R, D, C]) Trials() *rules.Trials { return &r.Plan }

func (r *menuRequest[S, R, D, C]) Faults() rules.Faults {
	_, faults := r.open()
	return faults
}

func (r *menuRequest[S, R, D, C]) open() (*menu[S, R, D, C], rules.Faults) {
	st, faults := r.system.resume(&r.Encounter)
	if faults == nil {
		faults = st.watch(r.Audience)
	}
	if faults != nil {
		return nil, faults
	}
	st.settleQuietly()
	st.View(st.Watched)
	m := &menu[S, R, D, C]{Stage: st, alone: r.Actor != "", step: r.Encounter.Step, weighed: map[subject[S]]*scale{}}
	for i, id := range r.Targets {
		target, unknown := st.Lookup(site{"/targets", i}.String(), id)
		m.only, faults = append(m.only, target), append(faults, unknown...)
	}
	if !m.alone {
		m.actor = st.firstUp(m.ours)
		return m, faults
	}
	actor, unknown := st.Lookup("/actor", r.Actor)
	switch m.actor = actor; {
	case unknown != nil:
		return nil, append(faults, unknown...)
	case !m.ours(actor):
		return nil, append(faults, Faultf("/actor", "is not on the side of the `audience`, who may see only their own menus")...)
	case !r.system.Fight.IsUp(&st.idle, actor) && r.system.Sheets.CanAct(actor):
		st.suppose(actor)
	}
	return m, faults
}

// ours reports whether the menu may tell of what a combatant can do.
func (m *menu[S, R, D, C]) ours(sheet *S) bool { return !m.Watched || m.Party(who(sheet)).Own }

func (r *menuRequest[S, R, D, C]) Options(ctx context.Context) (*rules.Options, error) {
	m, faults := r.open()
	if faults != nil {
		return nil, faults
	}
	m.limit(ctx, requestBudget)
	answer := &rules.Options{}
	var err error
	if r.Action != nil {
		err = m.listAnswers(*r.Action)
	} else if err = m.listOffers(); err == nil && !m.Watched {
		answer.Suggested = m.suggest()
	}
	if err = cmp.Or(m.Meter.Err, err); errors.Is(err, table.ErrSpent) {
		return nil, overBudget("/targets", "the odds of this menu take more than the %d units of work that one request may. "+
			"Name fewer combatants in `targets`", requestBudget)
	} else if err != nil {
		return nil, err
	}
	if answer.Options = m.options; m.actor != nil && !m.Unseen(who(m.actor)) {
		answer.Actor = m.id(m.actor)
	}
	if r.Advise && !m.Watched && m.actor != nil {
		if err := m.advise(ctx, answer, r.Plan); err != nil {
			return nil, err
		}
	}
	return answer, nil
}

// suggest returns the index of the option that auto would take, or nil.
func (m *menu[S, R, D, C]) suggest() *int {
	chosen := rules.Order{Type: waitAction}
	if m.actor != nil {
		if !m.system.Fight.IsUp(&m.idle, m.actor) {
			return nil
		}
		planner := newPlanner(m.Stage)
		planner.weighed = m.weighed
		chosen = planner.order(m.actor)
	}
	for i, option := range m.options {
		if order := option.Action; option.Allowed && option.Needs == nil && order.Type == chosen.Type && order.Actor == chosen.Actor &&
			order.Target == chosen.Target && slices.Equal(order.Targets, chosen.Targets) && (m.actor == nil || bytes.Equal(order.Params, chosen.Params)) {
			return &i
		}
	}
	return nil
}
