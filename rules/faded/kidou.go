package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// Gather charges up the actor's Kidou power, for a bigger power later.
type Gather struct{}

func (Gather) refuse(p *play) error { return mustActFreely(p) }

func (Gather) resolve(p *play) {
	actor, gathered := p.Actor, p.Tally()
	gathered.Add("gathered", actor.Gathered)
	gathered.Add("Kidou power", actor.KidouPower)
	gathered.AtMost(*actor.Reiatsu)
	actor.Gathered = p.Showf(event.Gathered, ruleGather, actor, &gathered, "%s gathers kidou", actor)
	p.Concludef(rules.Done, "%s gathers kidou.", actor)
}

// Release lets the actor's gathered kidou go, which spends it.
type Release struct{}

func (Release) free() bool { return true }

func releaseOffers(p *play) []offer[Release] {
	if p.Actor.Gathered == 0 {
		return nil
	}
	return []offer[Release]{{Label: p.Wordf("Release kidou, throwing away %d reiatsu", p.Actor.Gathered)}}
}

func (Release) refuse(p *play) error { return mustAct(p) }

func (Release) resolve(p *play) {
	if p.Actor.Gathered == 0 {
		p.Only(p.Actor).Declaref(event.Declared, ruleGather, p.Actor, "%s has no kidou gathered to release.", p.Actor)
		p.Else()
	} else {
		spend(p, ruleGather, p.Actor, p.Actor.Gathered)
	}
	p.Concludef(rules.Done, "%s releases the gathered kidou.", p.Actor)
}

// spend takes reiatsu from a character, what they have gathered first.
func spend(p *play, rule string, who *Sheet, amount int) {
	pool := p.Tally()
	pool.Add("reiatsu", *who.Reiatsu)
	pool.Subtract("spent", amount)
	*who.Reiatsu = p.Showf(event.Spent, rule, who, &pool, "%s's reiatsu", who)
	if who.Gathered > 0 {
		gathered := p.Tally()
		gathered.Add("gathered", who.Gathered)
		gathered.Subtract("spent", min(amount, who.Gathered))
		who.Gathered = p.Showf(event.Gathered, rule, who, &gathered, "%s's gathered kidou", who)
	}
}
