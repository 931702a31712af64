package rules

import "github.com/referee/referee/rules/dice"

// Options is a menu of what can be done in an encounter.
type Options struct {
	// Actor is the id of the one whose menu it is, if anyone's.
	Actor   string   `json:"actor,omitzero"`
	Options []Option `json:"options"`
	// Action is how a command was read. It is nil if none was sent.
	Action *Order `json:"action,omitzero"`
	// Suggested is the index of what Referee would play, if that is on the menu.
	Suggested *int `json:"suggested,omitzero"`
	// These are set if advice was asked for. Margin is how far the least certain Win may be off.
	Margin *float64 `json:"margin,omitzero"`
	Runs   int      `json:"runs,omitzero"`
	Seed   string   `json:"seed,omitzero"`
	// Shrewdness is empty unless a side played shrewdly in that advice.
	Shrewdness
}

// Option is one entry of a menu.
type Option struct {
	Label  string `json:"label"`
	Action Order  `json:"action"`
	// By is the id of the one who aborts, in a way to meet an action.
	By      string   `json:"by,omitzero"`
	Allowed bool     `json:"allowed"`
	Refusal *Refusal `json:"refusal,omitzero"`
	// Needs names the parameters that Action still lacks.
	Needs []string    `json:"needs,omitzero"`
	Odds  *Prospect   `json:"odds,omitzero"`
	Rolls []dice.Pool `json:"rolls,omitempty"`
	// Win is how often the actor's side wins after it.
	Win *float64 `json:"win,omitzero"`
}

// Prospect is the part of an action's [Odds] that a menu shows.
type Prospect struct {
	Outcomes map[Outcome]float64 `json:"outcomes"`
	Victims  []Victim            `json:"victims"`
}
