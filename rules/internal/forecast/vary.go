package forecast

import (
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/opt"
	"github.com/referee/referee/rules/internal/valid"
)

// variation is the one thing that a balance varies: a combatant's copies, a number on their sheet, or a ruling.
type variation struct {
	// what words the thing.
	what   string
	values []rules.Value
	// listed is whether the values were sent as a list.
	listed bool
	// id is that of the combatant whom it concerns, and field names any number on their sheet.
	id, field string
	// apply gives a value to a copy of the simulation.
	apply func(*Simulation, rules.Value) rules.Faults
}

func newVariation(f *engine.Fight, sent *rules.Vary) (v variation, faults rules.Faults) {
	for _, number := range sent.Values {
		v.values, v.listed = append(v.values, rules.Value{Number: number}), true
	}
	switch {
	case opt.Count(sent.Copies != nil, sent.Field != "", sent.Ruling != "") != 1:
		return v, fault.Newf("", "must have exactly one of `copies`, `field` and `ruling`")
	case sent.Ruling != "" && sent.ID != "":
		return v, fault.Newf("/id", "has no part in varying a `ruling`")
	case sent.Ruling != "":
		faults = v.ofRuling(f.Game, sent.Ruling)
		return v, faults
	case sent.ID == "":
		return v, fault.Newf("/id", "is required: name the combatant to vary")
	}
	c, faults := f.Lookup("/id", sent.ID)
	switch {
	case faults != nil:
	case sent.Copies != nil && v.listed:
		faults = fault.Newf("/values", "has no part in varying `copies`, which go `from` one number `to` another")
	case sent.Copies != nil:
		faults = v.ofCopies(f, c, *sent.Copies)
	case !v.listed:
		faults = fault.Newf("/values", "is required: list the numbers to try")
	default:
		faults = v.ofField(f.Game, c, sent.Field)
	}
	return v, faults
}

func (v *variation) ofRuling(game *engine.Game, name string) rules.Faults {
	rulings, known := game.Rulebook.Rulings, []string{}
	for _, ruling := range rulings {
		known = append(known, ruling.Name)
	}
	i := slices.Index(known, name)
	switch {
	case len(known) == 0:
		return fault.Newf("/ruling", "cannot be varied, as %s has no rulings", game.Rulebook.Name)
	case i < 0:
		return rules.Faults{{Pointer: "/ruling", Detail: "must be one of " + fault.QuoteSome(known), Given: name, Known: known}}
	case len(rulings[i].Choices) == 0 && !v.listed:
		return fault.Newf("/values", "is required, as `%s` is a number: list those to try", name)
	case len(rulings[i].Choices) > 0 && v.listed:
		return fault.Newf("/values", "must be left out, as `%s` is no number: each of its readings is tried", name)
	}
	for _, reading := range rulings[i].Choices {
		v.values = append(v.values, rules.Value{Text: reading})
	}
	v.what, v.apply = "the ruling "+name, func(s *Simulation, value rules.Value) rules.Faults {
		return set(game, valid.Rulings, s.origin.Backstage.Rulings(), value, name)
	}
	return nil
}

// set gives a value to the field at a path in a sheet or in rulings, and checks those as the named object.
func set(game *engine.Game, object string, structure any, value rules.Value, path ...string) rules.Faults {
	var err error
	if value.Text != "" {
		err = field.Set(structure, value.Text, path...)
	} else {
		err = field.Set(structure, value.Number, path...)
	}
	if err != nil {
		return fault.Newf("/"+strings.Join(path, "/"), "must be a whole number within its range")
	}
	return game.Ranges.Check(object, structure)
}

func (v *variation) ofField(game *engine.Game, c *engine.Combatant, name string) rules.Faults {
	path, probe := strings.Split(name, "/"), c.Copy().Sheet
	if field.Set(probe, 1.0, path...) != nil {
		return fault.Newf("/field", "%.100q is not a number on a sheet. Give a field's name, or one such as `skills/<name>`", name)
	}
	for _, wrong := range game.Ranges.Check(valid.Sheet, probe) {
		if wrong.Known != nil {
			return rules.Faults{{Pointer: "/field", Detail: "its last part " + wrong.Detail, Given: wrong.Given, Known: wrong.Known}}
		}
	}
	v.id, v.field = c.ID(), name
	v.what, v.apply = c.ID()+"'s "+name, func(s *Simulation, value rules.Value) rules.Faults {
		return setField(s.origin, s.origin.Everyone[c.Index], value, path)
	}
	return nil
}

// setField changes a number on a sheet, and what follows from it.
func setField(f *engine.Fight, c *engine.Combatant, value rules.Value, path []string) rules.Faults {
	before := c.Pools()
	c.Lineage = c.Patched([]byte(strings.Join(path, "/"))) // it is no longer like any other
	if faults := set(f.Game, valid.Sheet, c.Sheet, value, path...); faults != nil {
		return faults
	}
	for _, pool := range before { // a pool that was full, or is now too full, follows its maximum
		if path[0] == "max_"+pool.Name && (pool.Value == pool.Max || float64(pool.Value) > value.Number) {
			if faults := set(f.Game, valid.Sheet, c.Sheet, value, pool.Name); faults != nil {
				return faults
			}
		}
	}
	if (before[0].Value == 0) != (c.Pool() == 0) {
		c.ForgetState()
		c.Complete()
	}
	return f.TakeIn(c, c)
}

func (v *variation) ofCopies(f *engine.Fight, c *engine.Combatant, copies rules.Copies) rules.Faults {
	switch most := engine.MaxCombatants - len(f.Everyone) + 1; {
	case copies.From > copies.To:
		return fault.Newf("/copies/to", "cannot be less than `from`, which is %d", copies.From)
	case copies.To > most:
		return fault.Newf("/copies/to", "must be at most %d, as a fight holds at most %d combatants", most, engine.MaxCombatants)
	}
	for n := copies.From; n <= copies.To; n++ {
		v.values = append(v.values, rules.Value{Number: float64(n)})
	}
	v.id = c.ID()
	v.what, v.apply = "copies of "+c.ID(), func(s *Simulation, value rules.Value) rules.Faults {
		s.multiply(s.origin.Everyone[c.Index], int(value.Number))
		return nil
	}
	return nil
}

// multiply leaves the simulation with so many of a combatant.
func (s *Simulation) multiply(original *engine.Combatant, copies int) {
	f := s.origin
	if copies == 0 {
		if f.Timed {
			f.Game.Time.Leave(f, original)
		}
		f.Unseat(original)
		s.tactics = slices.Delete(s.tactics, original.Index, original.Index+1)
		return
	}
	tactic := s.tactics[original.Index]
	if tactic != nil {
		tactic = new(tactic.By(""))
	}
	for n := 2; copies > 1; n++ {
		id := original.ID() + " " + strconv.Itoa(n)
		if f.Find(id) != nil {
			continue
		}
		c := original.Copy()
		*c.Tag.ID = id
		f.Seat(c)
		if s.tactics, copies = append(s.tactics, tactic), copies-1; f.Timed {
			f.Game.Time.Join(f, c)
		}
	}
}
