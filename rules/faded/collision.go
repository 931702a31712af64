package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// movePerDie is the MOVE that adds a die to a collision.
const movePerDie = 2

// Collision is the actor ramming, smashing or falling into something: the
// target, if there is one. Its damage is the actor's.
type Collision struct {
	// Move is the MOVE travelled.
	Move   int  `json:"move" schema:"min=1,max=2000"`
	Lethal bool `json:"lethal,omitzero"`
}

func collisionPool(move int) dice.Pool {
	return engine.Sized(collisionRoll, (move+movePerDie-1)/movePerDie)
}

func (c Collision) pools(*play) []dice.Pool { return []dice.Pool{collisionPool(c.Move)} }

func (Collision) refuse(p *play) error {
	if p.Actor.isGone() {
		return cannotAct(p)
	}
	return mustRemain(p, p.Target)
}

func (c Collision) resolve(p *play) {
	crash := collide(p, p.Actor, c.Move, c.Lethal)
	p.Concludef(rules.Done, "In the collision ")
	p.Hurt(crash.smash(p, p.Actor))
	if p.Target != nil {
		p.Continuef(" ")
		detail(p, &p.Details.TargetDamage, crash.smash(p, p.Target).Damage)
	}
}

// collide rolls the one blow that both parties to a collision take. The dice are the mover's.
func collide(p *play, mover *Sheet, move int, lethal bool) blow {
	raw := p.RollAtLeast(collisionPool(move), 0)
	p.Showf(event.DamageRolled, ruleCollision, mover, &raw, "Collision after %d MOVE, at a d6 for every %d MOVE, rounded up", move, movePerDie)
	ruling := engine.Consult(&p.Consulted.CollisionDefense, p.Rulings.CollisionDefense, CollisionDefenseApplies)
	return blow{raw: raw.Total(), ignoreDefense: ruling == CollisionDefenseIgnored, lethal: lethal, from: mover}
}

// smash strikes one party to a collision, and adds a sentence on it to the summary.
func (b blow) smash(p *play, victim *Sheet) table.Blow {
	before := victim.State
	hit := b.strike(p, victim)
	tellSmashed(p, hit, victim, before)
	return hit
}

func tellSmashed(p *play, hit table.Blow, victim *Sheet, before State) {
	if tellTaken(p, hit); victim.State != before {
		p.Continuef(" and is %s", victim.condition())
	}
	p.Continuef(".")
}
