package engine

import (
	"fmt"
	"iter"
	"slices"

	"github.com/referee/referee/rules"
)

// sideNumbers returns, for each of Everyone, the index of the first on their side.
//
// Sides match ignoring case, outer spaces and Unicode form. But a side defaults
// to the id, and two who only have ids that look alike are not allies.
func (st *Stage[S, R, D, C]) sideNumbers() []int {
	if st.sides != nil {
		return st.sides
	}
	st.sides = make([]int, len(st.Everyone))
	folds, loners := make([]int, len(st.Everyone)), map[int][]string{}
	for i, sheet := range st.Everyone {
		tag := st.tag(sheet)
		if folds[i] = st.Names.Number(tag.Side); tag.Side == tag.ID {
			loners[folds[i]] = append(loners[folds[i]], tag.ID)
		}
	}
	type key struct {
		fold int
		id   string
	}
	first := map[key]int{}
	for i, sheet := range st.Everyone {
		side := key{fold: folds[i]}
		if ids := loners[folds[i]]; len(ids) > 1 {
			side.id = ids[max(slices.Index(ids, st.tag(sheet).Side), 0)]
		}
		if _, met := first[side]; !met {
			first[side] = i
		}
		st.sides[i] = first[side]
	}
	return st.sides
}

func (st *Stage[S, R, D, C]) sideOf(sheet *S) int { return st.sideNumbers()[st.index(sheet)] }

// sideName returns a side as its first member spells it.
func (st *Stage[S, R, D, C]) sideName(side int) string { return st.tag(st.Everyone[side]).Side }

// findSide returns the side that a caller means, or -1.
func (st *Stage[S, R, D, C]) findSide(name string) int {
	i := slices.IndexFunc(st.Everyone, func(sheet *S) bool { return st.tag(sheet).Side == name })
	if i < 0 {
		i = slices.IndexFunc(st.Everyone, func(sheet *S) bool { return st.Names.Number(st.tag(sheet).Side) == st.Names.Number(name) })
	}
	if i < 0 {
		return -1
	}
	return st.sideNumbers()[i]
}

// sideFaults checks that a name that a request gave at pointer is a side's.
func (st *Stage[S, R, D, C]) sideFaults(pointer, name string) rules.Faults {
	if st.findSide(name) >= 0 {
		return nil
	}
	var known []string
	for i, side := range st.sideNumbers() {
		if side == i {
			known = append(known, st.sideName(side))
		}
	}
	return rules.Faults{{Pointer: pointer, Detail: fmt.Sprintf("nobody is on the side %.100q; the sides are %s", name, quoteSome(known)), Given: name, Known: known}}
}

// Foes yields those who are not on the sheet's side.
func (st *Stage[S, R, D, C]) Foes(sheet *S) iter.Seq[*S] {
	return func(yield func(*S) bool) {
		own := st.sideOf(sheet)
		for i, side := range st.sideNumbers() {
			if side != own && !yield(st.Everyone[i]) {
				return
			}
		}
	}
}

// standing is how many sides can still act.
type standing uint8

const (
	noSide standing = iota
	oneSide
	contested // several, or it is too soon to say
)

// winner returns how the fight stands and, if only one side can act, which.
func (st *Stage[S, R, D, C]) winner() (side int, how standing) {
	sides, canAct := st.sideNumbers(), st.system.Sheets.CanAct
	for i, sheet := range st.Everyone {
		switch {
		case how == oneSide && sides[i] == side, !canAct(sheet):
		case how == noSide:
			side, how = sides[i], oneSide
		default:
			return 0, contested
		}
	}
	if undecided := st.system.Fight.Undecided; undecided != nil && undecided(&st.idle) {
		return 0, contested
	}
	return side, how
}

// winnerName returns the only side that can act, or "".
func (st *Stage[S, R, D, C]) winnerName() string {
	if side, how := st.winner(); how == oneSide {
		return st.sideName(side)
	}
	return ""
}
