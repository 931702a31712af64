package engine

import (
	"strconv"

	"github.com/referee/referee/rules"
)

// site is where in a request a sheet was sent.
type site struct {
	pointer string
	index   int // -1 unless pointer is a list
}

func (s site) String() string {
	if s.index < 0 {
		return s.pointer
	}
	return s.pointer + "/" + strconv.Itoa(s.index)
}

// intake brings the sheets of a request onto a stage, and collects their faults.
type intake[S rules.Sheet, R, D, C any] struct {
	stage  *Stage[S, R, D, C]
	sites  []site // of stage.Everyone
	faults rules.Faults
}

func (sys *System[S, R, D, C]) newIntake(rulings R, sheets int) intake[S, R, D, C] {
	return intake[S, R, D, C]{stage: sys.newStage(rulings, sheets), sites: make([]site, 0, sheets)}
}

// gather returns a stage of the sheets that a request lists as its combatants.
func (sys *System[S, R, D, C]) gather(combatants []S, rulings R) (*Stage[S, R, D, C], rules.Faults) {
	in := sys.newIntake(rulings, len(combatants))
	in.list("/combatants", combatants)
	return in.stage, in.finish()
}

// one takes in a sheet, if there is one, and returns the stage's copy of it.
func (in *intake[S, R, D, C]) one(at site, sent *S) *S {
	if sent == nil {
		return nil
	}
	sheet, faults := in.stage.admit(sent, nil)
	if faults != nil {
		in.faults = append(in.faults, Under(at.String(), faults)...)
	}
	in.stage.seat(sheet)
	in.sites = append(in.sites, at)
	return sheet
}

func (in *intake[S, R, D, C]) list(pointer string, sent []S) []*S {
	if sent == nil {
		return nil
	}
	sheets := make([]*S, len(sent))
	for i := range sent {
		sheets[i] = in.one(site{pointer, i}, &sent[i])
	}
	return sheets
}

// finish returns the faults of the sheets, alone and side by side.
func (in *intake[S, R, D, C]) finish() rules.Faults {
	st, meant := in.stage, in.stage.meant
	for _, sheet := range st.Everyone {
		st.system.Sheets.Relink(sheet, meant)
	}
	for i, sheet := range st.Everyone {
		if faults := st.clashes(sheet); faults != nil {
			in.faults = append(in.faults, Under(in.sites[i].String(), faults)...)
		}
	}
	return in.faults
}

// admit returns a complete copy of a sheet that is to come on stage, and its
// faults. It may have the id of the sheet that it replaces, and of no other.
func (st *Stage[S, R, D, C]) admit(sent, replaced *S) (*S, rules.Faults) {
	sheets := &st.system.Sheets
	sheet, faults := new(sheets.Complete(sent)), append(st.system.ranges(sent), sheets.Faults(sent)...)
	if other := st.Find(st.id(sheet)); other != nil && other != replaced {
		faults = append(faults, Faultf("/id", "two sheets have the id %q (an id defaults to the name): give each its own `id`", st.id(sheet))...)
	}
	return sheet, append(faults, st.techniqueFaults(sheet)...)
}

func (st *Stage[S, R, D, C]) clashes(sheet *S) rules.Faults {
	if st.system.Sheets.Clashes == nil || st.tag(sheet).Partner == "" {
		return nil
	}
	return st.system.Sheets.Clashes(sheet, st.Find)
}
