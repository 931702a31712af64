package request

import (
	"iter"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/roster"
	"github.com/referee/referee/rules/internal/seal"
	"github.com/referee/referee/rules/internal/valid"
)

// input is what every kind of request has. It implements [rules.Input].
type input struct {
	seal.Seal

	// body points at the struct of the request's JSON, which is the object named route in within.
	body   any
	route  string
	within *valid.Ranges
	// checked is whether that JSON has been held to openapi.yaml already.
	checked bool
	// unread is why it could not be read, if so.
	unread rules.Faults

	// shrewdSides points at those of a forecast, and written is as [input.keepWritten] leaves it.
	shrewdSides *[]string
	written     map[string]map[string]jsontext.Value

	sheets func() located
	// faults opens the request, and returns the first error in doing so.
	faults func() error
}

func (l *Library[_, _, _, _]) input(route string, body any) input {
	return input{body: body, route: route, within: l.game.Ranges}
}

// BodyOf returns the type that a request's JSON is read into, for tests.
func BodyOf(request rules.Input) reflect.Type {
	return request.(interface{ bodyType() reflect.Type }).bodyType() //nolint:forcetypeassert // every request has an input
}

func (in *input) bodyType() reflect.Type { return reflect.TypeOf(in.body) }

func (in *input) UnmarshalJSON(body []byte) error { return in.read(body, false) }

// UnmarshalChecked is UnmarshalJSON for a body that fits openapi.yaml, which is then not checked again.
func (in *input) UnmarshalChecked(body []byte) error { return in.read(body, true) }

func (in *input) read(body []byte, checked bool) error {
	in.checked, in.unread = checked, valid.Decode(body, in.body, !checked)
	in.keepWritten(body)
	return fault.OrNil(in.unread)
}

func (in *input) MarshalJSON() ([]byte, error) { return json.Marshal(in.body) }

func (in *input) Sheets() iter.Seq2[string, rules.Sheet] { return in.sheets() }

func (in *input) Faults() rules.Faults { return fault.Of(in.faults()) }

// ranges returns what is unread or out of range in the body, but for its orders, which are checked as they are read.
func (in *input) ranges() rules.Faults {
	if in.checked || in.unread != nil {
		return in.unread
	}
	return in.within.Check(in.route, in.body)
}

// thrown is the members of a body that hold its dice. They point into a cup, whose other fields are no part of a request.
type thrown struct {
	Seed  *string                 `json:"seed,omitempty"`
	Rolls *map[string]dice.Thrown `json:"rolls,omitempty"`
}

// rolling is a request that rolls dice.
type rolling struct {
	input
	cup dice.Cup
}

func (r *rolling) Dice() *dice.Cup { return &r.cup }

func (r *rolling) thrown() thrown { return thrown{&r.cup.Seed, &r.cup.Rolls} }

// shaken returns the cup, which keeps any seed that is drawn for it.
func (r *rolling) shaken() dice.Cup {
	r.cup = r.cup.Shaken()
	return r.cup
}

// sheets lists those of a request as it was sent.
type sheets[S rules.Sheet] []sentSheet[S]

// sentSheet is located as for [fault.Item].
type sentSheet[S any] struct {
	sheet *S
	at    string
	item  int
}

func (s sheets[S]) one(pointer string, sheet *S) sheets[S] {
	if sheet == nil {
		return s
	}
	return append(s, sentSheet[S]{sheet, pointer, -1})
}

func (s sheets[S]) list(pointer string, list []S) sheets[S] {
	s = slices.Grow(s, len(list))
	for i := range list {
		s = append(s, sentSheet[S]{&list[i], pointer, i})
	}
	return s
}

// order adds the sheet that an order brings, if it does.
func (s sheets[S]) order(pointer string, order *rules.Order) sheets[S] {
	var brought struct {
		Combatant *S `json:"combatant"`
		Sheet     *S `json:"sheet"`
	}
	if order == nil || order.Type != roster.JoinAction && order.Type != roster.EditAction || json.Unmarshal(order.Params, &brought) != nil {
		return s
	}
	return s.one(pointer+"/combatant", brought.Combatant).one(pointer+"/sheet", brought.Sheet)
}

func (s sheets[S]) all(yield func(string, rules.Sheet) bool) {
	for _, one := range s {
		if !yield(fault.Item(one.at, one.item), *one.sheet) {
			return
		}
	}
}

// encounterSheets is where a request's encounter has its sheets.
const encounterSheets = "/encounter/combatants"

// located is the sheets of a request, by pointer.
type located = iter.Seq2[string, rules.Sheet]

// answer keeps a nil result from becoming an interface that is not nil.
func answer[A rules.Answer](result A, err error) (rules.Answer, error) {
	if err != nil {
		return nil, err
	}
	return result, nil
}

// textOf returns an answer as readable lines, if they were asked for.
func textOf(answer rules.Answer, asks *engine.Asks) string {
	if !asks.Includes(rules.IncludeText) {
		return ""
	}
	return answer.Account().String()
}

// errorOf returns the faults in opening something, as an error.
func errorOf[T any](_ T, faults rules.Faults) error { return fault.OrNil(faults) }
