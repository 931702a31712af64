package envious

import (
	"maps"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// heldPenalty is what being held costs on a check.
const heldPenalty = -2

// Natural is a roll that decides a check whatever its Check Value.
type Natural string

// The naturals.
const (
	AllOnes  Natural = "all_ones"
	AllSixes Natural = "all_sixes"
)

// Check is the actor's test of an attribute, skills and a speciality. Any may be left out.
type Check struct {
	Attribute Attribute `json:"attribute,omitzero" schema:"omitempty,envious_attribute"`
	Skills    []Skill   `json:"skills,omitzero" schema:"max=3,dive,envious_skill"`
	// Speciality names one of the actor's, ignoring case and outer spaces.
	Speciality string `json:"speciality,omitzero" schema:"max=100"`
}

// speciality returns the actor's name for the check's speciality, or "" if they have none such.
func (c Check) speciality(p *play) (name string, known []string) {
	known = slices.Sorted(maps.Keys(p.Actor.Specialities))
	if i := p.Names.Index(known, c.Speciality); i >= 0 {
		return known[i], known
	}
	return "", known
}

func (c Check) faults(p *play) rules.Faults {
	if name, known := c.speciality(p); c.Speciality != "" && name == "" {
		return rules.Faults{{Pointer: "/speciality", Detail: "is not among the actor's `specialities`" + engine.Among(known), Given: c.Speciality, Known: known}}
	}
	return nil
}

func (Check) refuse(p *play) error { return mustAct(p) }

func (c Check) resolve(p *play) {
	cv := stats(p, p.Actor, c.Attribute, c.Skills...)
	if c.Speciality != "" {
		name, _ := c.speciality(p)
		cv.Add(name, p.Actor.Specialities[name])
	}
	if newCheck(p.Actor, ruleCheck, "to roll under", cv).passes(p) {
		p.Concludef(rules.Success, "%s passes the check", p.Actor)
	} else {
		p.Concludef(rules.Failure, "%s fails the check", p.Actor)
	}
	endSentence(p, p.Actor)
}

// check is one roll under a Check Value.
type check struct {
	who           *Sheet
	rule, purpose string
	pool          dice.Pool
	cv            table.Tally
	// others are those whose scores the Check Value draws on, besides who's.
	others []*Sheet
	// unhindered marks a check that being held makes no harder.
	unhindered bool
	// unnoticed marks one that other sides do not see being made.
	unnoticed bool
}

func newCheck(who *Sheet, rule, purpose string, cv table.Tally) *check {
	return &check{who: who, rule: rule, purpose: purpose, pool: checkRoll, cv: cv}
}

// passes rolls the one check of an action, and reports it in the result.
func (c *check) passes(p *play) bool {
	passed, natural := c.roll(p)
	if p.Details.Natural = natural; p.Recording() {
		p.Details.CV, p.Details.Mishap = new(c.cv.Total()), natural == AllSixes
	}
	return passed
}

func (c *check) roll(p *play) (made bool, natural Natural) {
	if c.who.isHeld() && !c.unhindered {
		c.cv.Add("held", heldPenalty)
	}
	p.Modify(&c.cv, c.pool.Name)
	tiesPass := engine.Consult(&p.Consulted.CheckTies, p.Rulings.CheckTies, CheckTiesFail) == CheckTiesPass
	tally, reason := p.Roll(c.pool), ", which is not under %d and fails."
	switch rolled, cv := tally.Total(), c.cv.Total(); {
	case rolled == c.pool.Count:
		made, natural, reason = true, AllOnes, ". All 1s pass, whatever the Check Value of %d."
	case rolled == c.pool.Count*c.pool.Sides:
		natural, reason = AllSixes, ". All 6s fail, whatever the Check Value of %d, and bring a mishap."
	case rolled < cv:
		made, reason = true, ", which is under %d and passes."
	case rolled == cv && tiesPass:
		made, reason = true, ", which equals %d and passes at this table."
	}
	if p.Recording() {
		c.tell(p, &tally, made, reason)
	}
	return made, natural
}

// tell records the check. reason has a %d for the Check Value.
func (c *check) tell(p *play, rolled *table.Tally, passed bool, reason string) {
	cv := p.OnlyAll(c.others).Showf(event.Threshold, c.rule, c.who, &c.cv, "Check Value %s", c.purpose)
	p.OnlyAll(c.others).Showf(event.TestDecided, ruleCheck, c.who, rolled, "%s rolls", c.who)
	p.Judgef(cv, passed, reason, cv)

	if !p.Watched || c.unnoticed {
		return
	}
	verdict := "fails"
	if passed {
		verdict = "passes"
	}
	p.Else().Showf(event.TestDecided, ruleCheck, c.who, rolled, "%s rolls", c.who)
	p.Decidef(passed, ", and %s.", verdict)
	p.Else().Sayf(event.TestDecided, ruleCheck, c.who, "%s rolls", c.who)
	p.Decidef(passed, ", and %s.", verdict)
}

// endSentence ends the summary's first sentence, with any natural of the roller's and what comes of it.
func endSentence(p *play, roller *Sheet) {
	if !p.Recording() {
		return
	}
	switch p.Details.Natural {
	case AllOnes:
		p.Only(roller).Continuef(", on all 1s")
	case AllSixes:
		p.Only(roller).Continuef(", with a mishap on all 6s")
	}
	if p.Details.Consequences {
		p.GM().Continuef(" and with consequences")
	}
	p.Continuef(".")
}
