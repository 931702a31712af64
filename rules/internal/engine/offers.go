package engine

import (
	"cmp"

	"github.com/referee/referee/rules/internal/action"
)

// Offer is one form of an action whose parameters are an A, for a menu.
type Offer[A any] struct {
	// Label is followed by the name of any target, after Joint if there is one.
	Label, Joint string
	Params       A
	// Needs names the parameters that only the caller can give. Params is then not sent.
	Needs []string
	// About is the id of whoever it concerns. If the action takes a target, it is offered at them alone.
	About string
	// Consent marks one that they must agree to, so that no player can take it for another.
	Consent bool
}

// Offered is an offer to one actor, at no target as yet.
type Offered struct {
	Offer[Params]
	// Call is expanded, unless that fails.
	Call Call
	// Aims is the targets that make sense for it.
	Aims Aims
}

// Aims is a set of targets: an [action.Aim], or one combatant.
type Aims interface{ Has(targets action.Aim) bool }

type onlyAt struct{ target *Combatant }

func (onlyAt) Has(action.Aim) bool { return false }

// Offers lists an actor's techniques, and then the other actions for which wanted is true.
func (f *Fight) Offers(actor *Combatant, wanted func(*Action) bool) (offers []Offered) {
	asking := &Call{Fight: f, Actor: actor}
	for _, techniques := range []bool{true, false} {
		for _, a := range f.Game.Actions {
			if (a.Name == UseAction) != techniques || !wanted(a) {
				continue
			}
			for _, form := range a.Forms(asking) {
				call := &Call{Action: a, Params: form.Params, Fight: f, Actor: actor}
				_ = call.expand() // whoever takes it meets the same error
				offers = append(offers, Offered{form, *call, call.aims(form.About)})
			}
		}
	}
	f.Meter().Spend(ReadingWork * len(offers))
	return offers
}

// Forms lists those in which the action is offered to the actor of a call.
func (a *Action) Forms(asking *Call) []Offer[Params] {
	if a.Code.Offers == nil {
		return []Offer[Params]{{Label: a.Title, Params: a.Code.New()}}
	}
	return a.Code.Offers(asking)
}

func (c *Call) aims(about string) Aims {
	var own action.Aim
	switch {
	case c.Aimed():
		return action.Nobody
	case about != "" && c.Roles.Has(action.Target|action.MaybeTarget):
		return onlyAt{c.Fight.Find(about)}
	case c.Code.Aim != nil:
		own = c.Code.Aim(c.Params)
	}
	return cmp.Or(own, c.Aim, action.Nobody)
}

// AppendTargets appends those at whom an actor might aim, with nil for nobody.
func (f *Fight) AppendTargets(targets []*Combatant, actor *Combatant, aims Aims) []*Combatant {
	if at, one := aims.(onlyAt); one {
		return append(targets, at.target)
	}
	if aims.Has(action.Nobody) {
		targets = append(targets, nil)
	}
	if aims.Has(action.Partner) {
		if partner := f.PartnerOf(actor); partner != nil {
			targets = append(targets, partner)
		}
	}
	wanted, _ := aims.(action.Aim)
	if !wanted.Has(action.Foes | action.Friends | action.Oneself) {
		return targets
	}
	own := f.SideOf(actor)
	for i, side := range f.Sides() {
		c, is := f.Everyone[i], action.Foes
		if c == actor {
			is = action.Oneself
		} else if side == own || c.Neutral() { // who can be helped by anyone
			is = action.Friends
		}
		if wanted.Has(is) && !c.IsDead() {
			targets = append(targets, c)
		}
	}
	return targets
}
