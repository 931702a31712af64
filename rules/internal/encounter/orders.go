package encounter

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/auto"
	"github.com/referee/referee/rules/internal/choice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/question"
)

// meet has the standing orders of those who would not be asked meet a call that is allowed.
func (e *Encounter) meet(call *engine.Call) {
	if !e.Guessing {
		e.metBy(call, func(c *engine.Combatant, topic *choice.Topic) bool { return !question.IsAsked(c, topic) })
	}
}

// metBy is [auto.Player.Meet]. It is never cut short, so that what an action does cannot turn on how much work came before it.
func (e *Encounter) metBy(call *engine.Call, decides func(*engine.Combatant, *choice.Topic) bool) string {
	if !e.AnyOrders() {
		return ""
	}
	meter := e.Meter()
	defer func(limit int) { meter.Limit = limit }(meter.Limit)
	meter.Limit = 0
	return auto.New(e.Fight).Meet(call, decides)
}

// answerByOrders returns what a combatant's orders say to their question, and whether that is more than to decline.
func (e *Encounter) answerByOrders(q *question.Question) (rules.Order, bool) {
	if q.Topic.Meets != nil {
		if call := e.waiting(); call.Allow() == nil {
			if said := e.metBy(call, func(c *engine.Combatant, topic *choice.Topic) bool { return c.ID() == q.ID && topic == q.Topic }); said != "" {
				return question.Saying(q, said), true
			}
		}
	}
	return rules.Order{Type: engine.AnswerAction, Actor: q.ID}, false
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
