package engine

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
)

// Asks is what a request wants besides the plain result.
type Asks struct {
	Include []inclusion `json:"include,omitzero"`
	// Audience is a side, whose view is wanted too.
	Audience string `json:"audience,omitzero"`
}

// inclusion is a word of "include".
type inclusion string

const (
	facts   inclusion = "facts"
	changes inclusion = "changes"
	board   inclusion = "board"
	choices inclusion = "choices"
)

func (a *Asks) includes(word inclusion) bool { return slices.Contains(a.Include, word) }

// begin opens a recorded resolution.
func (st *Stage[S, R, D, C]) begin(cup dice.Cup, asks *Asks) {
	st.Open(cup)
	st.Consulted, st.Details, st.decisions = *new(R), *new(D), decisions[S]{}
	if asks.includes(changes) {
		st.before = st.snapshot()
	}
}

// result closes the resolution, and returns what it came to, without its sheets, board or seed.
func (st *Stage[S, R, D, C]) result(asks *Asks) (rules.Result[S, R, D], error) {
	defer st.Close()
	if err := st.withinLimits(); err != nil {
		return rules.Result[S, R, D]{}, err
	}
	told := st.Render(asks.includes(facts))
	result := rules.Result[S, R, D]{
		Outcome: st.Outcome, Summary: told.Summary, Details: st.Details,
		Steps: told.Steps, UnusedRolls: st.Unused(), Rulings: st.Consulted,
	}
	if st.Harmful {
		result.Damage = new(st.Damage)
	}
	if asks.includes(facts) {
		result.Blows = make([]rules.Blow, len(st.Blows))
		for i, blow := range st.Blows {
			result.Blows[i] = rules.Blow{ID: st.Party(blow.Victim).ID, Damage: blow.Damage, Soaked: blow.Soaked}
		}
	}
	if asks.includes(changes) {
		result.Changes, result.Joined, result.Left = st.changes()
	}
	if asks.includes(choices) {
		result.Choices = st.choices()
	}
	if st.Watched {
		told := st.RenderPublic()
		result.Public = &rules.Public{Summary: told.Summary, Steps: told.Steps}
	}
	return result, nil
}
