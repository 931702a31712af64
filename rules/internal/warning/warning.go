// Package warning finds what makes a fight another than its GM probably meant.
package warning

import (
	"errors"
	"fmt"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/field"
)

// List returns those of a fight, which it leaves as it is. decides reports whether a player or a shrewd side makes a combatant's choices.
func List(fight *engine.Fight, decides func(*engine.Combatant) bool) []rules.Warning {
	f, warnings := atBest(fight), []rules.Warning{}
	onMap, expected := slices.ContainsFunc(f.Everyone, placed), summoned(f)
	for i, c := range f.Everyone {
		if c.IsObject() || c.IsDead() {
			continue
		}
		own := slices.Concat(unusable(f, c), strangers(f, c, expected))
		if onMap && !placed(c) {
			own = append(own, warnf(rules.WarnNoPosition, "%s has no `position` on a map where others do, and so counts as 1 m from everyone.", c.ID()))
		}
		if !c.Neutral() {
			own = append(own, f.Game.Orders.Warn(fight, fight.Everyone[i], decides(fight.Everyone[i]))...)
		}
		for _, w := range own {
			w.ID = c.ID()
			warnings = append(warnings, w)
		}
	}
	if _, left := f.Winner(); left == engine.Contested && onMap && !slices.ContainsFunc(f.Everyone, func(c *engine.Combatant) bool { return reaches(f, c) }) {
		w := warnf(rules.WarnNobodyInReach, "Nobody can reach anybody: no blow has a foe in range, and nobody can close the gap.")
		w.ID = f.Everyone[0].ID()
		warnings = append(warnings, w)
	}
	return warnings
}

func warnf(code rules.WarningCode, format string, args ...any) rules.Warning {
	return rules.Warning{Code: code, Text: fmt.Sprintf(format, args...)}
}

func placed(c *engine.Combatant) bool { return c.Tag.Position != nil && *c.Tag.Position != nil }

// atBest returns a fork in which it is everyone's turn, and whoever stands has full pools.
func atBest(fight *engine.Fight) *engine.Fight {
	f := fight.Fork()
	if !f.Timed {
		f.Start() // as a rule may read the clock
	}
	f.Timed = false
	for _, c := range f.Everyone {
		for _, pool := range c.Look(f.Meant).Pools[1:] {
			_ = field.Set(c.Sheet, pool.Max, pool.Name) // a game is published only if its pools are fields
		}
	}
	return f
}

// unusable warns of each technique that a refusal which no turn can lift keeps from its owner.
func unusable(f *engine.Fight, c *engine.Combatant) (warnings []rules.Warning) {
	if !c.CanAct() || len(c.Techniques()) == 0 {
		return nil
	}
	mark := c.Copy() // a double is as near as anyone can be
	*mark.Tag.ID, *mark.Tag.Name = "\x00", "The target"
	f.Seat(mark)
	f.Refresh()
	defer f.Unseat(mark)
	for _, o := range f.Offers(c, func(a *engine.Action) bool { return a.Name == engine.UseAction }) {
		call := o.Call
		if o.Aims.Has(action.Foes | action.Friends | action.Partner | action.AllFoes) {
			call.AimAt(mark)
		}
		err := call.Allow()
		if refusal, refused := errors.AsType[*rules.Refusal](err); refused && lasting(&call, refusal) {
			warnings = append(warnings, warnf(rules.WarnUnusableTechnique, "%s can never use %s. %s", c.ID(), call.Technique.Name, refusal.Detail))
		}
	}
	return warnings
}

func lasting(call *engine.Call, refusal *rules.Refusal) bool {
	if call.Unready(refusal) {
		return call.Delay(refusal) == 0
	}
	return refusal.Code == rules.NoSuchItem || refusal.Code == rules.UsedUp || slices.Contains(call.Fight.Game.Tactics.Lasting, refusal.Code)
}

// reaches reports whether a combatant has a hostile action whose foe is in range, or could be.
func reaches(f *engine.Fight, c *engine.Combatant) bool {
	if !c.CanAct() || c.Neutral() {
		return false
	}
	for _, o := range f.Offers(c, func(a *engine.Action) bool { return a.Is(action.Hostile) && a.Listed(c.Sheet) }) {
		if o.Needs != nil || !o.Call.Is(action.Hostile) {
			continue
		}
		for foe := range f.Foes(c) {
			call := o.Call
			call.AimAt(foe)
			refusal, refused := errors.AsType[*rules.Refusal](call.Refuse())
			if foe.CanAct() && (!refused || !lasting(&call, refusal)) {
				return true
			}
		}
	}
	return false
}

// followUps lists all those of a sheet.
func followUps(c *engine.Combatant) (orders []rules.Order) {
	for _, t := range c.Techniques() {
		orders = append(orders, t.Then...)
	}
	for _, cue := range c.Cues() {
		orders = append(orders, cue.Do...)
	}
	return orders
}

// summoned holds the ids of those whom a follow-up may bring.
func summoned(f *engine.Fight) map[string]bool {
	ids := map[string]bool{rules.TheActor: true, rules.TheTarget: true, "": true}
	for _, c := range f.Everyone {
		for _, order := range followUps(c) {
			if f.Game.Action(order.Type).Code.Brings != nil {
				call := f.ReadChecked(&order)
				ids[call.Code.Brings(call.Params, call).ID()] = true
			}
		}
	}
	return ids
}

// strangers warns of the ids in a sheet's orders and follow-ups that nobody has, or is expected to.
func strangers(f *engine.Fight, c *engine.Combatant, expected map[string]bool) []rules.Warning {
	var ids []string
	if o := c.Orders(); o != nil {
		ids = append(ids, o.Target)
	}
	for _, order := range followUps(c) {
		ids = append(append(ids, order.Actor, order.Target), order.Targets...)
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return expected[id] || f.Find(f.Meant(id)) != nil })
	if slices.Sort(ids); len(ids) == 0 {
		return nil
	}
	return []rules.Warning{Unknown(c.ID(), slices.Compact(ids)...)}
}

// Unknown returns the warning that a sheet names ids that nobody has.
func Unknown(owner string, ids ...string) rules.Warning {
	return warnf(rules.WarnUnknownID, "%s's sheet names %s, and nobody has that id, so that order or follow-up does nothing.", owner, fault.QuoteSome(ids))
}
