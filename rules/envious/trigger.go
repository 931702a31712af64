package envious

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/envious/internal/round"
	"github.com/referee/referee/rules/internal/event"
)

// Trigger fires a prepared action, perhaps at a new target or distance.
type Trigger struct {
	Index    int      `json:"index,omitzero" schema:"min=0,max=1"`
	Distance *float64 `json:"distance,omitzero" schema:"omitnil,min=0,max=10000"`
}

func triggerOffers(p *play) (offers []offer[Trigger]) {
	for _, held := range p.Clock.Place(p.Actor).Prepared {
		label := p.Wordf("%s's prepared %s (%s)", p.Actor, planName(&held.Action), held.Trigger)
		offers = append(offers, offer[Trigger]{Label: label, Joint: "at", Params: Trigger{Index: held.Index}})
	}
	return offers
}

// held returns the actor's place, and the position in it of the action to fire, or -1.
func (t Trigger) held(p *play) (*place, int) {
	at := p.Clock.Place(p.Actor)
	return at, slices.IndexFunc(at.Prepared, func(held round.Prepared) bool { return held.Index == t.Index })
}

// stands returns the call that was prepared, with what the trigger changes.
func (t Trigger) stands(p *play) (call, error) {
	if err := mustAct(p); err != nil {
		return call{}, err
	}
	at, i := t.held(p)
	if i < 0 {
		return call{}, p.Refusef(NotPrepared, rulePrepare, "%s has no action prepared as number %d.", p.Actor, t.Index)
	}
	plan := at.Prepared[i].Action
	if plan.Actor = p.Actor.ID; p.Target != nil {
		plan.Target, plan.Targets = p.Target.ID, nil
	}
	for _, id := range append([]string{plan.Target}, plan.Targets...) {
		if _, gone := p.Lookup("", id); id != "" && gone != nil {
			return call{}, p.Refusef(rules.InvalidTarget, rulePrepare, "%s has left the fight. Give the trigger a new `target`.", id)
		}
	}
	c, faults := p.Bind(&plan)
	if faults != nil {
		return c, faults
	}
	c.Prepaid = true
	return c, c.Remeasure(t.Distance)
}

func (t Trigger) resolve(p *play) {
	at, i := t.held(p)
	actor, held := p.Actor, at.Prepared[i]
	at.Prepared = slices.Delete(at.Prepared, i, i+1)
	p.Only(actor).Sayf(event.Triggered, rulePrepare, actor, "%s's prepared %s fires, on this trigger: %s", actor, planName(&held.Action), held.Trigger)
	p.Else().Sayf(event.Triggered, rulePrepare, actor, "%s's prepared action fires.", actor)
}
