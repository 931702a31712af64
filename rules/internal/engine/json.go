package engine

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
)

// Requests read themselves, because encoding/json would not honour their "embed"
// fields, and would drop an action's parameters without a word.

// checked spares a second search for duplicate keys, in JSON that has been found to fit the specification.
var checked = jsontext.AllowDuplicateNames(true)

// actionBody is an actionRequest as the JSON library, which cannot embed an interface, sees it.
type actionBody[S, R any] struct {
	*rules.Scene[S, R]
	*dice.Cup
	*Asks
	Decide Decide         `json:"decide,omitzero"`
	Params jsontext.Value `json:",embed"`
}

func (r *actionRequest[S, R, D, C]) UnmarshalJSON(data []byte) error {
	body := actionBody[S, R]{Scene: &r.Scene, Cup: &r.Cup, Asks: &r.Asks}
	err := json.Unmarshal(data, &body, checked)
	if r.Decide = body.Decide; err != nil || body.Params == nil || r.move == nil {
		return err
	}
	return json.Unmarshal(body.Params, r.move.Params(), checked)
}

func (r *actionRequest[S, R, D, C]) MarshalJSON() ([]byte, error) {
	body := actionBody[S, R]{Scene: &r.Scene, Cup: &r.Cup, Asks: &r.Asks, Decide: r.Decide}
	if r.move != nil {
		body.Params = encode(r.move.Params())
	}
	return json.Marshal(body)
}

func (r *startRequest[S, R, D, C]) UnmarshalJSON(data []byte) error {
	type fields startRequest[S, R, D, C]
	return json.Unmarshal(data, (*fields)(r), checked)
}

func (r *actRequest[S, R, D, C]) UnmarshalJSON(data []byte) error {
	type fields actRequest[S, R, D, C]
	return json.Unmarshal(data, (*fields)(r), checked)
}

func (r *menuRequest[S, R, D, C]) UnmarshalJSON(data []byte) error {
	type fields menuRequest[S, R, D, C]
	return json.Unmarshal(data, (*fields)(r), checked)
}

func (r *scriptRequest[S, R, D, C]) UnmarshalJSON(data []byte) error {
	type fields scriptRequest[S, R, D, C]
	return json.Unmarshal(data, (*fields)(r), checked)
}

func (b *battle[S, R, D, C]) UnmarshalJSON(data []byte) error {
	type fields battle[S, R, D, C]
	return json.Unmarshal(data, (*fields)(b), checked)
}

func (t *tuning[S, R, D, C]) UnmarshalJSON(data []byte) error {
	type fields tuning[S, R, D, C]
	return json.Unmarshal(data, (*fields)(t), checked)
}
