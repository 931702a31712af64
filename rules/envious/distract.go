package envious

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/row"
	"github.com/referee/referee/rules/internal/table"
)

// Distract is the actor drawing the target's attacks to themselves.
type Distract struct{}

func (Distract) refuse(p *play) error {
	if err := mustAct(p); err != nil {
		return err
	}
	if target := p.Target; !target.canAct() {
		return p.Refusef(rules.InvalidTarget, ruleDistract, "%s is %s and cannot be distracted.", target, target.condition())
	}
	return nil
}

func (Distract) resolve(p *play) {
	actor, target := p.Actor, p.Target
	cv := stats(p, target, Charisma, Insight)
	attempt := newCheck(actor, ruleDistract, "to distract, from the opponent's scores", cv)
	attempt.others = []*Sheet{target}
	resists := engine.Consult(&p.Consulted.Distract, p.Rulings.Distract, DistractAsWritten) == DistractOpponentResists
	if resists {
		attempt = newCheck(target, ruleDistract, "to resist the distraction", cv)
	}
	// The summary is told of whoever rolled, since any natural is theirs.
	switch passed := attempt.passes(p); {
	case resists && passed:
		p.Concludef(rules.Failure, "%s resists %s's distraction", target, actor)
	case resists:
		p.Concludef(rules.Success, "%s is distracted by %s", target, actor)
	case passed:
		p.Concludef(rules.Success, "%s distracts %s", actor, target)
	default:
		p.Concludef(rules.Failure, "%s fails to distract %s", actor, target)
	}
	endSentence(p, attempt.who)
	if p.Outcome == rules.Success {
		target.DistractedBy = actor.ID
		p.Sayf(event.Distracted, ruleDistract, target, "%s must go for %s until the end of %s's turn.", target, actor, target)
	}
}

func endDistraction(p *play, who *Sheet) {
	p.Sayf(event.DistractionEnded, ruleDistract, who, "%s is no longer distracted by %s.", who, table.ID(who.DistractedBy))
	who.DistractedBy = ""
}

// distracter returns whom a character in an encounter must go for, or nil.
func distracter(p *play, who *Sheet) *Sheet {
	if who.DistractedBy == "" {
		return nil
	}
	if lure := p.Find(who.DistractedBy); lure != nil && lure.HiddenIn == "" {
		return lure
	}
	return nil
}

// mustFocus refuses a call that a distracted actor may not make.
func mustFocus(c *call) error {
	lure := distracter(&c.Play, c.Actor)
	if lure == nil || c.Is(row.Instinct) || c.Is(row.Hostile) && (c.Target == lure || slices.Contains(c.Targets, lure)) {
		return nil
	}
	return c.Refusef(Distracted, ruleDistract,
		"%s is distracted, and may only move, break free, end the turn, or attack, grab or cast on %s.", c.Actor, lure)
}
