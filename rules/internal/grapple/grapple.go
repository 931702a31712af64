// Package grapple words what the games' grapples have in common.
package grapple

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// Ending is how the other half of a grapple stands as one half ends.
type Ending uint8

// The endings. A grapple can end only on the sheets at hand.
const (
	Mutual   Ending = iota // both sheets showed it
	Unsent                 // the partner's sheet is the caller's to mend
	OneSided               // the partner had left it already
)

// End returns the ending of a grapple, given whether its partner could have
// been at hand, as everyone in an encounter is.
func End(mutual, partnerKnown bool) Ending {
	switch {
	case mutual:
		return Mutual
	case partnerKnown:
		return OneSided
	}
	return Unsent
}

// Tell records that who's grapple with the given id ends.
func (e Ending) Tell(t *table.Table, rule string, who rules.Sheet, with table.ID) {
	switch e {
	case Mutual:
		t.Sayf(event.GrappleEnded, rule, who, "The grapple between %s and %s ends.", who, with)
	case Unsent:
		t.GM().Sayf(event.GrappleEnded, rule, who, "%s's grapple with %s ends. That sheet was not sent, so clear its `grapple` too.", who, with)
		t.Else().Sayf(event.GrappleEnded, rule, who, "%s's grapple ends.", who)
	case OneSided:
		t.Sayf(event.GrappleEnded, rule, who, "%s's grapple ends, as %s is no longer part of it.", who, with)
	}
}
