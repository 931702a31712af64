package rules

import (
	"cmp"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Blow is damage that an action did to one victim at one go.
type Blow struct {
	ID string `json:"id"`
	// Damage is what got past Defense, and Soaked the part of it that another pool paid for.
	Damage int `json:"damage"`
	Soaked int `json:"soaked"`
}

// Change is a top-level field of a sheet that an action left different. From or
// To is nil where the sheet leaves the field out.
type Change struct {
	ID    string         `json:"id"`
	Field string         `json:"field"`
	From  jsontext.Value `json:"from,omitzero"`
	To    jsontext.Value `json:"to,omitzero"`
}

// Choice is something that a combatant may still decide, with the same dice:
// either a number from Min to Max, or one of Options.
type Choice struct {
	ID string `json:"id"`
	// Field names the standing order that a [Decision] overrides.
	Field   string        `json:"field"`
	Label   string        `json:"label"`
	Min     *int          `json:"min,omitzero"`
	Max     *int          `json:"max,omitzero"`
	Options []Alternative `json:"options,omitzero"`
	Chosen  Value         `json:"chosen"`
}

// Alternative is one way to settle a [Choice].
type Alternative struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Decision settles a combatant's choices for one action, by their fields.
type Decision map[string]Value

// Value is a text or, if that is empty, a number. In JSON it is one or the other.
type Value struct {
	Number float64
	Text   string
}

func (v Value) String() string { return cmp.Or(v.Text, strconv.FormatFloat(v.Number, 'f', -1, 64)) }

// MarshalJSON writes the text or the number.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.Text != "" {
		return json.Marshal(v.Text)
	}
	return json.Marshal(v.Number)
}

// UnmarshalJSON reads a text or a number.
func (v *Value) UnmarshalJSON(data []byte) error {
	*v = Value{}
	if jsontext.Value(data).Kind() == jsontext.KindString {
		return json.Unmarshal(data, &v.Text)
	}
	return json.Unmarshal(data, &v.Number)
}
