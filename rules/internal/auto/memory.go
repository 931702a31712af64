package auto

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/maphash"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/effect"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/odds"
	"github.com/referee/referee/rules/internal/pairing"
)

const (
	// remembered is about the most numbers that a player keeps before it forgets them all.
	remembered   = 1 << 21
	mostEditions = 1 << 10
	// unlikely is the chance below which a player overlooks an amount of damage.
	unlikely = 1e-9
)

// memory is the odds that a player has worked out. Each depends on its game's key
// alone, so what is remembered never changes what is chosen.
type memory struct {
	// Studied is the part of the meter's work that went into filling it.
	Studied int

	repertoires map[uint64][]offer // by edition
	named       map[uint64][]offer // the same, but of every technique
	latest      []repertoire       // of Everyone, as they were when each was last asked for
	crowds      map[crowd]float64
	number      func(actor, target *engine.Combatant) int
	matchups    []*matchup // by that number
	// prospects holds each that is known, by its digest. Sheets that differ often have the same odds.
	prospects map[[sha256.Size]byte]*prospect
	size      int
}

// repertoire is the offers to one combatant that are worth weighing.
type repertoire struct {
	offers  []offer
	edition uint64
}

// crowd is an offer against several at once, with a hash of the numbers of their matchups.
type crowd struct {
	offer    *offer
	matchups uint64
}

var mixing = maphash.MakeSeed()

func mix(hash uint64, number int) uint64 {
	return maphash.Comparable(mixing, struct {
		hash   uint64
		number int
	}{hash, number})
}

type offer struct {
	engine.Offered
	// blow is whether it may be worth something for its damage.
	blow bool
	// atFoes is whether it can be aimed at any one foe.
	atFoes bool
	// inventive marks one that is worth more than a blow at one foe shows. then is what follows it, and rolls whether it has odds without that.
	inventive, rolls bool
	then             []rules.Order
}

// matchup is what is known of one combatant's offers against another, as both now stand.
type matchup struct {
	number    int
	prospects []*prospect                // by offer, each nil until it is needed
	harms     map[*rules.Order]*prospect // of the actor's follow-ups
	met       map[spelling]*prospect     // of calls that the target's orders might meet
	threat    float64                    // negative until it is needed
	// weighed is what the offers were last worth, against a foe with so much left and so much menace.
	weighed struct {
		worths []float64
		left   int
		menace float64
	}
}

// prospect is the odds of an action, in a form that holds whatever its target has left.
type prospect struct {
	chances engine.Chances
	harmful bool
	// selfHarm is the mean damage to its own actor.
	selfHarm float64
	// amounts is each amount of damage, rising. For each, below is the mean
	// that the amounts before it add up to, and atLeast the chance of it or more.
	// Those two have one more entry, for beyond the last.
	amounts        []int
	below, atLeast []float64
}

// against returns the mean damage that counts against a target with so much left, and the chance of all of it.
func (p *prospect) against(left int) (mean, drop float64) {
	var i int
	if n := len(p.amounts); n > 1 && left > p.amounts[0] && p.amounts[n-1]-p.amounts[1] == n-2 { // no amount is skipped after a miss's, as is usual
		i = min(1+max(left-p.amounts[1], 0), n)
	} else {
		i, _ = slices.BinarySearch(p.amounts, left)
	}
	return p.below[i] + float64(p.atLeast[i]*float64(left)), p.atLeast[i]
}

// success returns the chance of any outcome but these.
func (p *prospect) success(setbacks []rules.Outcome) float64 {
	chance := 1.0
	for _, outcome := range setbacks {
		chance -= p.chances[outcome]
	}
	return chance
}

func (p *Player) forget() {
	numbering := p.fight.Game.Tactics.Memory
	if numbering == nil {
		numbering = byPair
	}
	p.number, p.matchups, p.size = numbering(), nil, 0
	p.crowds, p.prospects = map[crowd]float64{}, map[[sha256.Size]byte]*prospect{}
}

// byPair is a memory that holds only while nothing changes, but for what trying a follow-up does.
var byPair = pairing.Remember(func(actor, target *engine.Combatant) [2]int { return [2]int{actor.Index, target.Index} })

// offers returns a combatant's repertoire.
func (p *Player) offers(c *engine.Combatant) []offer {
	if c.Index >= len(p.latest) {
		p.latest = append(p.latest, make([]repertoire, c.Index+1-len(p.latest))...)
	}
	r := &p.latest[c.Index]
	if r.edition != c.Edition {
		offers, listed := p.repertoires[c.Edition]
		if !listed {
			if offers = p.list(c); len(p.repertoires) == mostEditions {
				clear(p.repertoires)
			}
			p.repertoires[c.Edition] = offers
		}
		*r = repertoire{offers, c.Edition}
	}
	return r.offers
}

func (p *Player) list(c *engine.Combatant) (offers []offer) {
	before := p.fight.Meter().Work
	for _, o := range p.fight.Offers(c, func(a *engine.Action) bool { return a.ForActors() && (a.Odds || a.Code.Worth != nil) }) {
		other, rolls, then := o.Call.Code.Worth != nil, p.fight.Game.Action(o.Call.Name).Odds, followUps(&o.Call)
		blow := rolls && !other && (o.Call.Is(action.Hostile) && o.Aims.Has(action.Foes|action.AllFoes) || o.Aims.Has(action.Partner))
		if inventive := then != nil || o.Aims.Has(action.AllFoes); o.Needs == nil && (blow || other || inventive) {
			offers = append(offers, offer{o, blow, o.Aims.Has(action.Foes), inventive, rolls, then})
		}
	}
	p.Studied += p.fight.Meter().Work - before
	return offers
}

