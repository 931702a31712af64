package faded

import "github.com/referee/referee/rules/internal/opt"

// Stance is a defence that a character keeps up.
type Stance string

// The stances. The default is NoStance.
const (
	NoStance Stance = "none"
	Block    Stance = "block"
	Dodge    Stance = "dodge"
	Dive     Stance = "dive"
	Ability  Stance = "ability"
)

var stances = []Stance{Block, Dodge, Dive, Ability}

// grapplePenalty is what a hold or a pin costs in evading, and a pin in escaping.
const grapplePenalty = -15

func (s *Sheet) inStance() bool { return s.Stance != "" && s.Stance != NoStance }

// deed words the taking of a stance, to follow "to".
func (s Stance) deed() string {
	switch s {
	case Dive:
		return "dive for cover"
	case Ability:
		return "use an ability"
	default:
		return string(s)
	}
}

// evade begins the target's side against an attack, a power or a grab.
func (e *effort) evade(st *stage, target *Sheet, characteristic Characteristic, skill Skill) {
	e.begin(st, target, ruleEvade, "defends", &defenseRoll, characteristic, skill)
	if bonus, ok := stanceBonus(st, target.Stance); ok {
		e.terms.Add(string(target.Stance), bonus)
	}
	if g := target.Grapple; g != nil && (g.Grip == GripPin || (g.Grip == GripHold && g.With != st.Actor.ID)) {
		e.terms.Addf(grapplePenalty, "in a %s", g.Grip)
	}
}

// stanceRuling returns the ruling on a stance's bonus, and where it is noted as consulted. An ability has none.
func stanceRuling(st *stage, stance Stance) (chosen *int, noted **int) {
	switch stance {
	case Block:
		return st.Rulings.BlockBonus, &st.Consulted.BlockBonus
	case Dodge:
		return st.Rulings.DodgeBonus, &st.Consulted.DodgeBonus
	case Dive:
		return st.Rulings.DiveBonus, &st.Consulted.DiveBonus
	default:
		return nil, nil
	}
}

// stanceBonus consults that ruling.
func stanceBonus(st *stage, stance Stance) (int, bool) {
	chosen, noted := stanceRuling(st, stance)
	if noted == nil {
		return 0, false
	}
	if *noted == nil {
		*noted = new(opt.Or(chosen, defaultStanceBonus))
	}
	return **noted, true
}
