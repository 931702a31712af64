package rules

import "github.com/referee/referee/rules/dice"

// Inclusion is something that a request may ask to have added to its answer.
type Inclusion string

// The inclusions.
const (
	IncludeFacts   Inclusion = "facts"   // each blow, and what each step is about
	IncludeChanges Inclusion = "changes" // the fields of sheets that changed, and who came and went
	IncludeBoard   Inclusion = "board"   // how everyone stands
	IncludeChoices Inclusion = "choices" // what may still be decided, with the same dice
	IncludeText    Inclusion = "text"    // the answer as readable lines

	IncludeWarnings Inclusion = "warnings" // what the GM probably did not mean, as a fight starts or is forecast
	IncludeDeaths   Inclusion = "deaths"   // how often anyone of a side dies, in a forecast
)

// OptionsRequest asks for a menu of what can be done. S is a game's sheet, R its rulings and C its clock.
type OptionsRequest[S, R, C any] struct {
	Encounter Encounter[S, R, C] `json:"encounter"`
	// Actor is the id of whose menu it is; by default, whoever is up.
	Actor string `json:"actor,omitzero"`
	// Targets, if there are any, keeps to the options that concern those ids.
	Targets []string `json:"targets,omitzero"`
	// Audience is a side. It gets only its own menus, without odds or the unseen.
	Audience string `json:"audience,omitzero"`
	// Action, if there is one, asks instead for the ways to meet it. A Command says it in words.
	Action  *Order `json:"action,omitzero"`
	Command string `json:"command,omitzero"`
	Sender
	// Advise gives each option its chance to win. The Trials are for that, and have 200 runs by default.
	Advise bool `json:"advise,omitzero"`
	// Shrewd lists the sides that play on shrewdly in that advice.
	Shrewd []string `json:"shrewd,omitzero"`
	Trials
}

// PlayRequest asks for many actions in one encounter.
type PlayRequest[S, R, C any] struct {
	Encounter Encounter[S, R, C] `json:"encounter"`
	Script    []ScriptEntry      `json:"script,omitzero"`
	// Partial keeps the entries before one that is refused, in place of failing.
	Partial bool `json:"partial,omitzero"`
	// Auto lists whom Referee plays once the script is over: ids, and sides less their sheets that have a player.
	Auto []string `json:"auto,omitzero"`
	Sender
	// Seed is drawn at random if it is empty.
	Seed    string      `json:"seed,omitzero"`
	Include []Inclusion `json:"include,omitzero"`
	// Audience is a side, for whom the answer gains a [Public].
	Audience string `json:"audience,omitzero"`
}

// ScriptEntry is one action of an encounter, with the dice thrown for it and what is decided about it.
type ScriptEntry struct {
	Action Order `json:"action,omitzero"`
	// Command says the action, and perhaps its dice, in words. It stands in place of Action.
	Command string                 `json:"command,omitzero"`
	Rolls   map[string]dice.Thrown `json:"rolls,omitzero"`
	// Decide holds decisions by the id of whoever makes each.
	Decide map[string]Decision `json:"decide,omitzero"`
}

// BalanceRequest asks how one side fares as one thing about a fight is varied.
type BalanceRequest[S, R, C any] struct {
	Setup[S, R, C]
	Side string `json:"side"`
	// Aim is the chance to win that is wanted; by default, 0.75.
	Aim  *float64 `json:"aim,omitzero"`
	Vary Vary     `json:"vary"`
}

// Vary is what a balance tries: ID and Copies, for so many of one combatant; ID,
// Field and Values, for a number on a sheet; or Ruling, with Values if it is a number.
type Vary struct {
	ID     string  `json:"id,omitzero"`
	Copies *Copies `json:"copies,omitzero"`
	// Field is named as in JSON: "defense", or "skills/brawl".
	Field  string    `json:"field,omitzero"`
	Ruling string    `json:"ruling,omitzero"`
	Values []float64 `json:"values,omitzero"`
}

// Copies is a range of how many there are of one combatant.
type Copies struct {
	From int `json:"from"`
	To   int `json:"to"`
}
