// Package question finds who must be asked about an action, words what they are asked, and reads their answers.
//
// It describes no rule. Whoever could meet the action, or fire one of their own, is asked
// before the dice; and whoever its rule offers a choice is asked after them.
package question

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/auto"
	"github.com/referee/referee/rules/internal/choice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/opt"
)

// Question is a topic that is put to one combatant. After the dice it has the whole of the offer, and before them its ID and Topic.
type Question struct{ choice.Offer }

// Same reports whether two questions ask the same of the same combatant, about the same damage.
func Same(a, b Question) bool { return a.ID == b.ID && a.Topic == b.Topic && a.Damage == b.Damage }

// AnyPlayer reports whether anyone in a fight has a player.
func AnyPlayer(f *engine.Fight) bool {
	return slices.ContainsFunc(f.Everyone, func(c *engine.Combatant) bool { return c.Player() != "" })
}

// due reports whether a combatant is to be asked about a topic, and has yet to answer.
func due(c *engine.Combatant, topic *choice.Topic, attempt *rules.Attempt) bool {
	_, decided := attempt.Decide[c.ID()][string(topic.Kind)]
	return IsAsked(c, topic) && !decided && !slices.Contains(attempt.Declined[c.ID()], topic.Kind)
}

// IsAsked reports whether a topic is for a combatant's player to decide, rather than for their standing orders.
func IsAsked(c *engine.Combatant, topic *choice.Topic) bool {
	return c.Player() != "" && !slices.Contains(opt.Or(c.Tag.NeverAsk, nil), topic.Kind)
}

// Before returns the questions that the call of an attempt meets before its dice.
func Before(call *engine.Call, attempt *rules.Attempt) (asked []Question) {
	f := call.Fight
	ask := func(c *engine.Combatant, topic *choice.Topic, can func() bool) {
		if due(c, topic, attempt) && Of(asked, c) == nil && can() {
			asked = append(asked, Question{choice.Offer{Choice: rules.Choice{ID: c.ID()}, Topic: topic}})
		}
	}
	for _, response := range responses(call, &attempt.Action) {
		ask(f.Find(response.By), response.Topic, func() bool {
			_, err := f.Declare(&response.Order, nil)
			return err == nil
		})
	}
	for _, topic := range f.Game.Topics {
		if !fires(f, topic) || !provokes(call) {
			continue
		}
		for _, holder := range f.InOrder() {
			if f.SideOf(holder) != f.SideOf(call.Actor) {
				ask(holder, topic, func() bool { return holder.CanAct() && !holder.Idle() && mayFire(f, holder, topic) })
			}
		}
	}
	return asked
}

// After returns the questions among the choices that an attempt's rules have offered, to those who were in the fight before it.
func After(before *engine.Fight, offers []choice.Offer, attempt *rules.Attempt) (asked []Question) {
	for _, offer := range offers {
		if c := before.Find(offer.ID); c != nil && due(c, offer.Topic, attempt) {
			asked = append(asked, Question{offer})
		}
	}
	return asked
}

// Of returns the question that is put to a combatant, who may be nil, or else nil.
func Of(asked []Question, c *engine.Combatant) *Question {
	if i := slices.IndexFunc(asked, func(q Question) bool { return c != nil && q.ID == c.ID() }); i >= 0 {
		return &asked[i]
	}
	return nil
}

// responses lists the ways to meet a call that anyone is asked about.
func responses(call *engine.Call, order *rules.Order) []engine.Response {
	list := call.Fight.Game.Time.Responses
	if list == nil {
		return nil
	}
	return slices.DeleteFunc(list(call, *order), func(r engine.Response) bool { return r.Topic == nil })
}

// fires reports whether a topic is the firing of an action out of turn.
func fires(f *engine.Fight, topic *choice.Topic) bool {
	a := f.Game.Action(string(topic.Kind))
	return a != nil && a.Is(action.OutOfTurn)
}

// provokes reports whether a call is an action of someone's turn, that other sides can see coming.
func provokes(call *engine.Call) bool {
	return call.Timing == rules.OnTurn && !call.Prepaid && !call.Actor.Unseen() && !call.Actor.Hiding()
}

// mayFire reports whether someone holds anything. One whose orders hold blows for whoever comes is not asked until one could land.
func mayFire(f *engine.Fight, holder *engine.Combatant, topic *choice.Topic) bool {
	offers := held(f, holder, topic)
	if slices.Contains(f.Game.Orders.Holding(f), holder) && !slices.ContainsFunc(offers, func(o engine.Offered) bool { return !o.Call.Is(action.Hostile) }) {
		_, fires := auto.New(f).FiringOrder(holder)
		return fires
	}
	return len(offers) > 0
}

// held lists what someone could fire.
func held(f *engine.Fight, holder *engine.Combatant, topic *choice.Topic) []engine.Offered {
	return f.Offers(holder, func(a *engine.Action) bool { return a.Name == string(topic.Kind) })
}
