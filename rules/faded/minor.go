package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// The actions here roll no dice, and mean something only in an encounter.

// Move is a change of position, which also stands the actor up.
type Move struct{}

func (Move) refuse(p *play) error {
	if actor := p.Actor; !actor.ungrappled() {
		return p.Refusef(rules.AlreadyGrappling, ruleTime, "%s cannot move while in a grapple with %s. %s", actor, actor.partner(), actor.wayOut())
	}
	return nil
}

func (Move) resolve(p *play) {
	if p.Actor.Prone {
		p.Actor.Prone = false
		p.Declaref(event.Moved, ruleTime, p.Actor, "%s stands up and moves.", p.Actor)
		return
	}
	p.Declaref(event.Moved, ruleTime, p.Actor, "%s moves.", p.Actor)
}

// Defend takes a stance on the actor's own turn.
type Defend struct {
	Maneuver Stance `json:"maneuver" schema:"oneof=block dodge dive ability"`
}

func defendOffers(*play) (offers []offer[Defend]) {
	for _, stance := range stances {
		offers = append(offers, offer[Defend]{Label: "Take a stance to " + stance.deed(), Params: Defend{stance}})
	}
	return offers
}

func (d Defend) refuse(p *play) error {
	if d.Maneuver == Dive && p.Actor.isHolder() && p.Actor.inPin() {
		return p.Refusef(Immobile, rulePin, "%s holds a pin, and cannot move to dive. %s", p.Actor, p.Actor.wayOut())
	}
	return mustActFreely(p)
}

func (d Defend) resolve(p *play) {
	p.Actor.Stance, placeOf(p, p.Actor).NewStance = d.Maneuver, true
	p.Declaref(event.StanceTaken, ruleAbort, p.Actor, "%s takes a stance to %s, until their turn in the next Phase.", p.Actor, d.Maneuver.deed())
}

// Rest counts as the Round ends, if the actor does nothing else in it.
type Rest struct{}

func (Rest) resolve(p *play) {
	placeOf(p, p.Actor).Rested = true
	p.Declaref(event.Declared, ruleRecover, p.Actor, "%s rests.", p.Actor)
}

// Heal makes the target count as healed as the Round ends.
type Heal struct{}

func (Heal) refuse(p *play) error {
	if err := mustActFreely(p); err != nil || p.Target.canRecover() {
		return err
	}
	return p.Refusef(rules.InvalidTarget, ruleRecover, "%s is %s and cannot be healed.", p.Target, p.Target.condition())
}

func (Heal) resolve(p *play) {
	placeOf(p, p.Target).Healed = true
	if p.Target.ID == p.Actor.ID {
		p.Declaref(event.Declared, ruleRecover, p.Actor, "%s heals themselves, and will recover as the Round ends.", p.Actor)
		return
	}
	p.Declaref(event.Declared, ruleRecover, p.Actor, "%s heals %s, who will recover as the Round ends.", p.Actor, p.Target)
}

// Pass spends an action on nothing.
type Pass struct{}

func (Pass) resolve(p *play) { p.Declaref(event.Declared, ruleTime, p.Actor, "%s passes.", p.Actor) }

// Other is any action that the rules leave to the GM.
type Other struct {
	Note string `json:"note,omitzero" schema:"max=200"`
}

func (o Other) resolve(p *play) {
	if o.Note != "" {
		p.Only(p.Actor).Declaref(event.Declared, ruleTime, p.Actor, "%s does something else: %s", p.Actor, o.Note)
		p.Else()
	}
	p.Declaref(event.Declared, ruleTime, p.Actor, "%s does something else.", p.Actor)
}
