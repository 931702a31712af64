package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/valid"
)

// variation is the one thing that balance varies: a combatant's copies, a
// number on their sheet, or a ruling.
type variation struct {
	ID     string `json:"id,omitzero"`
	Copies *struct {
		From int `json:"from"`
		To   int `json:"to"`
	} `json:"copies,omitzero"`
	Field  string    `json:"field,omitzero"`
	Ruling string    `json:"ruling,omitzero"`
	Values []float64 `json:"values,omitzero"`
}

// series is a contest with one thing about it varied.
type series[S rules.Sheet, R, D, C any] struct {
	base   *contest[S, R, D, C]
	what   string
	values []rules.Value
	listed bool // whether the values were sent as a list
	// change gives a value to a copy of the base.
	change func(*contest[S, R, D, C], rules.Value) rules.Faults
}

func (s *series[S, R, D, C]) pointer(i int) string {
	if s.listed {
		return site{"/values", i}.String()
	}
	return ""
}

// with returns the contest of one value.
func (s *series[S, R, D, C]) with(value rules.Value) (*contest[S, R, D, C], rules.Faults) {
	f := *s.base
	f.origin, f.tactics = f.origin.fork(), slices.Clone(f.tactics)
	return &f, s.change(&f, value)
}

func (f *contest[S, R, D, C]) vary(v *variation) (*series[S, R, D, C], rules.Faults) {
	s := &series[S, R, D, C]{base: f, listed: len(v.Values) > 0}
	for _, number := range v.Values {
		s.values = append(s.values, rules.Value{Number: number})
	}
	switch {
	case Bit(v.Copies != nil)+Bit(v.Field != "")+Bit(v.Ruling != "") != 1:
		return nil, Faultf("", "must have exactly one of `copies`, `field` and `ruling`")
	case v.Ruling != "" && v.ID != "":
		return nil, Faultf("/id", "has no part in varying a `ruling`")
	case v.Ruling != "":
		return s, s.varyRuling(v.Ruling)
	case v.ID == "":
		return nil, Faultf("/id", "is required: name the combatant to vary")
	}
	sheet, faults := f.origin.Lookup("/id", v.ID)
	switch {
	case faults != nil:
		return nil, faults
	case v.Copies != nil && s.listed:
		return nil, Faultf("/values", "has no part in varying `copies`, which go `from` one number `to` another")
	case v.Copies != nil:
		return s, s.varyCopies(f.origin.index(sheet), v.Copies.From, v.Copies.To)
	case !s.listed:
		return nil, Faultf("/values", "is required: list the numbers to try")
	}
	return s, s.varyField(f.origin.index(sheet), v.Field)
}

func (s *series[S, R, D, C]) varyRuling(name string) rules.Faults {
	rulings, known := s.base.origin.system.Rulebook.Rulings, []string{}
	for _, ruling := range rulings {
		known = append(known, ruling.Name)
	}
	i := slices.Index(known, name)
	switch {
	case i < 0:
		return rules.Faults{{Pointer: "/ruling", Detail: "must be one of " + quoteSome(known), Given: name, Known: known}}
	case len(rulings[i].Choices) == 0 && !s.listed:
		return Faultf("/values", "is required, as `%s` is a number: list those to try", name)
	case len(rulings[i].Choices) > 0 && s.listed:
		return Faultf("/values", "must be left out, as `%s` is no number: each of its readings is tried", name)
	}
	for _, reading := range rulings[i].Choices {
		s.values = append(s.values, rules.Value{Text: reading})
	}
	s.what, s.change = "the ruling "+name, func(f *contest[S, R, D, C], value rules.Value) rules.Faults {
		return set(&f.origin.Rulings, []string{name}, value)
	}
	return nil
}

