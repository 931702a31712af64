package rules

import "github.com/go-json-experiment/json/jsontext"

// Orders is the part of a sheet's orders that every game has. They say how Referee plays it.
// One that is nil or empty has not been given.
type Orders struct {
	// Target is the id of a foe to go for while they stand.
	Target string `json:"target,omitzero"`
	// KeepAway is the metres to stay from foes, where there are positions.
	KeepAway *float64 `json:"keep_away,omitzero"`
	// OpenWith is a technique to use first. Opened is set once it has been used in this fight.
	OpenWith string `json:"open_with,omitzero"`
	Opened   bool   `json:"opened,omitzero"`
	// Prefer is a technique to use whenever it can be, unless what it leaves is still there.
	Prefer string `json:"prefer,omitzero"`
	// Grab has them seize the foe whom they would strike, and then fight on.
	Grab *bool `json:"grab,omitzero"`
}

// Shrewdness is the orders that were found for the sides that play shrewdly.
type Shrewdness struct {
	// Plans holds, by id, a JSON merge patch for each sheet that does better with other orders. It is nil only if there was no search.
	Plans map[string]jsontext.Value `json:"plans,omitzero"`
	// PlanWords says the same in a sentence for each.
	PlanWords map[string]string `json:"plan_words,omitzero"`
	// SearchRuns is how many fights were played to find them.
	SearchRuns int `json:"search_runs,omitzero"`
}

// Warning is something that makes a fight another than its GM probably meant.
type Warning struct {
	Code WarningCode `json:"code"`
	// ID is that of the combatant whom it concerns or, if that is everyone, of the first.
	ID   string `json:"id"`
	Text string `json:"text"`
}

// WarningCode is a kind of [Warning]. A game may have more of its own.
type WarningCode string

// The warnings of every game.
const (
	WarnUnusableTechnique WarningCode = "unusable_technique"
	WarnUnknownID         WarningCode = "unknown_id"
	WarnIdleOrder         WarningCode = "idle_order"
	WarnMostlyDrawn       WarningCode = "mostly_drawn"
	WarnNoPosition        WarningCode = "no_position"
	WarnNobodyInReach     WarningCode = "nobody_in_reach"
)
