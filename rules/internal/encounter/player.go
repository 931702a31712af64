package encounter

import (
	"bytes"
	"errors"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/names"
	"github.com/referee/referee/rules/internal/question"
)

// ReceiveFrom has the encounter take its orders as a player's, if there is one, and makes their side the audience.
func (e *Encounter) ReceiveFrom(sender rules.Sender, audience string) rules.Faults {
	if sender.As == "" {
		if sender.May != nil {
			return fault.Newf("/may", "is only for a request that has `as`")
		}
		return e.Watch(audience)
	}
	// As with sides, an exact match comes before one in another case.
	e.sender = sender
	if !slices.ContainsFunc(e.Everyone, e.plays) {
		if i := slices.IndexFunc(e.Everyone, func(c *engine.Combatant) bool { return c.Player() != "" && names.Same(c.Player(), sender.As) }); i >= 0 {
			e.sender.As = e.Everyone[i].Player()
		}
	}
	own := slices.DeleteFunc(append(e.awaited(), e.Everyone...), func(c *engine.Combatant) bool { return !e.plays(c) })
	if len(own) == 0 {
		return fault.Newf("/as", "no sheet is `played_by` %.100q", sender.As)
	}
	if audience != "" {
		own = slices.DeleteFunc(own, func(c *engine.Combatant) bool { return e.SideOf(c) != e.FindSide(audience) })
	}
	if len(own) == 0 {
		return fault.Newf("/audience", "must be left out, or be the side of a sheet that %.100q plays", sender.As)
	}
	return e.Watch(*own[0].Tag.Side)
}

// plays reports whether whoever sent the request may act for a combatant.
func (e *Encounter) plays(c *engine.Combatant) bool {
	return e.sender.As == "" || c.Player() == e.sender.As
}

// awaited returns those who are asked or, with no question open, those who are up.
func (e *Encounter) awaited() (up []*engine.Combatant) {
	for _, q := range e.asked {
		up = append(up, e.Find(q.ID))
	}
	for c, place := range e.Game.Time.Places(e.Fight) {
		if e.Pending == nil && place.Turn == engine.Acting && e.IsUp(c) {
			up = append(up, c)
		}
	}
	return up
}

func (e *Encounter) notYoursf(format string, args ...any) error {
	return e.Refusef(rules.NotYours, e.Game.Rule(engine.PlayersRule), format, args...)
}

// notTheirSheet names nobody, so that it is the same for a foe, for someone unseen and for someone who does not exist.
func (e *Encounter) notTheirSheet() error {
	return e.notYoursf("%s can act only for their own sheets.", e.sender.As)
}

// vet checks an entry that came from a player, from what their side may know alone. Its errors are safe to pass on.
func (e *Encounter) vet(entry *rules.ScriptEntry) error {
	if e.sender.As == "" {
		return nil
	}
	e.View(true)
	e.Guessing = true
	defer func() { e.Guessing = false; e.View(false) }()
	switch {
	case len(entry.Decide) > 0:
		return e.notYoursf("A player decides by answering a question, and not with `decide`.")
	case len(entry.Rolls) > 0 && !slices.Contains(e.sender.May, rules.MayRoll):
		return e.notYoursf("This table does not let players give their own dice.")
	case len(entry.Rolls) > 0 && e.afterDice(&entry.Action):
		return e.notYoursf("The dice have been rolled, and they stand.")
	}
	if err := e.permit(&entry.Action); err != nil {
		return err
	}
	call, err := e.intend(&entry.Action, entry.Rolls)
	if err != nil {
		return err
	}
	for name := range entry.Rolls {
		if call.Dice().Unsized(name) {
			return e.notYoursf("Dice whose number comes from another side's sheet are not a player's to give.")
		}
	}
	return nil
}

// permit refuses an order from a player that is not on a menu of theirs.
func (e *Encounter) permit(order *rules.Order) error {
	actor := e.Find(e.Meant(order.Actor))
	switch {
	case e.sender.As == "":
		return nil
	case order.Actor == "":
		return e.notYoursf("That is for the GM to do.")
	case actor == nil || !e.plays(actor):
		return e.notTheirSheet()
	case order.Type != engine.AnswerAction:
		return e.mustBeOffered(actor, order, false)
	case e.offersAim(actor, order):
		return nil
	}
	return e.notOffered(actor)
}

