package encounter

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/auto"
	"github.com/referee/referee/rules/internal/choice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/question"
)

// meet has the standing orders of those who would not be asked meet a call that is allowed. It returns the answer that stands for that, and its topic, or nil.
func (e *Encounter) meet(call *engine.Call) (rules.Order, *choice.Topic) {
	return e.metBy(call, func(c *engine.Combatant, topic *choice.Topic) bool { return !question.IsAsked(c, topic) })
}

// metBy is that for those whom decides accepts. It is never cut short, so that what an action does cannot turn on how much work came before it.
func (e *Encounter) metBy(call *engine.Call, decides func(*engine.Combatant, *choice.Topic) bool) (answer rules.Order, topic *choice.Topic) {
	if e.Guessing || !e.AnyOrders() {
		return answer, nil
	}
	meter := e.Meter()
	defer func(limit int) { meter.Limit = limit }(meter.Limit)
	meter.Limit = 0
	met := auto.New(e.Fight).Meet(call, decides)
	if met.Topic == nil {
		return answer, nil
	}
	return question.Saying(met.By, met.Topic, met.Answer), met.Topic
}

// answerByOrders returns what a combatant's orders say to their question, and whether that is more than to decline.
func (e *Encounter) answerByOrders(q *question.Question) (rules.Order, bool) {
	if call := e.waiting(); q.Topic.Meets != nil && call.Allow() == nil {
		if answer, topic := e.metBy(call, func(c *engine.Combatant, topic *choice.Topic) bool { return c.ID() == q.ID && topic == q.Topic }); topic != nil {
			return answer, true
		}
	}
	if slices.Contains(e.Game.Orders.Holding(e.Fight), e.Find(q.ID)) {
		for _, answer := range e.answersTo(q) {
			if answer.Fires == nil || !answer.Fires.Call.Is(action.Hostile) || slices.ContainsFunc(answer.Concerns, spared) {
				continue
			}
			if _, _, err := e.reply(&answer.Order, nil); err == nil {
				return answer.Order, true
			}
		}
	}
	return rules.Order{Type: engine.AnswerAction, Actor: q.ID}, false
}

// spared is true of one whom orders fire nothing at.
func spared(c *engine.Combatant) bool { return c != nil && (!c.CanAct() || c.Unseen()) }

// Foresee is [Encounter.Foresee] for an option. Among the ways to meet an action, each that is not chosen has been declined.
func (m *Menu) Foresee(order *rules.Order) (*engine.Fight, []rules.Attempt) {
	f, opening := m.Encounter.Foresee(order)
	if m.declared && order != nil && !m.answers(order) {
		opening[0].Declined = map[string][]rules.QuestionKind{}
		for _, c := range f.Everyone {
			for _, topic := range f.Game.Topics {
				if question.IsAsked(c, topic) {
					opening[0].Declined[c.ID()] = append(opening[0].Declined[c.ID()], topic.Kind)
				}
			}
		}
	}
	return f, opening
}

// Hint adds to a menu what advice should score besides its whole options, and returns how many that is.
func (m *Menu) Hint(answer *rules.Options) (added int) {
	if m.Pending != nil || m.declared || !m.IsUp(m.Actor) || m.only != nil {
		return 0
	}
	for _, hint := range auto.New(m.Fight).Hints(m.Actor) {
		if m.index(hint.Action) < 0 && len(m.options) < maxOptions && m.try(&hint) == nil && hint.Allowed {
			m.options, added = append(m.options, hint), added+1
		}
	}
	answer.Options = m.options
	return added
}