// set gives a new value to the member at a path, in a value that then shares nothing with the old, and checks it.
func set[T any](whole *T, path []string, value rules.Value) rules.Faults {
	*whole = overlay(*whole, jsontext.Value("{}"))
	if json.Unmarshal(nest(path, value), whole) != nil {
		return Faultf("/"+strings.Join(path, "/"), "must be a whole number within its range")
	}
	return valid.Schema(whole)
}

// nest returns the JSON of a value inside an object for each name on a path.
func nest(path []string, value rules.Value) jsontext.Value {
	nested := encode(value)
	for _, name := range slices.Backward(path) {
		nested = encode(map[string]jsontext.Value{name: nested})
	}
	return nested
}

func (s *series[S, R, D, C]) varyField(i int, field string) rules.Faults {
	st, path := s.base.origin, strings.Split(field, "/")
	var probe S
	if json.Unmarshal(nest(path, rules.Value{Number: 1}), &probe, json.RejectUnknownMembers(true)) != nil {
		return Faultf("/field", "%.100q is not a number on a sheet. Give a field's name, or one such as `skills/<name>`", field)
	}
	for _, fault := range valid.Schema(&probe) {
		if fault.Pointer == "/"+field && fault.Known != nil {
			return rules.Faults{{Pointer: "/field", Detail: "its last part " + fault.Detail, Given: fault.Given, Known: fault.Known}}
		}
	}
	sheets := &st.system.Sheets
	s.what, s.change = st.id(st.Everyone[i])+"'s "+field, func(f *contest[S, R, D, C], value rules.Value) rules.Faults {
		sheet := f.origin.Everyone[i]
		before := sheets.Look(sheet, st.meant).Pools
		faults := set(sheet, path, value)
		for _, pool := range before { // a pool that was full, or is now too full, follows its maximum
			if field == "max_"+pool.Name && (pool.Value == pool.Max || float64(pool.Value) > value.Number) && faults == nil {
				faults = set(sheet, []string{pool.Name}, value)
			}
		}
		if (before[0].Value == 0) != (sheets.Pool(sheet) == 0) && faults == nil { // and the state follows the pool
			*sheet = sheets.Complete(new(overlay(*sheet, jsontext.Value(`{"state": ""}`))))
		}
		if faults == nil {
			_, faults = f.origin.admit(sheet, sheet)
		}
		return faults
	}
	return nil
}

func (s *series[S, R, D, C]) varyCopies(i, from, to int) rules.Faults {
	st := s.base.origin
	switch most := maxCombatants - len(st.Everyone) + 1; {
	case from > to:
		return Faultf("/copies/to", "cannot be less than `from`, which is %d", from)
	case to > most:
		return Faultf("/copies/to", "must be at most %d, as a fight holds at most %d combatants", most, maxCombatants)
	}
	for n := from; n <= to; n++ {
		s.values = append(s.values, rules.Value{Number: float64(n)})
	}
	s.what, s.change = "copies of "+st.id(st.Everyone[i]), func(f *contest[S, R, D, C], value rules.Value) rules.Faults {
		f.multiply(i, int(value.Number))
		return nil
	}
	return nil
}

// multiply leaves the contest with so many of the combatant with the given index.
func (f *contest[S, R, D, C]) multiply(i, copies int) {
	st, fight := f.origin, &f.origin.system.Fight
	original := st.Everyone[i]
	if copies == 0 {
		if st.Clock != nil {
			fight.Leave(&st.idle, original)
		}
		st.unseat(original)
		f.tactics = slices.Delete(f.tactics, i, i+1)
		return
	}
	tactic := *f.tactics[i]
	tactic.Actor = ""
	for n := 2; copies > 1; n++ {
		sheet, id := new(st.system.Sheets.Complete(original)), st.id(original)+" "+strconv.Itoa(n)
		if st.Find(id) != nil {
			continue
		}
		rename(sheet, identity{ID: id})
		st.seat(sheet)
		if f.tactics, copies = append(f.tactics, &tactic), copies-1; st.Clock != nil {
			fight.Join(&st.idle, sheet)
		}
	}
}
