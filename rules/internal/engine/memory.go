package engine

import (
	"maps"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
)

const (
	// remembered is about the most numbers that a planner keeps before it forgets them all.
	remembered = 1 << 20
	// unlikely is the chance below which a planner overlooks an amount of damage.
	unlikely = 1e-9
)

// memory is the odds that a planner has worked out. Each depends on its key
// alone, so what is remembered never changes what is chosen.
type memory[S rules.Sheet, R, D, C any] struct {
	minds []mind[S, R, D, C] // of Everyone
	size  int
	// studied is the part of the meter's work that went into them.
	studied int
	// weighed, if it is not nil, holds odds that were worked out as the fight now stands.
	weighed map[subject[S]]*scale
}

// mind is what one combatant can do, and what is known of doing it to others.
type mind[S rules.Sheet, R, D, C any] struct {
	habits []habit[S, R, D, C]
	sights map[uint64]*sight
}

// habit is an offer that a planner weighs.
type habit[S rules.Sheet, R, D, C any] struct {
	offer[S, R, D, C]
	// blow is whether it may be worth something for its damage.
	blow bool
}

// sight is what is known of one combatant's habits against another, as both now stand.
type sight struct {
	forecasts []*forecast // by habit, each nil until it is needed
	threat    float64     // negative until it is needed
}

// forecast is the odds of an action, in a form that holds whatever its target has left.
type forecast struct {
	chances Chances
	// backlash is the mean damage to its own actor.
	backlash float64
	// amounts is each amount of damage, rising. For each, below is the mean
	// that the amounts before it add up to, and atLeast the chance of it or more.
	// Those two have one more entry, for beyond the last.
	amounts        []int
	below, atLeast []float64
}

// against returns the mean damage that counts against a target with so much left, and the chance of all of it.
func (f *forecast) against(left int) (mean, drop float64) {
	i, _ := slices.BinarySearch(f.amounts, left)
	return f.below[i] + float64(f.atLeast[i]*float64(left)), f.atLeast[i]
}

func (p *planner[S, R, D, C]) habits(of int) []habit[S, R, D, C] {
	m := &p.minds[of]
	if m.sights != nil {
		return m.habits
	}
	before := p.Meter.Work
	m.sights = map[uint64]*sight{}
	for _, o := range p.offers(p.Everyone[of], func(a *Action[S, R, D, C]) bool { return a.forActors() && (a.Odds || a.weighed) }) {
		blow := o.call.Odds && !o.call.weighed && (o.call.Is(row.Hostile) && o.aims.Has(row.Foes) || o.aims.Has(row.Partner))
		if o.Needs == nil && (blow || o.call.weighed) {
			m.habits = append(m.habits, habit[S, R, D, C]{o, blow})
		}
	}
	p.studied += p.Meter.Work - before
	return m.habits
}

func (p *planner[S, R, D, C]) sight(from, to int) *sight {
	habits, sights := p.habits(from), p.minds[from].sights
	key := Hash(p.system.Tactics.Key(p.Everyone[from], p.Everyone[to]), to)
	known := sights[key]
	if known == nil {
		if p.size += 16 + len(habits); p.size > remembered {
			for i := range p.minds {
				clear(p.minds[i].sights)
			}
			p.size = 0
		}
		known = &sight{forecasts: make([]*forecast, len(habits)), threat: -1}
		sights[key] = known
	}
	return known
}

// forecast returns the odds of a habit, which has the given index, at a target.
func (p *planner[S, R, D, C]) forecast(known *sight, i int, h *habit[S, R, D, C], target *S) *forecast {
	if known.forecasts[i] == nil {
		known.forecasts[i] = p.study(h, target)
	}
	return known.forecasts[i]
}

// subject is what tells the odds of one call from another's, in one state of a fight.
type subject[S any] struct {
	actor, target *S
	technique     *rules.Technique
	name, params  string
}

// subject returns the call's, or the zero one if it is not simply one actor against at most one target.
func (c *Call[S, R, D, C]) subject() subject[S] {
	if len(c.Targets) > 1 || c.Prepaid {
		return subject[S]{}
	}
	about := subject[S]{actor: c.Taker(), target: c.Target, technique: c.Technique, name: c.Name, params: string(encode(c.Move.Params()))}
	if len(c.Targets) == 1 {
		about.target = c.Targets[0]
	}
	return about
}

// recall returns the odds of a call if they were worked out for a menu, or nil.
func (p *planner[S, R, D, C]) recall(call *Call[S, R, D, C]) *scale {
	if p.weighed == nil {
		return nil
	}
	return p.weighed[call.subject()]
}

func (p *planner[S, R, D, C]) study(h *habit[S, R, D, C], target *S) *forecast {
	before, call := p.Meter.Work, p.aim(h, target)
	weights := p.recall(call)
	if weights == nil {
		weights, _, _ = call.rehearse().weigh(false, false) // it fails only once the meter has stopped, which ends the planner's use
	}
	own := slices.IndexFunc(weights.victims, func(v victim) bool { return v.ID == p.id(call.Actor) })
	h.blow = h.blow && weights.harmful

	f := &forecast{chances: weights.outcomes, backlash: weights.victims[own].DamageMean, below: []float64{0}}
	for _, amount := range slices.Sorted(maps.Keys(weights.damage)) {
		if chance := weights.damage[amount]; chance >= unlikely {
			f.amounts, f.atLeast = append(f.amounts, amount), append(f.atLeast, chance)
			f.below = append(f.below, f.below[len(f.below)-1]+float64(chance*float64(amount)))
		}
	}
	f.atLeast = append(f.atLeast, 0)
	for i := len(f.amounts) - 1; i >= 0; i-- {
		f.atLeast[i] += f.atLeast[i+1]
	}
	p.size, p.studied = p.size+48+3*len(f.amounts), p.studied+p.Meter.Work-before
	return f
}
