package rules

import (
	"fmt"
	"strings"

	"github.com/referee/referee/rules/internal/names"
)

// Outcome names how an action ended. Each game has its own besides these.
type Outcome string

// The outcomes that every game has.
const (
	Done      Outcome = "done"
	Success   Outcome = "success"
	Failure   Outcome = "failure"
	Hit       Outcome = "hit"
	Miss      Outcome = "miss"
	Grabbed   Outcome = "grabbed"
	Missed    Outcome = "missed"
	BrokeFree Outcome = "broke_free"
	StillHeld Outcome = "still_held"
)

// Result is a resolved action. S is a game's sheet, R its rulings, and D the
// details that only its results have.
type Result[S, R, D any] struct {
	Outcome Outcome `json:"outcome"`
	// Summary is a sentence or two on what happened.
	Summary string `json:"summary"`
	// Damage is what got past Defense. It is nil if the action cannot hurt.
	Damage *int `json:"damage,omitzero"`
	// Details are members of the result itself in the service's JSON, which encoding/json cannot follow: it
	// keeps them under "Details". To read them from an answer with it, unmarshal that answer into this field too.
	Details D      `json:",embed"`
	Steps   []Step `json:"steps"`
	// UnusedRolls names the thrown rolls that the action never reached.
	UnusedRolls []string `json:"unused_rolls,omitzero"`
	// Actor, Target and Targets are the sheets afterwards.
	Actor   *S  `json:"actor,omitzero"`
	Target  *S  `json:"target,omitzero"`
	Targets []S `json:"targets,omitzero"`
	// Rulings holds only the rulings that were consulted.
	Rulings R      `json:"rulings"`
	Seed    string `json:"seed,omitzero"`

	// The rest are nil unless they were asked for.
	Blows   []Blow   `json:"blows,omitzero"`
	Changes []Change `json:"changes,omitzero"`
	// Joined and Left list the ids of those who came and went.
	Joined  []string   `json:"joined,omitzero"`
	Left    []string   `json:"left,omitzero"`
	Choices []Choice   `json:"choices,omitzero"`
	Board   []Standing `json:"board,omitzero"`
	Public  *Public    `json:"public,omitzero"`
	Text    string     `json:"text,omitzero"`
}

// Answer is a [Result] of any game, or the result of a step in an encounter.
type Answer interface {
	Account() Account
}

// Account is the part of a result that can be told without knowing its game.
type Account struct {
	Summary     string
	Steps       []Step
	UnusedRolls []string
	// Sheets has a line on how each combatant now stands.
	Sheets []string
	// Rulings lists those consulted, each as "name = value".
	Rulings string
	Seed    string
	// Turn is nil outside an encounter.
	Turn    *Turn
	Choices []Choice
	// Warnings is set for the start of a fight, if they were asked for.
	Warnings []Warning
	// Public, if there is one, is all that its audience may be told.
	Public *Public
	// Actions, Stopped and any Refusal are set for a script, which has no summary or steps of its own.
	Actions []Account
	Stopped Stop
	Refusal *Refusal
}

// Account implements [Answer].
func (r *Result[S, R, D]) Account() Account {
	var sheets []S
	for _, sheet := range []*S{r.Actor, r.Target} {
		if sheet != nil {
			sheets = append(sheets, *sheet)
		}
	}
	return Account{
		Summary: r.Summary, Steps: r.Steps, UnusedRolls: r.UnusedRolls, Sheets: lines(append(sheets, r.Targets...)),
		Rulings: fmt.Sprint(r.Rulings), Seed: r.Seed, Choices: r.Choices, Public: r.Public,
	}
}

// lines returns a line on how each sheet stands, with those of one name told apart.
func lines[S any](sheets []S) []string {
	identity := func(i int) (id, name string) {
		if sheet, ok := any(sheets[i]).(interface{ Identity() (id, name string) }); ok { // as every game's sheet must
			return sheet.Identity()
		}
		return "", ""
	}
	var lines []string
	for i, called := range names.Apart(len(sheets), identity) {
		_, name := identity(i)
		lines = append(lines, called+strings.TrimPrefix(fmt.Sprint(sheets[i]), name))
	}
	return lines
}
