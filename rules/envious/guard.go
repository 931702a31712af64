package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// maxGuard is a guard taken with both actions of a turn.
const maxGuard = 2

// Guard is the actor raising their guard until their next turn.
type Guard struct{}

func (Guard) refuse(p *play) error { return mustAct(p) }

func (Guard) resolve(p *play) {
	actor, guard := p.Actor, p.Tally()
	guard.Add("before", actor.Guard)
	guard.Add("for guarding", 1)
	guard.AtMost(maxGuard)
	actor.Guard = p.Showf(event.GuardRaised, ruleGuard, actor, &guard, "%s's guard, until their next turn", actor)
	p.Concludef(rules.Done, "%s guards.", actor)
}

// dropGuard ends any guard of who's.
func dropGuard(p *play, who *Sheet) {
	if who.Guard > 0 {
		who.Guard = 0
		p.Sayf(event.GuardEnded, ruleGuard, who, "%s's guard lapses.", who)
	}
}
