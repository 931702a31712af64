package faded

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

const (
	hitsPerRound    = 20
	restPerPhysical = 8
)

// Period is a span of time to recover in.
type Period string

// The periods. The default is Round.
const (
	Round Period = "round"
	Hours Period = "hours"
)

// Recover is the actor regaining Hits and reiatsu, over a Round of combat or
// over Hours out of it.
type Recover struct {
	Period  Period `json:"period,omitzero" schema:"omitempty,oneof=round hours"`
	Resting bool   `json:"resting,omitzero"`
	Healed  bool   `json:"healed,omitzero"`
	Hours   int    `json:"hours,omitzero" schema:"omitempty,min=1,max=1000"`
}

func (s *Sheet) canRecover() bool { return !s.isGone() && !s.isObject() }

func (r Recover) faults(*play) rules.Faults {
	switch {
	case r.Period != Hours && r.Hours != 0:
		return engine.Faultf("/hours", "needs `\"period\": \"hours\"`")
	case r.Period == Hours && r.Hours == 0:
		return engine.Faultf("/hours", "is required when `period` is `hours`")
	case r.Period == Hours && r.Resting:
		return engine.Faultf("/resting", "is only for a `round`; hours out of combat are always rest")
	case r.Period == Hours && r.Healed:
		return engine.Faultf("/healed", "is only for a `round`")
	}
	return nil
}

func (Recover) refuse(p *play) error {
	if !p.Actor.canRecover() {
		return p.Refusef(rules.CannotAct, ruleRecover, "%s is %s and cannot recover.", p.Actor, p.Actor.condition())
	}
	return nil
}

// apply is the table of recovery, a case for each row. It reports whether any applied.
func (r Recover) apply(p *play, who *Sheet) bool {
	hurt, tended := *who.Hits < who.MaxHits, r.Resting || r.Healed
	switch {
	case r.Period == Hours:
		regainHits(p, who, r.hourly(p, restPerPhysical*who.Physical, "8 x Physical", who.Physical))
		regainReiatsu(p, who, r.hourly(p, who.KidouPower, "Kidou power", who.KidouPower))
	case who.State == KnockedOut && r.Healed:
		regainHits(p, who, r.forRest(p, who))
	case who.State == KnockedOut:
		return false
	case hurt && tended:
		regainHits(p, who, r.forRoundAndRest(p, who))
	case hurt:
		regainHits(p, who, forRound(p))
	case tended && *who.Reiatsu < who.MaxReiatsu:
		regainReiatsu(p, who, r.forRest(p, who))
	default:
		return false
	}
	return true
}

func forRound(p *play) table.Tally {
	gain := p.Tally()
	gain.Add("for the Round", hitsPerRound)
	return gain
}

func (r Recover) forRest(p *play, who *Sheet) table.Tally {
	gain := p.Tally()
	gain.Addf(restPerPhysical*who.Physical, "%s (8 x Physical %d)", r.source(), who.Physical)
	return gain
}

func (r Recover) forRoundAndRest(p *play, who *Sheet) table.Tally {
	round, rest := forRound(p), r.forRest(p, who)
	if engine.Consult(&p.Consulted.RestRecovery, p.Rulings.RestRecovery, RestRecoveryAdds) == RestRecoveryAdds {
		round.Join(&rest)
		return round
	}
	p.Only(who).Sayf(event.Recovery, ruleRecover, who, "%s takes the greater of %d Hits for the Round and %d for %s.", who, round.Total(), rest.Total(), r.source())
	if rest.Total() > round.Total() {
		return rest
	}
	return round
}

func (r Recover) hourly(p *play, each int, label string, score int) table.Tally {
	gain := p.Tally()
	gain.Addf(r.Hours*each, "rest (%d h x %s %d)", r.Hours, label, score)
	return gain
}

func (r Recover) source() string {
	if r.Healed {
		return "healing"
	}
	return "rest"
}

func regainHits(p *play, who *Sheet, gain table.Tally) {
	*who.Hits = p.Regain(who, ruleRecover, "Hits", *who.Hits, who.MaxHits, &gain)
	if who.State == KnockedOut && *who.Hits > 0 {
		who.State = Active
		p.Sayf(event.Woke, ruleRecover, who, "%s has Hits again, and wakes.", who)
	}
}

func regainReiatsu(p *play, who *Sheet, gain table.Tally) {
	*who.Reiatsu = p.Regain(who, ruleRecover, "reiatsu", *who.Reiatsu, who.MaxReiatsu, &gain)
}

func (r Recover) resolve(p *play) {
	actor := p.Actor
	hits, reiatsu, state := *actor.Hits, *actor.Reiatsu, actor.State
	switch applied := r.apply(p, actor); {
	case applied:
	case state == KnockedOut:
		p.Sayf(event.Recovery, ruleRecover, actor, "%s is knocked out, and regains nothing unless healed.", actor)
	default:
		p.Only(actor).Sayf(event.Recovery, ruleRecover, actor, "%s is unhurt, and has no Hits to regain.", actor)
	}
	p.Only(actor).Concludef(rules.Done, "%s regains %s.", actor, regained(*actor.Hits-hits, *actor.Reiatsu-reiatsu))
	p.Else().Concludef(rules.Done, "%s takes time to recover.", actor)
	if actor.State != state {
		p.Continuef(" %s wakes.", actor)
	}
}

func regained(hits, reiatsu int) string {
	var gains []string
	if hits == 1 {
		gains = append(gains, "1 Hit")
	} else if hits > 1 {
		gains = append(gains, strconv.Itoa(hits)+" Hits")
	}
	if reiatsu > 0 {
		gains = append(gains, strconv.Itoa(reiatsu)+" reiatsu")
	}
	return cmp.Or(strings.Join(gains, " and "), "nothing")
}
