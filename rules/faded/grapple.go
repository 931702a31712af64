package faded

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
)

const pinPenalty = -15

// Maneuver is what a holder does with their grip.
type Maneuver string

// The maneuvers.
const (
	Hold  Maneuver = "hold"
	Pin   Maneuver = "pin"
	Choke Maneuver = "choke"
	Throw Maneuver = "throw"
	Drag  Maneuver = "drag"
	LetGo Maneuver = "let_go"
)

var maneuvers = []Maneuver{Hold, Pin, Choke, Throw, Drag, LetGo}

// Grapple is a maneuver by the actor, who holds the target.
type Grapple struct {
	Maneuver Maneuver `json:"maneuver" schema:"oneof=hold pin choke throw drag let_go"`
	Lethal   bool     `json:"lethal,omitzero"`
}

func (g Grapple) faults(*play) rules.Faults {
	if !slices.Contains(maneuvers, g.Maneuver) {
		return engine.Faultf("/maneuver", "`%s` is not a maneuver", g.Maneuver)
	}
	return nil
}

func grappleOffers(*play) (offers []offer[Grapple]) {
	for i, label := range []string{"Hold", "Pin", "Choke", "Throw", "Drag", "Let go of"} {
		offers = append(offers, offer[Grapple]{Label: label, Params: Grapple{Maneuver: maneuvers[i]}})
	}
	return offers
}

func (Grapple) pools(p *play) []dice.Pool { return gripPools(p, p.Actor) }

func (g Grapple) free() bool { return g.Maneuver == LetGo }

func (g Grapple) refuse(p *play) error {
	actor, target := p.Actor, p.Target
	if err := mustAct(p); err != nil {
		return err
	}
	if err := mustRemain(p, target); err != nil {
		return err
	}
	if !actor.isHolder() || !actor.grapples(target) {
		return p.Refusef(rules.NotGrappling, ruleHold, "%s does not hold %s. %s", actor, target, gripAdvice(p))
	}
	if !target.unpinned() && (g.Maneuver == Pin || g.Maneuver == Drag) {
		return p.Refusef(Immobile, rulePin, "%s already has %s pinned, and neither can move.", actor, target)
	}
	return nil
}

// gripAdvice tells an actor who does not hold the target what to do instead.
func gripAdvice(p *play) string {
	switch {
	case p.Actor.isHeld():
		return "One who is held can try `break-free`."
	case p.Clock != nil:
		return "`grab` first."
	}
	return "`grab` first, and send both sheets as it returns them."
}

func (g Grapple) resolve(p *play) {
	p.Harmful = true
	switch g.Maneuver {
	case Hold:
		p.Sayf(event.NoTest, ruleHold, p.Actor, "%s holds %s, which takes no test.", p.Actor, p.Target)
		g.hold(p, ruleHold, "holds")
	case Choke:
		p.Sayf(event.NoTest, ruleChoke, p.Actor, "%s chokes %s, which counts as a hold.", p.Actor, p.Target)
		g.hold(p, ruleChoke, "chokes")
	case Pin:
		g.pin(p)
	case Throw:
		g.throw(p)
	case Drag:
		drag(p)
	case LetGo:
		p.Sayf(event.Declared, ruleHold, p.Actor, "%s lets go, which costs no action.", p.Actor)
		endGrapple(p, ruleHold, p.Actor)
		p.Concludef(Released, "%s lets go of %s.", p.Actor, p.Target)
	}
}

func (g Grapple) hold(p *play, rule, verb string) {
	if p.Actor.Grapple.Grip == GripGrab {
		setGrip(p, GripHold)
		p.Sayf(event.Grappled, rule, p.Target, "%s's grab tightens into a hold.", p.Actor)
	}
	p.Concludef(Held, "%s %s %s", p.Actor, verb, p.Target)
	squeeze(p, rule, " for", p.Actor, p.Target, g.Lethal)
}

func (g Grapple) pin(p *play) {
	actor, target := p.Actor, p.Target
	test := contest{
		trying:    newEffort(p, actor, rulePin, "tries to pin", &attackRoll, Combat, Fighting),
		resisting: newEffort(p, target, rulePin, "resists", &defenseRoll, Combat, Fighting),
	}
	test.trying.terms.Add("for a pin", pinPenalty)
	if !test.won(p) {
		endGrapple(p, rulePin, actor)
		p.Concludef(rules.BrokeFree, "%s's pin fails, and %s breaks free.", actor, target)
		return
	}
	setGrip(p, GripPin)
	target.Prone = true
	p.Sayf(event.Grappled, rulePin, target, "%s is pinned to the ground.", target)
	p.Concludef(Pinned, "%s pins %s", actor, target)
	squeeze(p, rulePin, " for", actor, target, g.Lethal)
}

func (g Grapple) throw(p *play) {
	p.Sayf(event.NoTest, ruleThrow, p.Actor, "%s throws %s, which takes no test.", p.Actor, p.Target)
	p.Concludef(Thrown, "%s throws %s", p.Actor, p.Target)
	squeeze(p, ruleThrow, " for", p.Actor, p.Target, g.Lethal)
	endGrapple(p, ruleThrow, p.Actor)
	p.Target.Prone = true
	p.Sayf(event.Moved, ruleThrow, p.Target, "%s lands prone.", p.Target)
}

func drag(p *play) {
	move := p.Tally()
	move.Add("holder's Speed", p.Actor.Speed)
	move.Subtract("victim's Speed", p.Target.Speed)
	move.AtLeast(0)
	detail(p, &p.Details.Move, p.Only(p.Target).Showf(event.Moved, ruleDrag, p.Actor, &move, "%s drags %s, and both move", p.Actor, p.Target))
	if move.Total() == 0 {
		p.Concludef(Dragged, "%s tries to drag %s, but neither moves.", p.Actor, p.Target)
		return
	}
	p.Concludef(Dragged, "%s drags %s %d MOVE.", p.Actor, p.Target, move.Total())
}
