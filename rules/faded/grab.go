package faded

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
)

const grabPenalty = -10

// Grab is the actor seizing the target, or an item of theirs.
type Grab struct {
	// Item names what is grabbed, if it is not the target.
	Item string `json:"item,omitzero" schema:"max=100"`
	// InHand makes the target defend the item with Weapon.
	InHand bool `json:"in_hand,omitzero"`
	// Resist, true if nil, has the target try to break free at once.
	Resist *bool `json:"resist,omitzero"`
}

func (g Grab) faults(*play) rules.Faults {
	if g.InHand && g.Item == "" {
		return engine.Faultf("/in_hand", "needs an `item`: name what the target is holding")
	}
	return nil
}

func (Grab) refuse(p *play) error {
	if err := mustActFreely(p); err != nil {
		return err
	}
	if !p.Target.canAct() {
		return p.Refusef(rules.InvalidTarget, ruleGrab, "%s is %s, and only an active character can be grabbed.",
			p.Target, p.Target.condition())
	}
	for _, who := range []*Sheet{p.Actor, p.Target} {
		if !who.ungrappled() {
			return p.Refusef(rules.AlreadyGrappling, ruleGrab, "%s is already in a grapple with %s. %s",
				who, who.partner(), who.wayOut())
		}
	}
	return nil
}

func (g Grab) resolve(p *play) {
	actor, target, skill := p.Actor, p.Target, Evasion
	if g.InHand {
		skill = Weapon
	}
	test := contest{
		trying:    newEffort(p, actor, ruleGrab, "grabs", &attackRoll, Combat, Fighting),
		resisting: evade(p, target, Combat, skill),
	}
	test.trying.terms.Add("for a grab", grabPenalty)

	switch {
	case !test.won(p):
		p.Concludef(rules.Missed, "%s grabs at %s and misses.", actor, target)
	case engine.Or(g.Resist, true) && escapes(p, target, actor):
		p.Concludef(rules.BrokeFree, "%s gets a grip, but %s breaks free at once.", actor, target)
	case g.Item != "":
		p.Concludef(ItemTaken, "%s takes %s from %s.", actor, g.Item, target)
		p.Sayf(event.ItemTaken, ruleGrab, actor, "%s wrests %s away from %s.", actor, g.Item, target)
		handOver(p, target, actor, g.Item)
	default:
		setGrip(p, GripGrab)
		p.Concludef(rules.Grabbed, "%s grabs %s.", actor, target)
		p.Sayf(event.Grappled, ruleGrab, target, "%s has %s in a grab.", actor, target)
	}
}

// handOver moves an item from one inventory to another, if the first lists it.
func handOver(p *play, from, to *Sheet, item string) {
	if i := p.Names.Index(from.Inventory, item); i >= 0 {
		to.Inventory = append(slices.Clip(to.Inventory), from.Inventory[i])
		from.Inventory = slices.Concat(from.Inventory[:i], from.Inventory[i+1:])
	}
}
