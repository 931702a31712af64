package question

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/choice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/field"
)

// Answer is one that a menu offers.
type Answer struct {
	Label string
	Order rules.Order
	// Needs names what Order still lacks.
	Needs []string
	// Standing marks the one that comes to the same as saying nothing.
	Standing bool
	// Fires is the action that it fires, or nil. Concerns lists those whom that is aimed at, of whom any may be nil.
	Fires    *engine.Offered
	Concerns []*engine.Combatant
}

// Answers lists what can be said to the question, which is about the call of a declared order.
func (q *Question) Answers(call *engine.Call, declared *rules.Order) (answers []Answer) {
	declining := Answer{Label: q.Topic.Decline, Order: rules.Order{Type: engine.AnswerAction, Actor: q.ID}, Standing: true}
	switch {
	case q.Max != nil:
		return q.amounts(call.Fight.Find(q.ID), declining)
	case q.Topic.AfterDice():
		for _, option := range q.Options {
			answers = append(answers, Answer{Label: option.Label, Order: Saying(q.ID, q.Topic, option.Value), Standing: option.Value == q.Chosen.Text})
		}
		return answers
	case q.Topic.Meets == nil:
		return append([]Answer{declining}, q.firings(call)...)
	}
	answers = []Answer{declining}
	for _, response := range q.responses(call, declared) {
		answers = append(answers, Answer{Label: response.Label, Order: Saying(q.ID, q.Topic, response.Answer)})
	}
	return answers
}

// Saying returns someone's answer that gives a topic's first member a value.
func Saying[T int | string](id string, topic *choice.Topic, value T) rules.Order {
	return rules.Order{Type: engine.AnswerAction, Actor: id, Params: field.Encode(map[string]T{topic.Members[0]: value})}
}

func (q *Question) responses(call *engine.Call, declared *rules.Order) []engine.Response {
	return slices.DeleteFunc(responses(call, declared), func(r engine.Response) bool { return r.By != q.ID || r.Topic != q.Topic })
}

// amounts lists paying nothing, enough to stay up, all, any other amount and, if it is none of the first three, the standing order.
func (q *Question) amounts(who *engine.Combatant, declining Answer) (answers []Answer) {
	verb, standing := strings.ToUpper(q.Topic.Verb[:1])+q.Topic.Verb[1:], int(q.Chosen.Number)
	add := func(amount int, label string) {
		answers = append(answers, Answer{Label: verb + " " + label, Order: Saying(q.ID, q.Topic, amount), Standing: amount == standing})
	}
	add(0, "none")
	switch enough := q.Damage - who.FirstPool().Value + 1; {
	case enough == *q.Max:
		add(enough, fmt.Sprintf("all %d, just enough to stay up", enough))
	case enough > 0 && enough < *q.Max:
		add(enough, fmt.Sprintf("%d, enough to stay up", enough))
		fallthrough
	default:
		add(*q.Max, fmt.Sprintf("all %d", *q.Max))
	}
	listed := slices.ContainsFunc(answers, func(a Answer) bool { return a.Standing })
	answers = append(answers, Answer{Label: verb + " another amount", Order: declining.Order, Needs: q.Topic.Members})
	if declining.Label = fmt.Sprintf("Keep to the standing order, of %d", standing); !listed {
		answers = append(answers, declining)
	}
	return answers
}

// firings lists each action that can be fired, at what it was prepared for, and at whomever else it makes sense against.
func (q *Question) firings(call *engine.Call) (answers []Answer) {
	f := call.Fight
	for _, o := range held(f, f.Find(q.ID), q.Topic) {
		stored, targets := append([]*engine.Combatant{o.Call.Target}, o.Call.Targets...), []*engine.Combatant(nil)
		if !o.Aims.Has(action.Foes) { // as with no target it would go for the actor
			targets = f.AppendTargets(nil, o.Call.Actor, o.Aims)
		}
		if o.Aims.Has(action.Foes) || o.Call.Aimed() && o.Call.Is(action.Hostile) {
			for _, foe := range f.AppendTargets([]*engine.Combatant{call.Taker()}, o.Call.Actor, action.Foes) {
				if !slices.Contains(stored, foe) && !slices.Contains(targets, foe) {
					targets = append(targets, foe)
				}
			}
		}
		for _, target := range targets {
			answer := Answer{Label: o.Label, Order: o.Call.Order(nil, true), Fires: &o, Concerns: stored}
			if answer.Order.Type = engine.AnswerAction; len(field.Members(answer.Order.Params)) == 0 {
				answer.Order = Saying(q.ID, q.Topic, 0)
			}
			if target != nil {
				answer.Label, answer.Concerns = f.Wordf("%s %s %s", o.Label, o.Joint, target.Sheet), []*engine.Combatant{target}
				answer.Order.Target = target.ID()
			}
			answers = append(answers, answer)
		}
	}
	return answers
}
