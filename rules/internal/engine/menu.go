package engine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
	"github.com/referee/referee/rules/internal/seal"
	"github.com/referee/referee/rules/internal/table"
)

// maxOptions is the most that a menu holds, as in openapi.yaml.
const maxOptions = 1000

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
	m := &menu[S, R, D, C]{Stage: st, alone: r.Actor != "", step: r.Encounter.Step}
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

// listOffers fills the menu with what its actor can do, and what anyone can do out of turn.
func (m *menu[S, R, D, C]) listOffers() error {
	var drafts []draft[S, R, D, C]
	fight := &m.system.Fight
	if m.actor != nil && fight.IsUp(&m.idle, m.actor) {
		drafts = m.draft(drafts, m.actor, func(a *Action[S, R, D, C]) bool { return a.forActors() && a.isOpen(m.actor) })
	}
	for _, sheet := range m.inOrder() {
		if m.ours(sheet) && (!m.alone || sheet == m.actor) {
			drafts = m.draft(drafts, sheet, func(a *Action[S, R, D, C]) bool { return a.Is(row.OutOfTurn) })
		}
	}
	if up, _ := fight.Up(&m.idle); up == nil && !m.alone {
		drafts = m.draft(drafts, nil, func(a *Action[S, R, D, C]) bool { return a.Name == waitAction })
	}
	if len(drafts) > maxOptions {
		return overBudget("/targets", "the menu would have %d options, and the limit is %d. Name the combatants that matter in `targets`", len(drafts), maxOptions)
	}
	for _, d := range drafts {
		option := rules.Option{Label: d.label(), Action: d.call.order(d.target, d.Needs == nil), Needs: d.Needs}
		err := m.appraise(&option, d)
		if faultsOf(err) == nil { // a plan can have lost its meaning, as when its technique is gone
			m.options = append(m.options, option)
		}
	}
	return nil
}

// draft is an offer at one target, or at nobody.
type draft[S rules.Sheet, R, D, C any] struct {
	*offer[S, R, D, C]
	target *S
}

func (m *menu[S, R, D, C]) draft(drafts []draft[S, R, D, C], actor *S, wanted func(*Action[S, R, D, C]) bool) []draft[S, R, D, C] {
	offers := m.offers(actor, wanted)
	for i := range offers {
		o := &offers[i]
		for _, target := range m.targets(nil, actor, o.aims) {
			concerned := slices.DeleteFunc(append([]*S{target, o.call.Target, m.Find(o.About)}, o.call.Targets...), func(s *S) bool { return s == nil })
			unseen := slices.ContainsFunc(concerned, func(s *S) bool { return m.Unseen(who(s)) })
			if !unseen && (m.only == nil || slices.ContainsFunc(concerned, func(s *S) bool { return slices.Contains(m.only, s) })) {
				drafts = append(drafts, draft[S, R, D, C]{o, target})
			}
		}
	}
	return drafts
}

func (d draft[S, R, D, C]) label() string {
	switch {
	case d.target == nil:
		return d.Label
	case d.target == d.call.Actor:
		return d.Label + " themselves"
	case d.Joint == "":
		return d.call.Wordf("%s %s", d.Label, who(d.target))
	}
	return d.call.Wordf("%s %s %s", d.Label, d.Joint, who(d.target))
}

// appraise fills in whether an option is allowed, and its odds.
func (m *menu[S, R, D, C]) appraise(option *rules.Option, d draft[S, R, D, C]) error {
	if d.Needs == nil {
		return m.try(option)
	}
	call := d.call
	call.aimAt(d.target)
	return judge(option, m.system.Fight.Admit(&call))
}

// try takes an option's action as act would, and weighs it. It returns any error but a refusal.
func (m *menu[S, R, D, C]) try(option *rules.Option) error {
	if !m.Meter.Spend(readingWork) {
		return m.Meter.Err
	}
	call, err := m.taken(&option.Action, nil)
	if err != nil {
		return judge(option, err)
	}
	if _, round := m.system.Fight.Up(&m.idle); !call.Odds || round >= maxRound || m.step >= maxStep {
		err = m.dryRun(&option.Action, m.step)
	}
	switch {
	case err != nil || m.Watched:
	case call.Odds:
		var weights *scale
		if weights, option.Rolls, err = call.weigh(true); err == nil {
			option.Odds = &rules.Prospect{Outcomes: weights.chances(), Victims: weights.victimList()}
		}
	default:
		option.Rolls = call.sizedHandful().reachable()
	}
	return judge(option, err)
}

// judge marks an option as allowed or refused, and returns any other error.
func judge(option *rules.Option, err error) error {
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused {
		option.Refusal, option.Rolls = refusal, nil
		return nil
	}
	option.Allowed = err == nil
	return err
}

// listAnswers fills the menu with a declared action, and each way of meeting it that is open.
func (m *menu[S, R, D, C]) listAnswers(order rules.Order) error {
	itself := rules.Option{Label: "As declared", Action: order}
	if err := m.try(&itself); err != nil {
		return err
	}
	if call, faults := m.Bind(&order); faults == nil && call.Actor != nil {
		if m.actor = call.Actor; !m.ours(m.actor) && itself.Refusal != nil { // its words are about another side's sheet
			itself.Refusal.Detail = "The rules forbid this."
		}
	}
	m.options = append(m.options, itself)
	if m.system.Fight.Answers == nil || !itself.Allowed {
		return nil
	}
	call, err := m.call(&order)
	if err != nil {
		return err
	}
	for _, answer := range m.system.Fight.Answers(call, order) {
		option := rules.Option{Label: answer.Label, Action: answer.Order, By: m.id(answer.By)}
		if !m.ours(answer.By) {
			continue
		}
		if err := m.try(&option); err != nil {
			return err
		}
		if option.Allowed {
			m.options = append(m.options, option)
		}
	}
	return nil
}

// suggest returns the index of the option that auto would take, or nil.
func (m *menu[S, R, D, C]) suggest() *int {
	chosen := rules.Order{Type: waitAction}
	if m.actor != nil {
		if !m.system.Fight.IsUp(&m.idle, m.actor) {
			return nil
		}
		chosen = newPlanner(m.Stage).order(m.actor)
	}
	for i, option := range m.options {
		if order := option.Action; option.Allowed && option.Needs == nil && order.Type == chosen.Type && order.Actor == chosen.Actor &&
			order.Target == chosen.Target && slices.Equal(order.Targets, chosen.Targets) && (m.actor == nil || bytes.Equal(order.Params, chosen.Params)) {
			return &i
		}
	}
	return nil
}
