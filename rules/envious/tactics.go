package envious

import (
	"encoding/binary"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/game"
)

var tactics = game.Tactics[*stage, Sheet]{
	Pass:    "end-turn",
	Plain:   "an unarmed attack",
	Forced:  distracter,
	Unready: OutOfRange,
	Lasting: []rules.Code{Untrained},
	Ready:   closeIn,
	Closing: "Close in on",
	Nearest: true,
	Memory:  game.Remember(matchupOf),
	Growth:  growth,
}

// The work of going through a sheet's lists, in dice.
const (
	entryWork = 10 // for each entry
	textWork  = 16 // the bytes of a name that add one to the work of finding it
)

// bulk returns the work that a sheet's lists add to an action. Each
// modification may add an effect, which is looked for among the others.
func bulk(s *Sheet) int {
	work := entryWork * maxEntries * len(s.Modifications)
	for _, list := range [...][]string{s.Strong, s.Weak, s.UsedHidingPlaces, s.Inventory} {
		for _, name := range list {
			work += entryWork + len(name)/textWork
		}
	}
	return work
}

// growth returns the most that repeating an action adds to anyone's bulk: an
// effect from everyone, or a full list of modifications.
func growth(repeated *action.Info, combatants int) int {
	switch {
	case repeated.Is(afflicts):
		return entryWork * combatants
	case repeated.Is(modifies):
		return entryWork * maxEntries
	}
	return 0
}

// stamina returns the damage that it takes to stop one who can act.
func (s *Sheet) stamina() int {
	if s.State == Raging {
		return s.MaxHealth - *s.DamageSinceZero
	}
	return *s.Health
}

// matchup is all that the rules read, and a fight can change, of an actor and their target.
type matchup struct {
	actorRages, actorHeld                                       bool
	rages, unconscious, held, prone, near, halfCover, fullCover bool
	castsToday, guard                                           int
	// near is false, and distance 0, unless it bears on the odds.
	distance int
	// modifications lists the weapon and the damage type of each of the actor's.
	modifications string
}

func matchupOf(actor, target *Sheet) matchup {
	m := matchup{
		actorRages: actor.State == Raging, actorHeld: actor.isHeld(), castsToday: actor.CastsToday,
		rages: target.State == Raging, unconscious: target.isUnconscious(), held: target.isHeld(), prone: target.Prone,
		halfCover: target.Cover == HalfCover, fullCover: target.Cover == FullCover, guard: target.Guard,
	}
	if m.near = m.prone && metres(nil, actor, target) <= proneMetres; m.unconscious {
		m.distance = int(metres(nil, actor, target) * precision)
	}
	if len(actor.Modifications) > 0 {
		m.modifications = listModifications(actor.Modifications)
	}
	return m
}

// listModifications gives each text its length, so that no two lists come out alike.
func listModifications(modifications []Modification) string {
	list := make([]byte, 0, 64)
	for i := range modifications {
		for _, text := range [...]string{string(modifications[i].Weapon), modifications[i].DamageType} {
			list = append(binary.AppendUvarint(list, uint64(len(text))), text...)
		}
	}
	return string(list)
}

// worth frees the held if that is likelier than not by a margin, as being held costs about a third of their blows.
func (BreakFree) worth(_ *stage, chances game.Chances) float64 {
	return 1.6 * chances[rules.BrokeFree]
}

// worth saves a dying ally on a fair chance or, when time is nearly up, on a poor one.
func (Stabilise) worth(st *stage, chances game.Chances) float64 {
	if *st.Target.RoundsLeft <= 2 {
		return 15 * chances[rules.Success]
	}
	return 2.5 * chances[rules.Success]
}

// delay is 0 if the ally would bleed out first. Their turn comes once between each two of the actor's.
func (Stabilise) delay(st *stage) int {
	moves := closing(st, nil, armsLength)
	if moves >= actionsPerTurn**st.Target.RoundsLeft-st.Clock.Place(st.Actor).Used {
		return 0
	}
	return moves
}

// worth makes guarding what to do when there is nothing better, which staying hidden is.
func (Guard) worth(st *stage, _ game.Chances) float64 {
	if st.Actor.HiddenIn != "" {
		return 0
	}
	return 0.01
}
