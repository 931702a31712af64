package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// Check is the actor's unopposed test of a characteristic and a skill. Either
// may be left out.
type Check struct {
	Characteristic Characteristic `json:"characteristic,omitzero" schema:"omitempty,oneof=physical mental combat speed"`
	Skill          Skill          `json:"skill,omitzero" schema:"omitempty,faded_skill"`
	Difficulty     int            `json:"difficulty" schema:"min=0,max=10000"`
}

func (Check) refuse(p *play) error { return mustAct(p) }

func (c Check) resolve(p *play) {
	attempt := newEffort(p, p.Actor, ruleCheck, "makes a check", &checkRoll, c.Characteristic, c.Skill)
	if attempt.reaches(p, c.Difficulty) {
		p.Concludef(rules.Success, "%s passes the check.", p.Actor)
	} else {
		p.Concludef(rules.Failure, "%s fails the check.", p.Actor)
	}
}

// reaches rolls the effort against a fixed difficulty. Naturals mean nothing here.
func (e *effort) reaches(p *play, difficulty int) bool {
	p.Modify(&e.terms, e.roll.Name)
	reached := p.Test(func() bool { return e.total(e.makeAs(p, event.TestDecided)) >= difficulty })
	if !p.Recording() {
		return reached
	}
	verdict, words := "fails", ", short of"
	if reached {
		verdict, words = "succeeds", ", which reaches"
	}
	p.Judgef(difficulty, reached, "%s the difficulty of %d.", words, difficulty)
	p.Else().Sayf(event.TestDecided, e.rule, e.who, "%s %s", e.who, e.verb)
	p.Decidef(reached, ", and %s.", verdict)
	return reached
}
