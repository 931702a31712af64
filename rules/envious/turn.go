package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/envious/internal/round"
	"github.com/referee/referee/rules/internal/event"
)

func admit(c *call) error {
	if c.Timing != rules.OnTurn {
		return nil
	}
	if actor, _ := up(&c.Play); actor != c.Actor && !c.Prepaid {
		return c.NotUp(c.Actor)
	}
	return mustFocus(c)
}

func carry(c *call) {
	c.Perform()
	if c.Timing == rules.OnTurn && !c.Prepaid && !c.Move.Free() {
		c.Clock.Current().Used++
	}
}

// EndTurn gives up the rest of the actor's turn.
type EndTurn struct{}

func (EndTurn) free() bool { return true }

func (EndTurn) resolve(p *play) {
	p.Clock.Current().Used = round.ActionsPerTurn
	p.Declaref(event.TurnEnded, ruleTime, p.Actor, "%s ends their turn.", p.Actor)
}
