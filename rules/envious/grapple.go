package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/grapple"
	"github.com/referee/referee/rules/internal/table"
)

// defaultReach is how far away a target can be grabbed, in metres.
const defaultReach = 1

// Grappling is one sheet's half of a grapple.
type Grappling struct {
	Role Role `json:"role" schema:"oneof=holder held"`
	// With is the id of the other partner.
	With string `json:"with" schema:"min=1,max=100"`
}

// Role is a partner's part in a grapple.
type Role string

// The roles in a grapple.
const (
	RoleHolder Role = "holder"
	RoleHeld   Role = "held"
)

func (s *Sheet) ungrappled() bool { return s.Grapple == nil }
func (s *Sheet) isHolder() bool   { return s.Grapple != nil && s.Grapple.Role == RoleHolder }
func (s *Sheet) isHeld() bool     { return s.Grapple != nil && s.Grapple.Role == RoleHeld }

// partner returns the id of the other partner in the sheet's grapple, or "".
func (s *Sheet) partner() table.ID { return table.ID(engine.Or(s.Grapple, Grappling{}).With) }

// grapples reports whether both sheets show the same grapple with each other.
func (s *Sheet) grapples(other *Sheet) bool {
	return other != nil && s.partner() == table.ID(other.ID) && other.partner() == table.ID(s.ID) && s.isHolder() != other.isHolder()
}

// mirror gives partner the other half of the sheet's grapple.
func (s *Sheet) mirror(partner *Sheet) {
	partner.Grapple = &Grappling{Role: RoleHolder, With: s.ID}
	if s.isHolder() {
		partner.Grapple.Role = RoleHeld
	}
}

// endGrapple ends any grapple of who's, on both sheets if both are at hand.
func endGrapple(p *play, rule string, who *Sheet) {
	if who.Grapple == nil {
		return
	}
	partner := p.Find(who.Grapple.With)
	mutual := who.grapples(partner)
	grapple.End(mutual, partner != nil || p.Clock != nil).Tell(&p.Table, rule, who, who.partner())
	if who.Grapple = nil; mutual {
		partner.Grapple = nil
	}
}

// Grab is the actor seizing the target.
type Grab struct {
	// Distance is as an [Attack]'s. Reach is in metres, and 1 if nil.
	Distance *float64 `json:"distance,omitzero" schema:"omitnil,min=0,max=10000"`
	Reach    *float64 `json:"reach,omitzero" schema:"omitnil,min=0,max=10000"`
}

func (g Grab) refuse(p *play) error {
	if err := mustAct(p); err != nil {
		return err
	}
	if err := mustShow(p, p.Target); err != nil {
		return err
	}
	if err := mustBeLoose(p, ruleGrab, p.Actor, p.Target); err != nil {
		return err
	}
	return mustReach(p, ruleGrab, p.Target, g.Distance, engine.Or(g.Reach, defaultReach))
}

func (g Grab) delay(p *play) int { return closing(p, g.Distance, engine.Or(g.Reach, defaultReach)) }

func (Grab) resolve(p *play) {
	actor, target := p.Actor, p.Target
	if newCheck(actor, ruleGrab, "to grab", stats(p, actor, Dexterity, Brawl)).passes(p) {
		actor.Grapple, target.Grapple = &Grappling{Role: RoleHolder, With: target.ID}, &Grappling{Role: RoleHeld, With: actor.ID}
		p.Sayf(event.Grappled, ruleGrab, target, "%s is held: speed 0, %d on checks and %d Defense.", target, heldPenalty, heldDefense)
		p.Concludef(rules.Grabbed, "%s grabs %s", actor, target)
	} else {
		p.Concludef(rules.Missed, "%s grabs at %s and misses", actor, target)
	}
	endSentence(p, actor)
}

// BreakFree is the actor trying to escape the target's grip.
type BreakFree struct{}

func (BreakFree) refuse(p *play) error {
	actor, holder := p.Actor, p.Target
	if err := mustAct(p); err != nil {
		return err
	}
	if actor.isHeld() && actor.Grapple.With == holder.ID {
		return nil // even if the holder has since let go, or died
	}
	if err := mustRemain(p, holder); err != nil {
		return err
	}
	return p.Refusef(rules.NotGrappling, ruleBreakFree, "%s is not held by %s.", actor, holder)
}

func (BreakFree) resolve(p *play) {
	actor, holder := p.Actor, p.Target
	escape := newCheck(actor, ruleBreakFree, "to break free", stats(p, actor, Dexterity, Brawl))
	escape.unhindered = true
	held := actor.grapples(holder)
	if !held {
		p.Sayf(event.NoTest, ruleBreakFree, actor, "%s no longer has hold of %s, so no roll is needed.", holder, actor)
	}
	if !held || escape.passes(p) {
		endGrapple(p, ruleBreakFree, actor)
		p.Concludef(rules.BrokeFree, "%s breaks free of %s", actor, holder)
	} else {
		p.Concludef(rules.StillHeld, "%s fails to break free of %s", actor, holder)
	}
	endSentence(p, actor)
}

// LetGo is a holder ending the grapple, in an encounter. A target, if there is
// one, must be whom they hold.
type LetGo struct{}

func (LetGo) refuse(p *play) error {
	actor := p.Actor
	if err := mustAct(p); err != nil {
		return err
	}
	switch {
	case !actor.isHolder():
		return p.Refusef(rules.NotGrappling, ruleGrab, "%s is not holding anyone.", actor)
	case p.Target != nil && !actor.grapples(p.Target):
		return p.Refusef(rules.NotGrappling, ruleGrab, "%s does not hold %s.", actor, p.Target)
	}
	return nil
}

func (LetGo) resolve(p *play) {
	p.Concludef(rules.Done, "%s lets go of %s.", p.Actor, p.Actor.partner())
	endGrapple(p, ruleGrab, p.Actor)
}
