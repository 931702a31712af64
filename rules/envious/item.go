package envious

import (
	"cmp"
	"slices"

	"github.com/referee/referee/rules/internal/event"
)

// armsLength is how far away an item can be taken from someone, in metres.
const armsLength = 1

// GetItem readies an item of the actor's, or takes one from a willing target.
type GetItem struct {
	Item     string   `json:"item" schema:"min=1,max=100"`
	Willing  bool     `json:"willing,omitzero"`
	Distance *float64 `json:"distance,omitzero" schema:"omitnil,min=0,max=10000"`
}

func itemOffers(p *play) []offer[GetItem] {
	if len(p.Actor.Inventory) == 0 {
		return nil
	}
	return []offer[GetItem]{{Label: "Get out an item", Needs: []string{"item"}}}
}

func (g GetItem) refuse(p *play) error {
	if giver := p.Target; giver != nil {
		if err := mustRemain(p, giver); err != nil {
			return err
		}
		if !g.Willing {
			return p.Refusef(NotWilling, ruleGetItem, "An item can be taken from %s only with `\"willing\": true`.", giver)
		}
		if err := mustReach(p, ruleGetItem, giver, g.Distance, armsLength); err != nil {
			return err
		}
	}
	if owner := cmp.Or(p.Target, p.Actor); !slices.Contains(owner.Inventory, g.Item) {
		return p.Refusef(NoSuchItem, ruleGetItem, "%s's inventory has no %q. Give the name exactly as the sheet has it.", owner, g.Item)
	}
	return nil
}

func (g GetItem) resolve(p *play) {
	actor, giver := p.Actor, p.Target
	if giver == nil {
		p.Declaref(event.ItemTaken, ruleGetItem, actor, "%s gets out %s.", actor, g.Item)
		return
	}
	i := slices.Index(giver.Inventory, g.Item)
	giver.Inventory, actor.Inventory = slices.Concat(giver.Inventory[:i], giver.Inventory[i+1:]), with(actor.Inventory, g.Item)
	p.Declaref(event.ItemTaken, ruleGetItem, actor, "%s takes %s from %s.", actor, g.Item, giver)
}
