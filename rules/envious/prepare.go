package envious

import (
	"cmp"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/envious/internal/round"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/names"
	"github.com/referee/referee/rules/internal/row"
)

// Prepare holds an action until its trigger, or the actor's next turn.
type Prepare struct {
	Trigger string      `json:"trigger" schema:"min=1,max=200"`
	Action  rules.Order `json:"action"`
}

// planFaults checks an action that is to be held for the given actor, apart from its cast.
func planFaults(p *play, actor string, plan *rules.Order) rules.Faults {
	c, faults := p.Read(plan)
	switch {
	case faults != nil:
	case !c.Is(row.Preparable):
		faults = engine.Faultf("/type", "`%s` cannot be prepared", c.Name)
	case plan.Actor != "" && names.Normal(plan.Actor) != names.Normal(actor):
		faults = engine.Faultf("/actor", "must be left out, or be %q, who prepares it", actor)
	default:
		faults = c.ModifierFaults()
	}
	return faults
}

func (a Prepare) faults(p *play) rules.Faults {
	plan := a.Action
	if faults := planFaults(p, p.Actor.ID, &plan); faults != nil {
		return engine.Under("/action", faults)
	}
	plan.Actor = p.Actor.ID
	c, faults := p.Bind(&plan)
	if faults == nil {
		faults = c.PlanFaults()
	}
	if faults == nil && !c.Is(row.Preparable) {
		faults = engine.Faultf("/technique", "is `%s`, which cannot be prepared", c.Name)
	}
	return engine.Under("/action", faults)
}

func (Prepare) refuse(p *play) error {
	if len(p.Clock.Place(p.Actor).Prepared) >= round.ActionsPerTurn { // only in an edited save
		return p.Refusef(rules.LimitReached, rulePrepare, "%s already has two actions prepared.", p.Actor)
	}
	return nil
}

func (a Prepare) resolve(p *play) {
	actor, at, held := p.Actor, p.Clock.Place(p.Actor), round.Prepared{Trigger: a.Trigger, Action: a.Action}
	if len(at.Prepared) > 0 && at.Prepared[0].Index == 0 {
		held.Index = 1
	}
	held.Action.Params = held.Action.Params.Clone()
	_ = held.Action.Params.Format(jsontext.ReorderRawObjects(true)) // so that an encounter has one spelling; it fails only if there are none
	at.Prepared = slices.Insert(at.Prepared, held.Index, held)
	p.Concludef(rules.Done, "%s prepares an action.", actor)
	p.Only(actor).Sayf(event.Prepared, rulePrepare, actor, "%s prepares %s as number %d, for this trigger: %s", actor, planName(&a.Action), held.Index, a.Trigger)
	p.Else().Sayf(event.Prepared, rulePrepare, actor, "%s prepares an action.", actor)
}

// planName returns the technique that a plan uses or, failing that, its type.
func planName(plan *rules.Order) string {
	var use Use
	_ = json.Unmarshal(plan.Params, &use) // another action's parameters leave it empty
	return cmp.Or(use.Technique, plan.Type)
}

// lapse drops whatever a place has prepared.
func lapse(p *play, at *place) {
	for _, held := range at.Prepared {
		p.Only(at.Sheet).Sayf(event.Lapsed, rulePrepare, at.Sheet, "%s's prepared %s lapses.", at.Sheet, planName(&held.Action))
		p.Else().Sayf(event.Lapsed, rulePrepare, at.Sheet, "%s's prepared action lapses.", at.Sheet)
	}
	at.Prepared = nil
}
