package auto

import (
	"cmp"
	"math"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/invention"
)

// A technique that has follow-ups, leaves an effect or goes for all foes is worth its blows, and the good that the
// rest does. That is measured in shares of a side's stamina: what it takes from the foes', or adds to or saves of the actor's own,
// over the rounds that it lasts and the fight is likely to. It is found by trying the follow-up, and asking the rules for the odds again.

const (
	// horizon is the most rounds that a fight is expected to go on.
	horizon = 10
	// wholeness is what someone's coming or going is worth, against their stamina, since their blows come and go too.
	wholeness = 2
)

// outlook is how a fight stands, as one actor sees it.
type outlook struct {
	actor, foe *engine.Combatant // foe stands for them all
	// stamina and heads are those of the actor's side, and then of their foes.
	stamina, heads [2]float64
	// rounds is how long the fight is likely to go on.
	rounds float64
	// menace is what all the foes' stamina is worth, in the units of a blow's worth.
	menace float64
}

func (p *Player) outlook(actor *engine.Combatant, best pick) (o outlook) {
	f, o := p.fight, outlook{actor: actor}
	var dealt [2]float64
	for foe := range f.Foes(actor) {
		if foe.CanAct() && f.Meter().Spend(p.lookUpWork) {
			threat := p.threat(foe, actor)
			o.foe, o.stamina[1], o.heads[1] = cmp.Or(o.foe, foe), o.stamina[1]+float64(foe.Stamina()), o.heads[1]+1
			dealt[1], o.menace = dealt[1]+threat, o.menace+1+threat
		}
	}
	if o.foe == nil {
		return o
	}
	if best.offer != nil && best.offer.blow && best.target != nil {
		o.foe = best.target
	}
	for _, friend := range f.Everyone {
		if f.SideOf(friend) == f.SideOf(actor) && friend.CanAct() && !friend.Neutral() && f.Meter().Spend(p.lookUpWork) {
			o.stamina[0], o.heads[0], dealt[0] = o.stamina[0]+float64(friend.Stamina()), o.heads[0]+1, dealt[0]+p.threat(friend, o.foe)
		}
	}
	o.stamina[0], o.heads[0] = max(o.stamina[0], 1), max(o.heads[0], 1) // the actor may be taking a last turn
	o.rounds = min(o.stamina[1]/dealt[0], o.stamina[0]/dealt[1], horizon)
	return o
}

// bestInvention returns such a technique, if one is worth more than the best so far.
func (p *Player) bestInvention(actor *engine.Combatant, best pick) pick {
	offers := p.offers(actor)
	var view outlook
	for i := range offers {
		o := &offers[i]
		if !o.inventive {
			continue
		}
		for _, target := range p.fight.AppendTargets(nil, actor, o.Aims) {
			if p.only != nil && target != nil && target != p.only && p.fight.SideOf(target) != p.fight.SideOf(actor) {
				continue
			}
			var call engine.Call // its own, as weighing it aims others
			o.aim(&call, actor, target)
			if err := call.Allow(); err != nil && call.Delay(err) == 0 || p.overlooks(actor, target) || target != nil && target.Neutral() {
				continue
			}
			if view.actor == nil {
				view = p.outlook(actor, best)
			}
			if view.foe == nil {
				return best
			}
			if worth := p.inventionWorth(&view, i, o, &call); worth > best.worth {
				best = p.better(best, pick{offer: o, actor: actor, target: target, worth: worth}, 0)
			}
		}
	}
	return best
}

// inventionWorth returns what a call of an offer, which has the given index, is worth.
func (p *Player) inventionWorth(view *outlook, i int, o *offer, call *engine.Call) (worth float64) {
	f, actor, marks := p.fight, view.actor, slices.Clone(call.Marks())
	scale := p.crowding(i, o, call, marks)
	for _, mark := range marks {
		f.Meter().Spend(p.lookUpWork)
		chance, hostile := 1.0, f.SideOf(mark) != f.SideOf(actor)
		if o.rolls {
			expected := p.prospect(p.matchup(actor, mark), i, o, actor, aimedAt(call, mark))
			switch chance = expected.success(o.Call.Setbacks); {
			case !mark.CanAct():
			case hostile:
				worth += float64(scale * p.blowWorth(expected, actor, mark))
			default:
				mean, _ := expected.against(mark.Stamina())
				worth -= float64(view.menace*mean) / view.stamina[0]
			}
		}
		good := 0.0
		for j := range o.then {
			good += p.good(view, &o.then[j], mark)
		}
		worth += float64(scale * chance * good * view.menace)
	}
	return worth
}

// aimedAt returns a mark as the one target of a call like this, or nil if that has none.
func aimedAt(call *engine.Call, mark *engine.Combatant) *engine.Combatant {
	if call.Aimed() {
		return mark
	}
	return nil
}

