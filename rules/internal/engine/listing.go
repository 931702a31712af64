package engine

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
)

// maxOptions is the most that a menu holds, as in openapi.yaml.
const maxOptions = 1000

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
