package engine

import (
	"fmt"
	"slices"

	"github.com/referee/referee/rules"
)

// Progress says whether a place has had its turn this time round.
type Progress string

// The stages of a turn. Along the order they run from done to waiting.
const (
	Done    Progress = "done"
	Acting  Progress = "acting"
	Waiting Progress = "waiting"
)

func (p Progress) rank() int { return slices.Index([]Progress{Done, Acting, Waiting}, p) }

// Seat is the part of a place in the turn order that every game has.
type Seat[S any] struct {
	ID   string   `json:"id"`
	Turn Progress `json:"turn"`
	// Used counts the actions spent this time round.
	Used  int `json:"used,omitzero"`
	Sheet *S  `json:"-"`
}

// PlacePointer returns the pointer, within an encounter, to a place.
func PlacePointer(i int) string { return fmt.Sprintf("/clock/places/%d", i) }

// Reseat gives each of a resumed clock's n places its sheet, and checks that
// every combatant has exactly one place and that the turns are in order.
func (st *Stage[S, R, D, C]) Reseat(n int) rules.Faults {
	seat := func(i int) *Seat[S] { return st.system.Fight.Seat(st.Clock, i) }
	var faults rules.Faults
	seated := make(map[*S]bool, n)
	for i := range n {
		s := seat(i)
		s.ID = st.meant(s.ID)
		switch s.Sheet = st.Find(s.ID); {
		case s.Sheet == nil:
			faults = append(faults, Faultf("/combatants",
				"has no sheet for %q, who is in the turn order. Put the sheet back, with that id; to remove a combatant use `leave`, and to add one `join`", s.ID)...)
		case seated[s.Sheet]:
			faults = append(faults, Faultf(PlacePointer(i)+"/id", "%q has two places in the turn order", s.ID)...)
		case i > 0 && s.Turn.rank() < seat(i-1).Turn.rank():
			faults = append(faults, Faultf(PlacePointer(i)+"/turn", "cannot be `%s` after a place that is `%s`", s.Turn, seat(i-1).Turn)...)
		}
		seated[s.Sheet] = true
	}
	for i, sheet := range st.Everyone {
		if !seated[sheet] {
			faults = append(faults, Faultf(fmt.Sprintf("/combatants/%d", i),
				"%q has no place in the turn order. Take the sheet out; to add a combatant use `join`, and to remove one `leave`", st.id(sheet))...)
		}
	}
	return faults
}