// crowding returns how likely a call is to succeed against all its targets at once, beside how it does against each alone.
func (p *Player) crowding(i int, o *offer, call *engine.Call, marks []*engine.Combatant) float64 {
	if len(marks) < 2 || !o.rolls || call.Is(action.Apart) {
		return 1
	}
	alone, key := 0.0, crowd{offer: o}
	for _, mark := range marks {
		known := p.matchup(call.Taker(), mark)
		alone, key.matchups = alone+p.prospect(known, i, o, call.Taker(), mark).success(call.Setbacks), mix(key.matchups, known.number)
	}
	together, known := p.crowds[key]
	if !known {
		together = p.study(call).success(call.Setbacks)
		p.crowds[key] = together
	}
	return together * float64(len(marks)) / max(alone, unlikely)
}

// good returns what one follow-up, for one target, does for the actor's side.
func (p *Player) good(view *outlook, order *rules.Order, mark *engine.Combatant) float64 {
	f := p.fight
	call, err := invention.Of(f).FollowUp(order, view.actor, mark)
	if err != nil {
		return 0
	}
	if call.Code.Brings != nil {
		newcomer := call.Code.Brings(call.Params, call)
		if call.Refuse() != nil || !newcomer.CanAct() || newcomer.Neutral() {
			return 0
		}
		if side := *newcomer.Tag.Side; side != newcomer.ID() && f.FindSide(side) != f.SideOf(view.actor) {
			return -wholeness * float64(newcomer.Stamina()) / view.stamina[1]
		}
		return wholeness * float64(newcomer.Stamina()) / view.stamina[0]
	}
	subject := call.Subject()
	if subject == nil || subject.Neutral() {
		return 0
	}
	if f.SideOf(subject) != f.SideOf(view.actor) {
		return -p.gain(view, order, call, subject, 1)
	}
	return p.gain(view, order, call, subject, 0)
}

// gain returns what a follow-up does for its subject's side, which is one of the two of an outlook.
func (p *Player) gain(view *outlook, order *rules.Order, call *engine.Call, subject *engine.Combatant, side int) float64 {
	opponent := [2]*engine.Combatant{view.foe, view.actor}[side]
	before := p.form(subject, opponent, view.rounds)
	switch {
	case call.Odds && before.stamina > 0:
		known := p.matchup(view.actor, subject)
		if known.harms == nil {
			known.harms = map[*rules.Order]*prospect{}
		}
		if known.harms[order] == nil {
			known.harms[order] = p.study(call)
		}
		mean, drop := known.harms[order].against(subject.Stamina())
		return -(mean + float64(finishing*drop*before.stamina)) / view.stamina[side]
	case call.Odds || len(call.Rolls) > 0:
		return 0
	case call.Roles.Has(action.Actor): // they leave
		return -wholeness * before.stamina / view.stamina[side]
	}
	tried := invention.Try(call, view.actor)
	if tried == nil {
		return 0
	}
	saved, rounds := subject.Copy(), min(span(subject.Effects(), tried.Effects())-p.fight.RoundSpent(), view.rounds)
	known, turned := p.Known, *tried.Tag.Side != *saved.Tag.Side
	subject.Become(tried) // which the next rehearsal overwrites
	p.Known = nil         // which is of the fight as it stands
	after := p.form(subject, opponent, view.rounds)
	subject.Become(saved)
	p.Known = known
	switch {
	case turned:
		return -2 * wholeness * before.stamina / view.stamina[side]
	case after.stamina > before.stamina && 2*subject.Pool() > subject.MaxPool(): // healing waits until it is needed, as it may be wasted or run out
		after.stamina = before.stamina
	}
	saving := (before.taken - after.taken) * view.heads[1-side] / view.heads[side]
	return (after.stamina-before.stamina+after.ahead-before.ahead+float64(saving*rounds))/view.stamina[side] + (after.dealt-before.dealt)*rounds/view.stamina[1-side]
}

// form is how fit someone is to fight an opponent.
type form struct {
	// ahead is what their effects will yet restore, less what they will take.
	stamina, ahead float64
	// dealt and taken are damage in a round.
	dealt, taken float64
}

func (p *Player) form(c, opponent *engine.Combatant, rounds float64) (own form) {
	if own.taken = p.threat(opponent, c); !c.CanAct() || c.Neutral() {
		return own
	}
	if own.stamina = float64(c.Stamina()); !c.Idle() {
		own.dealt = p.threat(c, opponent)
	}
	for _, e := range c.Effects() {
		if e.EachRound != nil {
			own.ahead += float64(float64(e.EachRound.Restore-e.EachRound.Damage) * min(roundsOf(e), rounds))
		}
	}
	own.ahead = min(max(own.ahead, -own.stamina), float64(c.MaxPool()-c.Pool()))
	return own
}

func roundsOf(e rules.Effect) float64 {
	if e.Lasting {
		return math.Inf(1)
	}
	return float64(e.Rounds)
}

// span returns the rounds of the first effect that is in only one of two lists. With none, whatever has changed has changed for good.
func span(before, after []rules.Effect) float64 {
	for _, lists := range [][2][]rules.Effect{{after, before}, {before, after}} {
		for _, e := range lists[0] {
			if !slices.Contains(lists[1], e) {
				return roundsOf(e)
			}
		}
	}
	return math.Inf(1)
}
