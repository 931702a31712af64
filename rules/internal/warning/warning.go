// Package warning finds what makes a fight another than its GM probably meant.
package warning

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/orders"
	"github.com/referee/referee/rules/internal/roster"
)

// List returns those of a fight, which it leaves as it is. decides reports whether a player or a shrewd side makes a combatant's choices.
func List(fight *engine.Fight, decides func(*engine.Combatant) bool) []rules.Warning {
	f, warnings := atBest(fight), []rules.Warning{}
	onMap, expected := slices.ContainsFunc(f.Everyone, (*engine.Combatant).Placed), summoned(f)
	for i, c := range f.Everyone {
		if c.IsObject() || c.IsDead() {
			continue
		}
		own := slices.Concat(unusable(f, c), strangers(f, c, expected), idleOrders(f, c))
		if onMap && !c.Placed() {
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

// atBest returns a fork in which it is everyone's turn, and whoever stands has full pools.
func atBest(fight *engine.Fight) *engine.Fight {
	f := fight.Fork()
	if !f.Timed {
		f.Start() // as a rule may read the clock
	}
	f.Timed = false
	for _, c := range f.Everyone {
		for _, pool := range c.Pools()[1:] {
			_ = field.Set(c.Sheet, pool.Max, pool.Name) // a game is published only if its pools are fields
		}
	}
	return f
}

// unusable warns of each technique that a refusal which no turn can lift keeps from its owner. One who edits a sheet may lift any.
func unusable(f *engine.Fight, c *engine.Combatant) (warnings []rules.Warning) {
	changes := slices.ContainsFunc(followUps(c), func(order rules.Order) bool { return order.Type == roster.EditAction })
	if !c.CanAct() || len(c.Techniques()) == 0 || changes {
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
	foe := nearest(f, c)
	if !c.CanAct() || c.Neutral() || foe == nil {
		return false
	}
	return slices.ContainsFunc(f.Offers(c, func(a *engine.Action) bool { return a.Is(action.Hostile) && a.Listed(c.Sheet) }), func(o engine.Offered) bool {
		if o.Needs != nil || !o.Call.Is(action.Hostile) {
			return false
		}
		o.Call.AimAt(foe)
		refusal, refused := errors.AsType[*rules.Refusal](o.Call.Refuse())
		return !refused || !lasting(&o.Call, refusal)
	})
}

// nearest returns the foe whose edge is nearest to a combatant, or any who is off the map with them, or nil.
func nearest(f *engine.Fight, c *engine.Combatant) (found *engine.Combatant) {
	least := math.Inf(1)
	for foe := range f.Foes(c) {
		if !foe.CanAct() {
			continue
		}
		if !c.Placed() || !foe.Placed() {
			return foe
		}
		from, to := *c.Tag.Position, *foe.Tag.Position
		if gap := math.Hypot(to.X-from.X, to.Y-from.Y) - to.Size/2; gap < least {
			found, least = foe, gap
		}
	}
	return found
}

// followUps lists all those of a sheet.
func followUps(c *engine.Combatant) (all []rules.Order) {
	for _, t := range c.Techniques() {
		all = append(all, t.Then...)
	}
	for _, cue := range c.Cues() {
		all = append(all, cue.Do...)
	}
	return all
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
	c.Copy().Relink(func(id string) string {
		ids = append(ids, id)
		return id
	})
	for _, order := range followUps(c) {
		ids = append(append(ids, order.Actor, order.Target), order.Targets...)
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return expected[id] || f.Find(f.Meant(id)) != nil })
	if slices.Sort(ids); len(ids) == 0 {
		return nil
	}
	w := warnf(rules.WarnUnknownID, "%s's sheet names %s, and nobody has that id, so that does nothing.", c.ID(), fault.QuoteSome(slices.Compact(ids)))
	if i := slices.IndexFunc(f.Everyone, func(other *engine.Combatant) bool { return f.Names.Number(other.ID()) == f.Names.Number(ids[0]) }); i >= 0 {
		w.Text += fmt.Sprintf(" An id must be exact, as in `%s`.", f.Everyone[i].ID())
	}
	return []rules.Warning{w}
}

// idleOrders warns of those that every game has, and that can come to nothing.
func idleOrders(f *engine.Fight, c *engine.Combatant) (warnings []rules.Warning) {
	o := c.Orders()
	if o == nil {
		return nil
	}
	if target := f.Find(o.Target); target != nil && (f.SideOf(target) == f.SideOf(c) || target.IsObject()) {
		warnings = append(warnings, Idle(c.ID(), "target", "names no foe who fights"))
	}
	if o.KeepAway != nil && *o.KeepAway > 0 && !c.Placed() {
		warnings = append(warnings, Idle(c.ID(), "keep_away", "needs a map"))
	}
	return warnings
}

// Idle returns the warning that one of a sheet's orders does nothing, and why.
func Idle(owner, order, why string) rules.Warning {
	return warnf(rules.WarnIdleOrder, "%s's order `%s` does nothing, as it %s.", owner, order, why)
}

// Drawn returns the warning that a share of a fight's runs had no winner.
func Drawn(f *engine.Fight, share float64, maxRounds int) rules.Warning {
	w := warnf(rules.WarnMostlyDrawn, "Nobody wins %s of the runs within %d rounds. "+
		"Look for sides that wait for each other, keep away or cannot get past a Defense, or raise `max_rounds`.", orders.Percent(share), maxRounds)
	w.ID = f.Everyone[0].ID()
	return w
}
