package table

import (
	"slices"

	"github.com/referee/referee/rules"
)

// reach says who may read a passage, besides the GM.
type reach struct {
	// gm keeps it from every audience, and owners from one that does not own them all.
	gm     bool
	owners []*Party
	// twin marks a passage that is only for those who may not read the one before.
	twin bool
	// aside marks one that is for every audience, and not for the GM.
	aside bool
}

// Only keeps the next passage from all but the side, if there is one, that these are all on.
func (t *Table) Only(owners ...rules.Sheet) *Table {
	if t.Watched && t.recording {
		t.own(owners)
	}
	return t
}

func (t *Table) own(owners []rules.Sheet) {
	for _, owner := range owners {
		t.next.owners = append(t.next.owners, t.Party(owner))
	}
}

// GM keeps the next passage from every side.
func (t *Table) GM() *Table {
	t.next.gm = true
	return t
}

// Else makes the next passage the twin of the one before, for those who may not read that.
func (t *Table) Else() *Table {
	t.next.twin = true
	return t
}

// Aside makes the next passage one that only an audience reads.
func (t *Table) Aside() *Table {
	t.next.aside = true
	return t
}

// Felt is [Table.Only] for a passage that tells the damage done to a victim. They
// learn no more of it than their sheet shows.
func (t *Table) Felt(victim rules.Sheet) *Table {
	if t.Watched && t.recording {
		t.Only(victim)
		t.next.gm = t.next.gm || slices.ContainsFunc(t.Blows, func(b Blow) bool { return b.Victim == victim && b.Excess })
	}
	return t
}
