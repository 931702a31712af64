package envious

import (
	"math"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/row"
)

// The work of going through a sheet's lists, in dice.
const (
	entryWork = 10 // for each entry
	textWork  = 16 // the bytes of a name that add one to the work of finding it
)

// bulk returns the work that a sheet's lists add to an action. Each
// modification may add an effect, which is looked for among the others.
func bulk(s *Sheet) int {
	work := entryWork*len(s.Effects) + entryWork*maxEntries*len(s.Modifications)
	for _, list := range [...][]string{s.Strong, s.Weak, s.UsedHidingPlaces, s.Inventory} {
		for _, name := range list {
			work += entryWork + len(name)/textWork
		}
	}
	return work
}

// growth returns the most that repeating an action adds to anyone's bulk. What
// rolls as a spell does may leave an effect from everyone, or fill a list of modifications.
func growth(repeated *entry, combatants int) int {
	if len(repeated.Rolls) == 0 || repeated.Rolls[0] != castRoll {
		return 0
	}
	if repeated.Is(row.Hostile) {
		return entryWork * combatants
	}
	return entryWork * maxEntries
}

// stamina returns the damage that it takes to stop one who can act.
func (s *Sheet) stamina() int {
	if s.State == Raging {
		return s.MaxHealth - *s.DamageSinceZero
	}
	return *s.Health
}

// oddsKey sums up what the rules read, and a fight can change, of an actor and their target.
func oddsKey(actor, target *Sheet) uint64 {
	defense := 0
	for i := range target.Effects {
		defense += target.Effects[i].Defense
	}
	flags := 0
	for _, is := range [...]bool{
		actor.State == Raging, actor.isHeld(), target.State == Raging, target.isUnconscious(), target.isHeld(), target.Prone,
		target.Cover == HalfCover, target.Cover == FullCover,
	} {
		flags = 2*flags + engine.Bit(is)
	}
	key := engine.Hash(0, flags, defense, target.Guard, actor.CastsToday)
	if target.Prone || target.isUnconscious() {
		key = engine.Hash(key, int(metres(nil, actor, target)*precision))
	}
	for i := range actor.Modifications {
		key = engine.HashText(key, string(actor.Modifications[i].Weapon), actor.Modifications[i].DamageType)
	}
	return key
}

// worth frees the held if that is likelier than not by a margin, as being held costs about a third of their blows.
func (BreakFree) worth(_ *play, chances engine.Chances) float64 {
	return 1.6 * chances[rules.BrokeFree]
}

// worth saves a dying ally on a fair chance or, when time is nearly up, on a poor one.
func (Stabilise) worth(p *play, chances engine.Chances) float64 {
	if *p.Target.RoundsLeft <= 2 {
		return 15 * chances[rules.Success]
	}
	return 2.5 * chances[rules.Success]
}

// worth makes guarding what to do when there is nothing better.
func (Guard) worth(*play, engine.Chances) float64 { return 0.01 }

// closing returns how many moves would bring the target within reach, or 0 if none would.
func closing(p *play, given *float64, reach float64) int {
	actor := p.Actor
	if given != nil || actor.Position == nil || p.Target.Position == nil || actor.speed() == 0 || reach < armsLength {
		return 0
	}
	return int(math.Ceil((metres(nil, actor, p.Target) - reach) / actor.speed()))
}
