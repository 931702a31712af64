package envious

import (
	"cmp"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/envious/internal/round"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/row"
)

// prepare holds an action until its trigger, or the actor's next turn.
type prepare struct {
	Trigger string       `json:"trigger"`
	Action  engine.Order `json:"action"`
}

// planFaults checks an action that is to be held for the given actor, apart from its cast.
func planFaults(p *play, actor string, plan *engine.Order) rules.Faults {
	c, faults := p.Read(plan)
	switch {
	case faults != nil:
	case c.Timing != rules.OnTurn || c.Name == "prepare" || c.Name == "end-turn":
		faults = engine.Faultf("/type", "`%s` cannot be prepared", c.Name)
	case plan.Actor != "" && plan.Actor != actor:
		faults = engine.Faultf("/actor", "must be left out, or be %q, who prepares it", actor)
	}
	return faults
}

func (a prepare) faults(p *play) rules.Faults {
	plan := a.Action
	if faults := planFaults(p, p.Actor.ID, &plan); faults != nil {
		return engine.Under("/action", faults)
	}
	plan.Actor = p.Actor.ID
	c, faults := p.Bind(&plan)
	if faults == nil {
		if c.Cast.Has(row.Targets) && len(c.Targets) == 0 {
			c.Targets = []*Sheet{p.Actor} // the trigger may yet name one
		}
		faults = p.CallFaults(&c)
	}
	return engine.Under("/action", faults)
}

func (prepare) refuse(p *play) error {
	if len(p.Clock.Place(p.Actor).Prepared) >= round.ActionsPerTurn { // only in an edited save
		return engine.Refusef(rules.LimitReached, rulePrepare, "%s already has two actions prepared.", p.Actor.Name)
	}
	return nil
}

func (a prepare) resolve(p *play) {
	at, held := p.Clock.Place(p.Actor), round.Prepared{Trigger: a.Trigger, Action: a.Action}
	reveal(p, p.Actor)
	if len(at.Prepared) > 0 && at.Prepared[0].Index == 0 {
		held.Index = 1
	}
	at.Prepared = slices.Insert(at.Prepared, held.Index, held)
	p.Concludef(rules.Done, "%s prepares an action.", p.Actor.Name)
	p.Sayf(rulePrepare, "%s prepares `%s` as number %d, for this trigger: %s", p.Actor.Name, a.Action.Type, held.Index, a.Trigger)
}

// lapse drops whatever a place has prepared.
func lapse(p *play, at *place) {
	for _, held := range at.Prepared {
		p.Sayf(rulePrepare, "%s's prepared `%s` lapses.", at.Sheet.Name, held.Action.Type)
	}
	at.Prepared = nil
}

// trigger fires a prepared action, perhaps at a new target or distance.
type trigger struct {
	Index    int      `json:"index,omitzero"`
	Distance *float64 `json:"distance,omitzero"`
}

// adapt turns a trigger into the call that was prepared.
func adapt(p *play, c *call) error {
	fired, ok := c.Move.Params().(*trigger)
	if !ok || c.Actor == nil {
		return nil
	}
	if err := mustAct(c.Actor); err != nil {
		return err
	}
	at := p.Clock.Place(c.Actor)
	i := slices.IndexFunc(at.Prepared, func(held round.Prepared) bool { return held.Index == fired.Index })
	if i < 0 {
		return engine.Refusef(NotPrepared, rulePrepare, "%s has no action prepared as number %d.", c.Actor.Name, fired.Index)
	}
	held := at.Prepared[i]
	prepared, err := fired.call(p, c, held.Action)
	if err != nil {
		return err
	}
	*c, at.Prepared = prepared, slices.Delete(at.Prepared, i, i+1)
	p.Sayf(rulePrepare, "%s's prepared `%s` fires, on this trigger: %s", c.Actor.Name, c.Name, held.Trigger)
	return nil
}

// call returns the call of a plan, with what the trigger changes.
func (t trigger) call(p *play, fired *call, plan engine.Order) (call, error) {
	read, _ := p.Read(&plan) // resume has checked it
	plan.Actor = fired.Actor.ID
	if target := fired.Order.Target; target != "" && read.Cast.Has(row.Targets) {
		plan.Targets = []string{target}
	} else {
		plan.Target = cmp.Or(target, plan.Target)
	}
	for _, id := range append([]string{plan.Target}, plan.Targets...) {
		if id != "" && p.Find(id) == nil {
			return call{}, engine.Refusef(rules.InvalidTarget, rulePrepare, "%s has left the fight. Give the trigger a new `target`.", id)
		}
	}
	c, faults := p.Bind(&plan)
	if faults != nil {
		return c, faults
	}
	if c.Cast.Has(row.Targets) && len(c.Targets) == 0 && p.CallFaults(&c) != nil {
		return c, engine.Faultf("/target", "is required by the prepared `%s`", c.Name)
	}
	c.Prepaid = true
	if t.Distance == nil {
		return c, nil
	}
	switch action := c.Move.Params().(type) {
	case *Attack:
		action.Distance = t.Distance
	case *Grab:
		action.Distance = t.Distance
	case *Cast:
		action.Distance = t.Distance
	case *getItem:
		action.Distance = t.Distance
	default:
		return c, engine.Faultf("/distance", "has no part in the prepared `%s`", c.Name)
	}
	return c, nil
}
