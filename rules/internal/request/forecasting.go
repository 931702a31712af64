package request

import (
	"cmp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/encounter"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/forecast"
)

// forecasting is a request that may play a fight many times.
type forecasting struct {
	input
	trials *rules.Trials
}

func (l *Library[_, _, _, _]) forecasting(route string, body any, trials *rules.Trials, shrewd *[]string) forecasting {
	r := forecasting{l.input(route, body), trials}
	r.shrewdSides = shrewd
	return r
}

func (r *forecasting) Trials() *rules.Trials { return r.trials }

// drawSeed gives the trials a seed, if they have none.
func (r *forecasting) drawSeed() { r.trials.Seed = dice.Cup{Seed: r.trials.Seed}.Shaken().Seed }

// written is the members of a request's sheets, as they were sent. A sheet's own struct cannot tell a 0 from a number left out, and a shrewd side must.
type written struct {
	Combatants []map[string]jsontext.Value `json:"combatants"`
	Encounter  *written                    `json:"encounter"`
}

// keepWritten keeps those of a body that has just been read, by id, if it has any shrewd side.
func (in *input) keepWritten(body []byte) {
	var sent written
	if in.shrewdSides == nil || len(*in.shrewdSides) == 0 || json.Unmarshal(body, &sent) != nil {
		return
	}
	in.written = map[string]map[string]jsontext.Value{}
	for _, members := range cmp.Or(sent.Encounter, &sent).Combatants {
		id, given := "", members["id"]
		if given == nil {
			given = members["name"]
		}
		_ = json.Unmarshal(given, &id) // a sheet with neither is refused
		in.written[id] = members
	}
}

// shrewd returns who plays shrewdly in the request.
func (in *input) shrewd(sides []string, e *encounter.Encounter) forecast.Shrewd {
	before, conclude := e.Undecided()
	return forecast.Shrewd{Sides: sides, Before: before, Conclude: conclude, Settled: func(c *engine.Combatant, idea engine.Idea) bool {
		return idea.Field != engine.OrdersField && in.written[c.ID()][idea.Field] != nil
	}}
}
