package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
)

// metresPerRoll is the height that adds 2d6 to a fall.
const metresPerRoll = 10

// Fall is the actor falling.
type Fall struct {
	Metres float64 `json:"metres" schema:"min=0,max=1000"`
}

func (f Fall) pools(p *play) []dice.Pool {
	n := int(f.Metres / metresPerRoll)
	if engine.Consult(&p.Consulted.Falling, p.Rulings.Falling, FallingSeparate) == FallingPooled && n > 0 {
		return []dice.Pool{engine.Sized(engine.Numbered(fallRoll, 1), n*fallRoll.Count)}
	}
	var pools []dice.Pool
	for i := range n {
		pools = append(pools, engine.Numbered(fallRoll, i+1))
	}
	return pools
}

func (Fall) refuse(p *play) error {
	if p.Actor.isGone() {
		return cannotAct(p)
	}
	return nil
}

func (f Fall) resolve(p *play) {
	actor, before, pools := p.Actor, p.Actor.State, f.pools(p)
	damage := 0
	if len(pools) > 0 {
		p.Only(actor).Sayf(event.DamageDice, ruleFall, actor, "A fall of %g m is %dd6: two dice for each full %d m.", f.Metres, len(pools)*pools[0].Count, metresPerRoll)
		damage = fallDamage(p, pools)
	} else {
		p.Only(actor).Sayf(event.DamageDice, ruleFall, actor, "A fall of less than %d m does no damage.", metresPerRoll)
	}
	p.Hurt(wound(p, actor, damage))
	p.Concludef(rules.Done, "%s falls %g m", actor, f.Metres)
	p.Only(actor).Continuef(" and takes %d damage", damage)
	p.Continuef(".")
	tellFate(p, actor, before)
}

// fallDamage rolls each pool against the actor's Defense, and adds up what gets past.
func fallDamage(p *play, pools []dice.Pool) int {
	bare := bareDefense(p, p.Actor)
	defense, total := p.Showf(event.Defense, ruleDefense, p.Actor, &bare, "%s's Defense against a fall", p.Actor), p.Tally()
	damage := p.Sum(len(pools), func(i int) int {
		through := p.RollAtLeast(pools[i], 0)
		subtractDefense(&through, defense)
		through.AtLeast(0)
		total.Addf(through.Total(), "from roll %d", i+1)
		return p.Showf(event.DamageRolled, ruleFall, p.Actor, &through, "Roll %d of the fall", i+1)
	})
	p.Showf(event.DamageDealt, ruleFall, p.Actor, &total, "Damage to %s, as one blow", p.Actor)
	return damage
}
