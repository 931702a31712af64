package faded

import (
	"github.com/go-json-experiment/json"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/row"
)

// surroundings is what an order may say of others in the fight, besides its action's parameters.
type surroundings struct {
	Abort *Abort `json:"abort,omitzero"`
	// Obstacle is the id of whoever, or whatever, knockback may throw the target into.
	Obstacle string `json:"obstacle,omitzero"`
}

// Into returns an order whose knockback meets the combatant or object with the given id, who takes the collision too.
func Into(obstacle string, order rules.Order) rules.Order {
	return engine.WithParams(order, surroundings{Obstacle: obstacle})
}

// adapt gives a call its obstacle and its abort.
func adapt(c *call, order *rules.Order) error {
	if len(order.Params) == 0 {
		return nil
	}
	var sent surroundings
	if err := json.Unmarshal(order.Params, &sent); err != nil {
		return engine.Faultf("", "has an unreadable `abort` or `obstacle`: %v", err)
	}
	if sent.Obstacle != "" {
		if faults := bindObstacle(c, sent.Obstacle); faults != nil {
			return engine.Under("/obstacle", faults)
		}
	}
	if sent.Abort != nil {
		return sent.Abort.bind(c)
	}
	return nil
}

func bindObstacle(c *call, id string) (faults rules.Faults) {
	switch c.Bystander, faults = c.Lookup("", id); {
	case faults != nil:
	case !c.Is(row.Collides):
		faults = engine.Faultf("", "has no part in `%s`", c.Name)
	case c.Bystander == c.Target || c.Bystander == c.Actor:
		faults = engine.Faultf("", "%q already has a part in this action, and cannot have two", id)
	}
	return faults
}
