package engine

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/row"
	"github.com/referee/referee/rules/internal/table"
)

// RestoreRow returns the row of a game's "restore".
func RestoreRow(game string) Entry {
	return Entry{Name: "restore", Title: "Restore", Rule: game + GMRule, Cast: row.Target, Route: true, Timing: rules.AnyTime}
}

// TellRestored concludes the GM's restoring of a sheet.
func (st *Stage[S, R, D, C]) TellRestored(sheet *S) {
	st.declareOf(sheet, event.Restored, GMRule, "The GM restores %s.")
}

// Refill returns a pool with the GM's amount added or, if that is nil, full.
func (st *Stage[S, R, D, C]) Refill(sheet *S, rule, label string, now, most int, amount *int) int {
	gain := st.Tally()
	gain.Add("restored", Or(amount, most-now))
	refilled := st.Regain(sheet, rule, label, now, most, &gain)
	st.Only(who(sheet)).Continuef(" They have %d/%d %s.", refilled, most, label)
	return refilled
}

// Regain returns a pool with a gain added, up to its maximum.
func (st *Stage[S, R, D, C]) Regain(sheet *S, rule, label string, now, most int, gain *table.Tally) int {
	pool := st.Tally()
	pool.Add(label, now)
	pool.Join(gain)
	pool.AtMost(most)
	if st.Recording() {
		st.Showf(event.Recovered, rule, who(sheet), &pool, "%s recovers", who(sheet))
	}
	return pool.Total()
}
