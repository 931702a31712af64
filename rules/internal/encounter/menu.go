package encounter

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/auto"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/odds"
	"github.com/referee/referee/rules/internal/question"
	"github.com/referee/referee/rules/internal/record"
	"github.com/referee/referee/rules/internal/roster"
)

// Menu is a list of what can be done in an encounter, in the making.
type Menu struct {
	*Encounter
	// Actor is whose menu it is, or nil.
	Actor *engine.Combatant

	named    bool                // whether the actor was asked for by name
	declared bool                // whether it is of the ways to meet an action
	only     []*engine.Combatant // the targets that were asked for, or nil for any
	options  []rules.Option
	// standing is the index of the answer that comes to the same as saying nothing, if one is listed.
	standing *int
	known    auto.Known
	// bare leaves out odds and limits, for one who wants only to count the options.
	bare bool
}

// Menu readies that of the given actor or, with none, of whoever is up. If there
// are targets, it is only of what concerns them. The encounter is then good for nothing else.
func (e *Encounter) Menu(actor string, targets []string) (*Menu, error) {
	e.SettleQuietly()
	e.View(e.Watched)
	e.Guessing, e.Blind = e.Watched, e.sender.As != ""
	m := &Menu{Encounter: e, named: actor != "", known: auto.Known{}}
	var faults rules.Faults
	for i, id := range targets {
		target, unknown := e.Lookup(fault.Item("/targets", i), id)
		m.only, faults = append(m.only, target), append(faults, unknown...)
	}
	if e.Blind = false; !m.named {
		awaited := e.awaited()
		if i := slices.IndexFunc(awaited, m.isFor); i >= 0 {
			m.Actor = awaited[i]
		}
		return m, fault.OrNil(faults)
	}
	var unknown rules.Faults
	switch m.Actor, unknown = e.Lookup("/actor", actor); {
	case e.sender.As != "" && (m.Actor == nil || !m.isFor(m.Actor)):
		return nil, e.notTheirSheet()
	case unknown != nil:
		return nil, append(faults, unknown...)
	case !e.Ours(m.Actor):
		return nil, append(faults, fault.Newf("/actor", "is not on the side of the `audience`, who may see only their own menus")...)
	case question.Of(e.asked, m.Actor) != nil:
	default:
		if e.Pending, e.asked = nil, nil; !e.IsUp(m.Actor) && m.Actor.CanAct() {
			m.giveTurn()
		}
	}
	return m, fault.OrNil(faults)
}

// isFor reports whether the menu may hold a combatant's options.
func (m *Menu) isFor(c *engine.Combatant) bool { return m.Ours(c) && m.plays(c) }

// giveTurn gives the actor a whole turn now, as if the clock had come to them.
func (m *Menu) giveTurn() {
	turn := engine.Done
	for c, place := range m.Game.Time.Places(m.Fight) {
		if place.Turn = turn; c == m.Actor {
			place.Turn, place.Used, turn = engine.Acting, 0, engine.Waiting
		}
	}
	m.CopyClock(m.Fight) // a clock may remember where it stood, and a copy does not
}

// List returns the options or, given an action or a command, the ways to meet it.
func (m *Menu) List(ctx context.Context, declared rules.ScriptEntry) (*rules.Options, error) {
	m.Limit(ctx)
	m.Meter().Limit += maxOptions * engine.SheetWork * len(m.Everyone) // the budget is for odds, not for each option's dry run
	answer := &rules.Options{}
	var err error
	if m.declared = declared.Action.Type != "" || declared.Command != ""; m.declared {
		if m.named {
			m.speaker = m.Actor
		}
		err = m.heed(&declared, func() error { return m.listResponses(declared.Action) })
	} else if err = m.listOffers(); err == nil && !m.Watched {
		answer.Suggested = m.suggest()
	}
	if declared.Command != "" && len(m.options) > 0 {
		answer.Action = &m.options[0].Action
	}
	if err = cmp.Or(m.Meter().Err, err); errors.Is(err, record.ErrSpent) {
		return nil, fault.OverBudgetf("/targets", "the odds of this menu take more than the %d units of work that one request may. "+
			"Name fewer combatants in `targets`", engine.RequestBudget)
	} else if err != nil {
		return nil, err
	}
	if answer.Options = m.options; m.Actor != nil && !m.Unseen(m.Actor.Sheet) {
		answer.Actor = m.PublicID(m.Actor)
	}
	return answer, nil
}

