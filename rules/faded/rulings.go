package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
)

// Rulings picks a table's readings of unclear rules. A zero field is the default.
type Rulings struct {
	Knockback        Reading `json:"knockback,omitzero" schema:"omitempty,oneof=as_written reversed"`
	PowerAutoHit     Reading `json:"power_auto_hit,omitzero" schema:"omitempty,oneof=both natural_100 natural_20"`
	FailedPower      Reading `json:"failed_power,omitzero" schema:"omitempty,oneof=kept spent"`
	EscapeTies       Reading `json:"escape_ties,omitzero" schema:"omitempty,oneof=holder escaper"`
	RestRecovery     Reading `json:"rest_recovery,omitzero" schema:"omitempty,oneof=adds greater"`
	CollisionDefense Reading `json:"collision_defense,omitzero" schema:"omitempty,oneof=applies ignored"`
	// The bonuses of the three stances are 15 if nil.
	BlockBonus *int `json:"block_bonus,omitzero" schema:"omitnil,min=0,max=1000"`
	DodgeBonus *int `json:"dodge_bonus,omitzero" schema:"omitnil,min=0,max=1000"`
	DiveBonus  *int `json:"dive_bonus,omitzero" schema:"omitnil,min=0,max=1000"`
}

// String lists the rulings that are set.
func (r Rulings) String() string { return engine.ListRulings(r) }

// Reading is one way to read an unclear rule.
type Reading string

// The readings of each ruling, its default first.
const (
	KnockbackAsWritten Reading = "as_written"
	KnockbackReversed  Reading = "reversed"

	PowerAutoHitBoth Reading = "both"
	PowerAutoHit100  Reading = "natural_100"
	PowerAutoHit20   Reading = "natural_20"

	FailedPowerKept  Reading = "kept"
	FailedPowerSpent Reading = "spent"

	EscapeTiesHolder  Reading = "holder"
	EscapeTiesEscaper Reading = "escaper"

	RestRecoveryAdds    Reading = "adds"
	RestRecoveryGreater Reading = "greater"

	CollisionDefenseApplies Reading = "applies"
	CollisionDefenseIgnored Reading = "ignored"
)

const defaultStanceBonus = 15

const stanceReason = "The text names this defence and gives it no number. 15 is the size of its other modifiers to evasion."

var rulings = []rules.Ruling{
	engine.Choice("knockback", "Knockback distance",
		"As written, MOVE is resistance less damage dice, so a sturdier target or a lighter blow means a longer flight. "+
			"A sister game with the same sentence subtracts the other way round in its worked example.",
		KnockbackAsWritten, KnockbackReversed),
	engine.Choice("power_auto_hit", "Natural that hits with a power",
		"The passage on attacks says that a natural 100 always hits; the one on powers says 20.",
		PowerAutoHitBoth, PowerAutoHit100, PowerAutoHit20),
	engine.Choice("failed_power", "Reiatsu of a failed power",
		"The text does not say whether a power that fails to activate costs its reiatsu.",
		FailedPowerKept, FailedPowerSpent),
	engine.Choice("escape_ties", "Who wins a tied escape",
		"The text says what follows when either side wins an attempt to break free, and nothing of a tie.",
		EscapeTiesHolder, EscapeTiesEscaper),
	engine.Choice("rest_recovery", "Rest and the 20 Hits a Round",
		"The text gives 20 Hits a Round in one place and 8 x Physical for rest in another, without saying whether they add up.",
		RestRecoveryAdds, RestRecoveryGreater),
	engine.Choice("collision_defense", "Defense against a collision",
		"The text takes Defense off attacks, and does not say whether a collision counts as one.",
		CollisionDefenseApplies, CollisionDefenseIgnored),
	engine.Number("block_bonus", "Block bonus", stanceReason, defaultStanceBonus),
	engine.Number("dodge_bonus", "Dodge bonus", stanceReason, defaultStanceBonus),
	engine.Number("dive_bonus", "Dive for cover bonus", stanceReason, defaultStanceBonus),
}