func (e *Encounter) notOffered(actor *engine.Combatant) error {
	return e.notYoursf("That is not on %s's menu.", actor.Sheet)
}

// offersAim reports whether an answer names no target, and fires at nobody, but those that the menu offers for it.
func (e *Encounter) offersAim(actor *engine.Combatant, answer *rules.Order) bool {
	q, params := question.Of(e.asked, actor), field.Members(answer.Params)
	if q == nil {
		return answer.Target == ""
	}
	fires := false
	for _, listed := range e.answersTo(q) {
		if listed.Fires == nil || !maps.EqualFunc(params, field.Members(listed.Order.Params), alike) {
			continue
		}
		aimed := slices.ContainsFunc(listed.Concerns, func(c *engine.Combatant) bool { return c != nil && c == e.Known(answer.Target) })
		if aimed || answer.Target == "" && !fires { // the first is what it goes for by default
			return !slices.ContainsFunc(listed.Concerns, e.unseen)
		}
		fires = true
	}
	return answer.Target == ""
}

// mustBeOffered checks that an order is an option of the actor's, with no more added than it needs. One that is for later may lack its target.
func (e *Encounter) mustBeOffered(actor *engine.Combatant, order *rules.Order, later bool) error {
	if len(order.Modifiers) > 0 && !slices.Contains(e.sender.May, rules.MayModify) {
		return e.notYoursf("This table does not let players add modifiers.")
	}
	aim, params := e.aimOf(order), e.paramsOf(order)
	wanted := func(a *engine.Action) bool { return a.Name == order.Type && (onTurnFor(actor)(a) || outOfTurn(a)) }
	drafts := e.drafts(actor, wanted)
	if later { // for whoever may come, though nobody is in sight
		for _, o := range e.Offers(actor, wanted) {
			if o.About == "" {
				drafts = append(drafts, draft{Offered: &o})
			}
		}
	}
	for _, d := range drafts {
		listed, rest := e.order(d), maps.Clone(params)
		maps.DeleteFunc(rest, func(name string, _ jsontext.Value) bool { return slices.Contains(d.Needs, name) })
		if !slices.Equal(aim, e.aimOf(&listed)) && (!later || aim != nil) || !maps.EqualFunc(rest, field.Members(listed.Params), alike) {
			continue
		}
		for _, name := range d.Needs {
			if inner := (rules.Order{}); json.Unmarshal(params[name], &inner) == nil && inner.Type != "" {
				return e.mustBeOffered(actor, &inner, true)
			}
		}
		return nil
	}
	return e.notOffered(actor)
}

// paramsOf returns the members of an order besides its roles and modifiers, less any parameter that only spells out its default.
func (e *Encounter) paramsOf(order *rules.Order) map[string]jsontext.Value {
	params := field.Members(order.Params)
	if call, faults := e.Read(order); faults == nil {
		given := field.Members(field.Encode(call.Params))
		maps.DeleteFunc(params, func(name string, _ jsontext.Value) bool { return given[name] == nil && !call.Takes(name) })
	}
	return params
}

// aimOf returns the ids of an order's targets, with "" for one that the audience knows nobody by.
func (e *Encounter) aimOf(order *rules.Order) (ids []string) {
	for _, id := range append([]string{order.Target}, order.Targets...) {
		switch {
		case id == "":
		case e.Known(id) == nil && e.Find(e.Meant(id)) != nil:
			ids = append(ids, "")
		default:
			ids = append(ids, e.Meant(id))
		}
	}
	return ids
}

// alike reports whether two values are the same, or are texts that differ only as names may.
func alike(a, b jsontext.Value) bool {
	var first, second string
	if json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil {
		return names.Same(first, second)
	}
	a, b = a.Clone(), b.Clone()
	return a.Canonicalize() == nil && b.Canonicalize() == nil && bytes.Equal(a, b)
}

// discreet takes the words out of an error that was made with the GM's knowledge, if it is going to a player.
func (e *Encounter) discreet(err error) error {
	if err == nil || e.sender.As == "" {
		return err
	}
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused {
		return &rules.Refusal{Code: refusal.Code, Rule: refusal.Rule, Detail: forbidden}
	}
	if fault.Of(err) != nil {
		return e.notYoursf(forbidden)
	}
	return err
}
