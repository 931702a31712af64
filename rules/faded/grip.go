package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/grapple"
	"github.com/referee/referee/rules/internal/table"
)

// Grappling is one sheet's half of a grapple.
type Grappling struct {
	Role Role `json:"role" schema:"oneof=holder held"`
	Grip Grip `json:"grip" schema:"oneof=grab hold pin"`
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

// Grip is how far a grapple has gone.
type Grip string

// The grips, loosest first.
const (
	GripGrab Grip = "grab"
	GripHold Grip = "hold"
	GripPin  Grip = "pin"
)

func (s *Sheet) ungrappled() bool { return s.Grapple == nil }
func (s *Sheet) isHolder() bool   { return s.Grapple != nil && s.Grapple.Role == RoleHolder }
func (s *Sheet) isHeld() bool     { return s.Grapple != nil && s.Grapple.Role == RoleHeld }
func (s *Sheet) unpinned() bool   { return !s.isHeld() || s.Grapple.Grip != GripPin }
func (s *Sheet) inPin() bool      { return s.Grapple != nil && s.Grapple.Grip == GripPin }

// partner returns the id of the other party to the sheet's grapple, or "".
func (s *Sheet) partner() table.ID {
	if s.Grapple == nil {
		return ""
	}
	return table.ID(s.Grapple.With)
}

// wayOut tells how one who is in a grapple can end it.
func (s *Sheet) wayOut() string {
	if s.isHolder() {
		return "They must `let_go` first."
	}
	return "They must `break-free` first."
}

// grapples reports whether both sheets show the same grapple with each other.
func (s *Sheet) grapples(other *Sheet) bool {
	return other != nil && s.Grapple != nil && other.Grapple != nil &&
		s.Grapple.With == other.ID && other.Grapple.With == s.ID && s.Grapple.Role != other.Grapple.Role
}

// clashes checks that the partners in a grapple agree on its grip.
func (s *Sheet) clashes(find func(string) *Sheet) rules.Faults {
	if !s.isHeld() {
		return nil
	}
	if holder := find(s.Grapple.With); s.grapples(holder) && holder.Grapple.Grip != s.Grapple.Grip {
		return engine.Faultf("/grapple/grip", "is `%s`, but the holder's sheet says `%s`: both must have the same grip",
			s.Grapple.Grip, holder.Grapple.Grip)
	}
	return nil
}

func (s *Sheet) relink(meant func(id string) string) {
	if g := s.Grapple; g != nil {
		s.Grapple = &Grappling{Role: g.Role, Grip: g.Grip, With: meant(g.With)}
	}
}

// mirror gives partner the other half of the sheet's grapple.
func (s *Sheet) mirror(partner *Sheet) {
	partner.Grapple = &Grappling{Role: RoleHolder, Grip: s.Grapple.Grip, With: s.ID}
	if s.isHolder() {
		partner.Grapple.Role = RoleHeld
	}
}

// setGrip puts the target in the actor's grip.
func setGrip(p *play, grip Grip) {
	p.Actor.Grapple = &Grappling{Role: RoleHolder, Grip: grip, With: p.Target.ID}
	p.Target.Grapple = &Grappling{Role: RoleHeld, Grip: grip, With: p.Actor.ID}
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

func gripDice(p *play, holder *Sheet) table.Tally {
	count := p.Tally()
	holder.add(&count, Physical, Fighting)
	return count
}

func gripPools(p *play, holder *Sheet) []dice.Pool {
	count := gripDice(p, holder)
	return []dice.Pool{engine.Sized(damageRoll, count.Total())}
}

// squeeze deals the holder's grip damage to the victim, and ends the summary's
// sentence with the given words and the amount.
func squeeze(p *play, rule, lead string, holder, victim *Sheet, lethal bool) {
	before, count := victim.State, gripDice(p, holder)
	p.Showf(event.DamageDice, rule, holder, &count, "%s's grip damage dice", holder)
	hit := blow{raw: rollDamage(p, holder, count.Total()), lethal: lethal, from: holder}.strike(p, victim)
	p.Hurt(hit)
	tellDamage(p, lead, hit)
	p.Continuef(".")
	tellFate(p, victim, before)
}
