package rules

import "github.com/referee/referee/rules/dice"

// Step is one line of the working.
type Step struct {
	// Rule is the id of the [Rule] that was applied.
	Rule  string     `json:"rule"`
	Text  string     `json:"text"`
	Roll  *dice.Roll `json:"roll,omitzero"`
	Terms []Term     `json:"terms,omitzero"`
	// Total, where there is one, is the sum of Roll and Terms.
	Total *int `json:"total,omitzero"`
	// Against and Success are set on a step that decides something.
	Against *int  `json:"against,omitzero"`
	Success *bool `json:"success,omitzero"`

	// These are set if facts were asked for. Event is a code that openapi.yaml
	// lists, and Subject the id of whoever it is about, if anyone.
	Event   string `json:"event,omitzero"`
	Subject string `json:"subject,omitzero"`
	// Notable marks a step that a log of summaries alone must not miss.
	Notable bool `json:"notable,omitzero"`
}

// Term is one labelled part of a total.
type Term struct {
	Label string `json:"label"`
	Value int    `json:"value"`
}
