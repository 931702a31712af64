package engine

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/seal"
)

// battle is the body of simulate.
type battle[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	rules.Setup[S, R, C]
	Include []inclusion `json:"include,omitzero"`

	system *System[S, R, D, C]
}

// contest returns the contest of a setup. It is nil if the faults are those of an encounter.
func (sys *System[S, R, D, C]) contest(setup *rules.Setup[S, R, C]) (*contest[S, R, D, C], rules.Faults) {
	st, faults := sys.origin(setup)
	if st == nil {
		return nil, faults
	}
	f := &contest[S, R, D, C]{origin: st, targeting: setup.Targeting, trials: setup.Trials, tactics: make([]*rules.Order, len(st.Everyone))}
	f.trials.Runs, f.trials.MaxRounds = cmp.Or(f.trials.Runs, defaultRuns), cmp.Or(f.trials.MaxRounds, defaultMaxRounds)
	for i, sheet := range st.Everyone {
		if f.tactics[i] = (&rules.Order{Type: sys.Tactics.Attack}); len(st.tag(sheet).Techniques) > 0 {
			f.tactics[i].Type = AutoTactic
		}
	}
	for _, id := range slices.Sorted(maps.Keys(setup.Tactics)) {
		order := setup.Tactics[id]
		sheet, wrong := st.Lookup("", id)
		if sheet != nil && order.Type != AutoTactic {
			_, wrong = st.readTactic(sheet, &order)
		}
		if faults = append(faults, Under(member("/tactics", id), wrong)...); wrong == nil {
			f.tactics[st.index(sheet)] = &order
		}
	}
	return f, faults
}

// origin returns the stage that a setup's runs begin from.
func (sys *System[S, R, D, C]) origin(setup *rules.Setup[S, R, C]) (*Stage[S, R, D, C], rules.Faults) {
	switch {
	case setup.Encounter == nil && setup.Combatants == nil:
		return nil, Faultf("/combatants", "is required, or `encounter` in its place")
	case setup.Encounter == nil:
		return sys.gather(setup.Combatants, setup.Rulings)
	case setup.Combatants != nil:
		return nil, Faultf("/combatants", "give either `combatants` or `encounter`, not both")
	}
	st, faults := sys.resume(setup.Encounter)
	if faults != nil {
		return nil, faults
	}
	st.Rulings = overlay(st.Rulings, encode(setup.Rulings))
	st.settleQuietly()
	return st, nil
}

// overlay returns a value with the members of a JSON object in place of its own. Nothing in it is shared with the old.
func overlay[T any](value T, members jsontext.Value) (merged T) {
	_ = json.Unmarshal(encode(value), &merged) // it reads what it writes
	_ = json.Unmarshal(members, &merged)       // and the members are of the same type
	return merged
}

// twoSided returns the contest of a setup, which must have a fight in it.
func (sys *System[S, R, D, C]) twoSided(setup *rules.Setup[S, R, C]) (*contest[S, R, D, C], rules.Faults) {
	f, faults := sys.contest(setup)
	if f == nil {
		return nil, faults
	}
	sides := map[string]bool{}
	for _, entrant := range f.entrants() {
		sides[entrant.Side] = true
	}
	if delete(sides, ""); len(sides) < 2 {
		pointer := "/combatants"
		if setup.Encounter != nil {
			pointer = encounterSheets
		}
		faults = append(faults, Faultf(pointer, "must hold at least two sides, not counting objects")...)
	}
	return f, faults
}

func (b *battle[S, R, D, C]) Trials() *rules.Trials { return &b.Setup.Trials }

func (b *battle[S, R, D, C]) Faults() rules.Faults {
	_, faults := b.system.twoSided(&b.Setup)
	return faults
}

func (b *battle[S, R, D, C]) Entrants() []rules.Entrant {
	if f, _ := b.system.contest(&b.Setup); f != nil {
		return f.entrants()
	}
	return nil
}

func (b *battle[S, R, D, C]) RoundWork() int {
	f, _ := b.system.contest(&b.Setup)
	return f.roundWork()
}

func (b *battle[S, R, D, C]) NewArena() rules.Arena {
	f, _ := b.system.contest(&b.Setup)
	return f.newArena().Run
}

func (b *battle[S, R, D, C]) Simulate(ctx context.Context) (*rules.Simulation, error) {
	f, faults := b.system.twoSided(&b.Setup)
	if faults != nil {
		return nil, faults
	}
	var work cost
	var err error
	if f.fixed() {
		work = f.bound()
	} else if work, err = pilots(ctx, f); err != nil {
		return nil, err
	}
	if err := afford(ctx, work, &f.trials, "a lower `max_rounds` or fewer combatants"); err != nil {
		return nil, err
	}
	simulation, err := f.simulate(ctx)
	if err != nil {
		return nil, err
	}
	for i := range simulation.Combatants {
		if simulation.Tactics = append(simulation.Tactics, f.foughtWith(i)); slices.Contains(b.Include, facts) {
			simulation.Combatants[i].FoughtWith = simulation.Tactics[i]
		}
	}
	return simulation, nil
}

// foughtWith words the tactic of the combatant with the given index.
func (f *contest[S, R, D, C]) foughtWith(i int) string {
	st, order := f.origin, f.tactics[i]
	sheet, plain := st.Everyone[i], st.system.Tactics.Plain
	if st.system.Sheets.IsObject(sheet) {
		return ""
	}
	if order.Type == AutoTactic {
		known := []string{}
		for _, technique := range st.tag(sheet).Techniques {
			known = append(known, technique.Name)
		}
		return "auto: the best of " + strings.Join(append(known, plain), ", ")
	}
	call, _ := st.readTactic(sheet, order)
	switch params := listMembers(encode(call.Move.Params())); {
	case call.Technique != nil:
		return call.Technique.Name
	case params != "":
		return order.Type + " (" + params + ")"
	case order.Type == st.system.Tactics.Attack:
		return plain
	}
	return order.Type
}
