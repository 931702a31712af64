package faded

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/faded/internal/phase"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/game"
	"github.com/referee/referee/rules/internal/opt"
	"github.com/referee/referee/rules/internal/orders"
)

// Orders says how Referee plays a sheet. A share is from 0 to 1, and an order that is nil or empty has not been given.
type Orders struct {
	rules.Orders
	// AbortOver has them abort to a stance when a blow would take this share of their Hits left, on average.
	AbortOver *float64 `json:"abort_over,omitzero"`
	// Protect is the id of an ally. They intercept a blow that would take AbortOver of that ally's Hits left, or else a quarter.
	Protect string `json:"protect,omitzero"`
	// HealUnder has them end each Round by healing the most hurt of their side, if that one has at most this share of their Hits.
	HealUnder *float64 `json:"heal_under,omitzero"`
	// RestUnder has them rest for a Round that they begin with at most this share of their Hits.
	RestUnder *float64 `json:"rest_under,omitzero"`
	// DefendUnder has them end each turn with a stance, while they have at most this share of their Hits.
	DefendUnder *float64 `json:"defend_under,omitzero"`
	// Pin has them grab, and then try for a pin.
	Pin *bool `json:"pin,omitzero"`
	// Reserve is the reiatsu that their powers leave unspent.
	Reserve *int `json:"reserve,omitzero"`
}

// protectOver stands in for an AbortOver that one who protects another lacks.
const protectOver = 0.25

type step = game.Step[Sheet]

var playing = game.Orders[*stage, Sheet]{Steps: steps, Forbids: forbids, Meet: meet, Ideas: ideas, Warn: warn}

func (s *Sheet) orders() *rules.Orders {
	if s.Orders == nil {
		return nil
	}
	return &s.Orders.Orders
}

func (s *Sheet) relink(meant func(id string) string) {
	if o := s.Orders; o != nil && o.Protect != "" && meant(o.Protect) != o.Protect {
		s.Orders = new(*o) // as copies of the sheet share them
		s.Orders.Protect = meant(o.Protect)
	}
}

func (s *Sheet) under(share *float64) bool { return orders.Under(share, *s.Hits, s.MaxHits) }

// wanting reports whether rest or healing has anything to give back.
func (s *Sheet) wanting() bool {
	return s.physical() > 0 && (*s.Hits < s.MaxHits || *s.Reiatsu < s.MaxReiatsu)
}

func steps(st *stage, _ bool, take func(step) bool) {
	actor, foe, o, at := st.Actor, st.Struck(), st.Actor.Orders, placeOf(st, st.Actor)
	last, pins := at.Left(fight{st}) == 1, opt.Or(o.Pin, false)
	switch {
	case at.LastStand != nil: // one who has dropped has only a blow left in them
	case o.RestUnder != nil && !at.Busy && (at.Rested || actor.under(o.RestUnder) && actor.wanting()) && take(step{Params: Rest{}}):
	case o.HealUnder != nil && last && st.Clock.Phase == phase.PerRound && heal(st, take):
	case actor.under(o.DefendUnder) && last && !at.NewStance && take(step{Params: Defend{bestStance(st, actor)}}):
	case pins && actor.isHolder() && !actor.inPin() && take(step{Params: Grapple{Maneuver: Pin}, Target: st.Find(actor.Grapple.With)}):
	case (pins || opt.Or(o.Grab, false)) && foe != nil && actor.ungrappled():
		take(step{Params: Grab{}, Target: foe})
	}
}

// heal has the actor heal whoever of their side has the least share of their Hits, among those whom their orders would.
func heal(st *stage, take func(step) bool) bool {
	actor := st.Actor
	patients := slices.DeleteFunc(append(st.Allies(actor), actor), func(s *Sheet) bool {
		return !s.canRecover() || !s.under(actor.Orders.HealUnder) || !s.wanting() || st.Clock.Place(s).Healed || st.Clock.Place(s).Rested
	})
	st.Spend(len(st.Everyone) * (1 + len(patients)))
	slices.SortStableFunc(patients, func(a, b *Sheet) int { return *a.Hits*b.MaxHits - *b.Hits*a.MaxHits })
	return slices.ContainsFunc(patients, func(patient *Sheet) bool { return take(step{Params: Heal{}, Target: patient}) })
}

// bestStance returns the one with the largest bonus that someone can take.
func bestStance(st *stage, who *Sheet) Stance {
	best, most := Dodge, -1
	for _, stance := range [...]Stance{Dodge, Block, Dive} {
		chosen, _ := stanceRuling(st, stance)
		if bonus := opt.Or(chosen, defaultStanceBonus); bonus > most && (stance != Dive || !who.inPin()) {
			best, most = stance, bonus
		}
	}
	return best
}

func forbids(st *stage) bool {
	power, powered := st.Params().(*Power)
	reserve := opt.Or(st.Actor.Orders.Reserve, 0)
	return powered && reserve > 0 && *st.Actor.Reiatsu-power.Reiatsu < reserve
}

// meet makes the first abort that anyone's orders call for: an ally's intercept, or else a target's stance.
func meet(st *stage, c call, toll game.Toll[Sheet]) string {
	if !c.Info().Takes(extraAbort) {
		return ""
	}
	aborts := func(by, victim *Sheet, maneuver Stance, topic *game.Topic, over float64) bool {
		made := interruption{Abort{By: by.ID, Maneuver: maneuver}, by, victim}
		if made.bar(st, c) != "" {
			return false
		}
		share := toll(by, victim, topic)
		if share <= 0 || share < over {
			return false
		}
		game.Interrupt(c, made.admit, func(st *stage) {
			if st.Recording() {
				st.GM().Sayf(event.Declared, ruleAbort, by, "%s's orders call for an abort: on average this would take %s of the Hits that %s has left.",
					by, orders.Percent(share), victim)
			}
			made.resolve(st)
		})
		return true
	}
	for _, ally := range st.Everyone {
		if o := ally.Orders; o != nil && st.Target != nil && o.Protect == st.Target.ID && st.Target.canAct() && st.Allied(ally, st.Target) &&
			aborts(ally, st.Target, Intercept, intercepting, opt.Or(o.AbortOver, protectOver)) {
			return string(Intercept)
		}
	}
	for _, victim := range st.Victims() {
		if o := victim.Orders; o != nil && o.AbortOver != nil && (!victim.inStance() || victim.Stance == Ability) {
			if stance := bestStance(st, victim); aborts(victim, victim, stance, aborting, *o.AbortOver) {
				return string(stance)
			}
		}
	}
	return ""
}