// suggest returns the index of the option that auto would take, or nil. An action that auto makes up is added to the menu.
func (m *Menu) suggest() *int {
	var chosen rules.Order
	var label string
	var goal *engine.Combatant
	switch q := question.Of(m.asked, m.Actor); {
	case q != nil:
		var meets bool
		if chosen, meets = m.answerByOrders(q); !meets {
			return m.standing
		}
	case m.Pending != nil || m.Actor != nil && !m.IsUp(m.Actor):
		return nil
	case m.Actor == nil:
		chosen.Type = roster.WaitAction
	default:
		player := auto.New(m.Fight)
		player.Known = m.known
		chosen = player.Order(m.Actor)
		if label, goal = player.Label, player.Goal; goal != nil && m.Game.Tactics.Closing != "" {
			label = m.Wordf("%s %s", m.Game.Tactics.Closing, goal.Sheet)
		}
	}
	if i := m.index(chosen); i >= 0 {
		return &i
	}
	if label == "" || !m.asksAbout([]*engine.Combatant{goal}) || len(m.options) == maxOptions {
		return nil
	}
	option := rules.Option{Label: label, Action: chosen, Allowed: true}
	if goal == nil && m.try(&option) != nil { // for any odds
		return nil
	}
	m.options = append(m.options, option)
	return new(len(m.options) - 1)
}

// index returns that of the option which is an order, whole and allowed, or -1.
func (m *Menu) index(order rules.Order) int {
	return slices.IndexFunc(m.options, func(option rules.Option) bool {
		own := &option.Action
		return option.Allowed && option.Needs == nil && own.Type == order.Type && own.Actor == order.Actor && own.Target == order.Target &&
			slices.Equal(own.Targets, order.Targets) && (m.Actor == nil || bytes.Equal(own.Params, order.Params))
	})
}

// try declares an option's action as act would, and fills in whether it is
// allowed, and its odds. It returns any error but a refusal.
func (m *Menu) try(option *rules.Option) error {
	if !m.Meter().Spend(engine.ReadingWork) {
		return m.Meter().Err
	}
	call, err := m.intend(&option.Action, nil)
	switch answers := m.answers(&option.Action); {
	case err != nil || m.bare || answers && (m.Watched || m.afterDice(&option.Action)):
		return judge(option, err)
	case answers: // it is taken even if what waits for it then meets a limit, and lapses
		if err := m.weigh(option, call); !errors.As(err, new(*rules.Refusal)) {
			return judge(option, err)
		}
		return judge(option, nil)
	}
	// Odds find the limits that only some dice would pass, but know nothing of the clock or of anyone else.
	switch err = m.dryRun(call, &option.Action); {
	case err != nil:
	case m.Watched: // which is shown no odds, and so is never refused for their work
		if call.Odds && call.Actor != nil && m.Ours(call.Taker()) && m.Meter().Work < engine.RequestBudget/2 {
			_, _, err = odds.WeighIfQuick(call, false)
		}
	default:
		err = m.weigh(option, call)
	}
	return judge(option, err)
}

// weigh gives an option the dice of a call, and any odds.
func (m *Menu) weigh(option *rules.Option, call *engine.Call) error {
	if !call.Odds {
		option.Rolls = call.Dice().Known()
		return nil
	}
	m.meet(call)
	weights, rolls, err := odds.WeighIfQuick(call, true)
	if err == nil && weights == nil {
		option.Rolls = call.Dice().Known()
	} else if err == nil {
		m.known.Add(call, weights)
		option.Rolls, option.Odds = rolls, &rules.Prospect{Outcomes: weights.Chances(), Victims: weights.Victims()}
	}
	return err
}

// dryRun finds the limits that an order's result would pass. An audience is told only
// of those of its own orders, as a dry run knows all that its menu has overlooked.
func (m *Menu) dryRun(call *engine.Call, order *rules.Order) error {
	err := m.DryRun(order, m.Step)
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused && m.Watched &&
		(refusal.Code != rules.LimitReached || call.Actor != nil && !m.Ours(call.Taker())) {
		return nil
	}
	return err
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