// techniques returns an offer for each of a combatant's, whatever it is worth.
func (p *Player) techniques(c *engine.Combatant) []offer {
	if p.named[c.Edition] == nil {
		if len(p.named) == mostEditions {
			clear(p.named)
		}
		before := p.fight.Meter().Work
		for _, o := range p.fight.Offers(c, func(a *engine.Action) bool { return a.Name == engine.UseAction }) {
			p.named[c.Edition] = append(p.named[c.Edition], offer{Offered: o})
		}
		p.Studied += p.fight.Meter().Work - before
	}
	return p.named[c.Edition]
}

// followUps returns those of a call, with one that stands for any effect that it leaves and that a blow's odds would not show.
func followUps(call *engine.Call) []rules.Order {
	if call.Code.Leaves != nil {
		if left := call.Code.Leaves(call.Params); left != nil && effect.Active(*left) {
			params := field.Encode(map[string]*rules.Effect{"effect": left})
			return append(slices.Clip(call.Then()), rules.Order{Type: engine.AddEffectAction, Target: rules.TheTarget, Params: params})
		}
	}
	return call.Then()
}

func (p *Player) matchup(actor, target *engine.Combatant) *matchup {
	if n := p.number(actor, target); n < len(p.matchups) {
		return p.matchups[n]
	}
	offers := len(p.offers(actor))
	if p.size += 16 + offers; p.size > remembered {
		p.forget()
		p.number(actor, target) // it is the first of the new memory
	}
	p.matchups = append(p.matchups, &matchup{number: len(p.matchups), prospects: make([]*prospect, offers), threat: -1})
	return p.matchups[len(p.matchups)-1]
}

// prospect returns the odds of an offer, which has the given index, at a target.
func (p *Player) prospect(known *matchup, i int, o *offer, actor, target *engine.Combatant) *prospect {
	if known.prospects[i] == nil {
		known.prospects[i] = p.study(p.aim(o, actor, target))
		o.blow = o.blow && known.prospects[i].harmful
	}
	return known.prospects[i]
}

func (p *Player) study(call *engine.Call) *prospect {
	before := p.fight.Meter().Work
	weights := p.Known.of(call)
	if weights == nil {
		weights = odds.Estimate(call) // incomplete only once the meter has stopped, when no choice is used
	}
	found := &prospect{chances: weights.Outcomes, harmful: weights.Harmful, below: []float64{0}}
	if call.Actor != nil {
		found.selfHarm = weights.DamageTo(call.Actor.ID())
	}
	for _, amount := range slices.Sorted(maps.Keys(weights.Damage)) {
		if chance := weights.Damage[amount]; chance >= unlikely {
			found.amounts, found.atLeast = append(found.amounts, amount), append(found.atLeast, chance)
			found.below = append(found.below, found.below[len(found.below)-1]+float64(chance*float64(amount)))
		}
	}
	found.atLeast = append(found.atLeast, 0)
	for i := len(found.amounts) - 1; i >= 0; i-- {
		found.atLeast[i] += found.atLeast[i+1]
	}
	p.Studied += p.fight.Meter().Work - before
	key := found.digest()
	if p.prospects[key] == nil {
		p.prospects[key], p.size = found, p.size+56+3*len(found.amounts)
	}
	return p.prospects[key]
}

func (p *prospect) digest() [sha256.Size]byte {
	all := make([]byte, 0, 2048)
	add := func(x float64) { all = binary.LittleEndian.AppendUint64(all, math.Float64bits(x)) }
	for _, outcome := range slices.Sorted(maps.Keys(p.chances)) {
		all = append(all, outcome...)
		add(p.chances[outcome])
	}
	all = strconv.AppendBool(all, p.harmful)
	add(p.selfHarm)
	for i, amount := range p.amounts {
		add(float64(amount))
		add(p.atLeast[i])
		add(p.below[i+1])
	}
	return sha256.Sum256(all)
}

// Known holds the odds of calls in one state of a fight, so that a menu's suggestion need not work them out again.
type Known map[subject]*odds.Weights

// subject is what tells the odds of one call from another's.
type subject struct {
	actor, target *engine.Combatant
	technique     *rules.Technique
	name, params  string
}

// Add keeps the odds of a call, if it is simply one actor's against at most one target, and nothing meets or follows it.
func (k Known) Add(call *engine.Call, weights *odds.Weights) {
	if len(call.Targets) <= 1 && !call.Prepaid && call.Interrupt == nil && call.Then() == nil {
		k[subjectOf(call)] = weights
	}
}

// of returns the odds of a call that a player has made up, or nil.
func (k Known) of(call *engine.Call) *odds.Weights {
	if len(k) == 0 {
		return nil
	}
	return k[subjectOf(call)]
}

func subjectOf(c *engine.Call) subject {
	about := subject{actor: c.Taker(), target: c.Target, technique: c.Technique, name: c.Name, params: string(field.Encode(c.Params))}
	if len(c.Targets) == 1 {
		about.target = c.Targets[0]
	}
	return about
}
