package engine

import (
	"fmt"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/names"
	"github.com/referee/referee/rules/internal/table"
)

// manySheets is the number of sheets from which a map finds one faster than a search.
const manySheets = 8

// Stage is the state that every action of a request shares. Its sheets are the
// engine's own copies, so a rule changes them in place.
type Stage[S rules.Sheet, R, D, C any] struct {
	table.Table

	// Everyone holds every sheet at hand.
	Everyone []*S
	// Rulings is what the table chose, and Consulted what a rule has asked for.
	Rulings, Consulted R
	Details            D
	// Clock is nil outside an encounter.
	Clock *C
	// Names compares the free texts of sheets.
	Names names.Memo

	system  *System[S, R, D, C]
	idle    Play[S, R, D, C] // with no cast, for the clock
	meter   table.Meter
	byID    map[string]*S       // only where there are many
	normals map[string][]string // ids by their normal form, once one is needed
	sides   []int               // see [Stage.sideNumbers]

	audience  string
	decisions decisions[S]
	before    []S                    // the sheets as the action found them, if changes are asked for
	spare     *rehearsal[S, R, D, C] // kept for the next odds
}

// Play is what a rule works on: one action's cast, on the stage.
type Play[S rules.Sheet, R, D, C any] struct {
	*Stage[S, R, D, C]

	Actor, Target *S
	Targets       []*S
	// Bystander is a third party, whom the action may hurt on its way.
	Bystander *S
	Modifiers []rules.Modifier
	// Technique is the one that is being used, if any.
	Technique *rules.Technique
}

func (sys *System[S, R, D, C]) newStage(rulings R, sheets int) *Stage[S, R, D, C] {
	st := &Stage[S, R, D, C]{system: sys, Rulings: rulings, Everyone: make([]*S, 0, sheets)}
	st.idle.Stage, st.Meter, st.Present = st, &st.meter, st.parties
	if sheets >= manySheets {
		st.byID = make(map[string]*S, sheets)
	}
	return st
}

// fork returns a stage that stands as this one does, and shares nothing that a rule changes.
func (st *Stage[S, R, D, C]) fork() *Stage[S, R, D, C] {
	fork, sheets := st.system.newStage(st.Rulings, len(st.Everyone)), st.snapshot()
	for i := range sheets {
		fork.seat(&sheets[i])
	}
	if st.Clock != nil {
		fork.adoptClock(st.Clock)
	}
	return fork
}

// adoptClock gives the stage a copy of a clock that seats the same ids.
func (st *Stage[S, R, D, C]) adoptClock(clock *C) {
	_ = st.system.Fight.Resume(&st.idle, clock) // its faults were found when it arrived
}

// snapshot returns copies of the sheets that no rule will change.
func (st *Stage[S, R, D, C]) snapshot() []S {
	sheets := make([]S, len(st.Everyone))
	for i, sheet := range st.Everyone {
		sheets[i] = st.system.Sheets.Complete(sheet)
	}
	return sheets
}

func (st *Stage[S, R, D, C]) seat(sheet *S) {
	st.Everyone, st.sides, st.normals = append(st.Everyone, sheet), nil, nil
	if st.byID != nil {
		st.byID[st.id(sheet)] = sheet
	}
}

func (st *Stage[S, R, D, C]) unseat(sheet *S) {
	st.Everyone, st.sides, st.normals = slices.DeleteFunc(st.Everyone, func(other *S) bool { return other == sheet }), nil, nil
	delete(st.byID, st.id(sheet))
}

func (st *Stage[S, R, D, C]) id(sheet *S) string { return st.system.Sheets.ID(sheet) }
func (st *Stage[S, R, D, C]) tag(sheet *S) Tag   { return st.system.Sheets.Tag(sheet) }
func (st *Stage[S, R, D, C]) index(sheet *S) int { return slices.Index(st.Everyone, sheet) }

// who returns a sheet as prose names it.
func who[S rules.Sheet](sheet *S) rules.Sheet {
	return any(sheet).(rules.Sheet) //nolint:forcetypeassert // a pointer has its value's methods
}

// Find returns the sheet with exactly the given id, or nil if it is not at hand.
func (st *Stage[S, R, D, C]) Find(id string) *S {
	if st.byID != nil {
		return st.byID[id]
	}
	for _, sheet := range st.Everyone {
		if st.id(sheet) == id {
			return sheet
		}
	}
	return nil
}

// meant returns the id at hand that a caller means: the one that they gave or,
// failing that, the only one that is the same text in another Unicode form.
func (st *Stage[S, R, D, C]) meant(id string) string {
	if st.Find(id) != nil {
		return id
	}
	if st.normals == nil {
		st.normals = map[string][]string{}
		for _, sheet := range st.Everyone {
			normal := names.Normal(st.id(sheet))
			st.normals[normal] = append(st.normals[normal], st.id(sheet))
		}
	}
	if found := st.normals[names.Normal(id)]; len(found) == 1 {
		return found[0]
	}
	return id
}

// Lookup returns the sheet with an id that a request gave at pointer.
func (st *Stage[S, R, D, C]) Lookup(pointer, id string) (*S, rules.Faults) {
	if sheet := st.Find(st.meant(id)); sheet != nil {
		return sheet, nil
	}
	ids := make([]string, len(st.Everyone))
	for i, sheet := range st.Everyone {
		ids[i] = st.id(sheet)
	}
	return nil, rules.Faults{{Pointer: pointer, Detail: fmt.Sprintf("no combatant has the id %.100q", id), Given: id, Known: ids}}
}

// withinLimits refuses a result whose sheets would not be accepted back.
func (st *Stage[S, R, D, C]) withinLimits() error {
	for _, sheet := range st.Everyone {
		if limit := st.system.Sheets.Overflow(sheet); limit != "" {
			return st.Overflow(sheet, limit)
		}
	}
	return nil
}

// Overflow returns the refusal for a sheet that would pass a limit, such as "50 effects".
func (st *Stage[S, R, D, C]) Overflow(sheet *S, limit string) error {
	return st.Refusef(rules.LimitReached, st.system.rule(limitsRule),
		"%s would have more than %s, which is the limit. Edit the sheet first.", who(sheet), limit)
}

func values[S any](sheets []*S) []S {
	if sheets == nil {
		return nil
	}
	copies := make([]S, len(sheets))
	for i, sheet := range sheets {
		copies[i] = *sheet
	}
	return copies
}
