package suite

import (
	"context"
	"net/http"
	"strings"

	"github.com/referee/referee/cmd/contract/internal/generate"
)

// savings are the ways in which spreadsheets save or copy one table.
var savings = []struct {
	about, before string
	*strings.Replacer
}{
	{"with semicolons, CRLF and a byte-order mark", "\uFEFF", strings.NewReplacer(",", ";", "\n", "\r\n")},
	{"with tabs", "", strings.NewReplacer(",", "\t")},
	{"under a title", "Tonight's fight\n\n", strings.NewReplacer()},
}

// tryTable tests an operation whose body is a spreadsheet's table, from the answer to its example.
func (t *trial) tryTable(ctx context.Context, imported generate.Object) {
	t.tryOn(ctx, routeStart, "the imported sheets", generate.Object{"combatants": imported["sheets"]}, status(ReturnedAccepted, http.StatusOK))
	for _, saved := range savings {
		t.try(ctx, t.request("the example "+saved.about, saved.before+saved.Replace(t.op.table)), sameAs(TableSame, imported, "sheets"))
	}

	rows := strings.Split(t.op.table, "\n")
	cells := strings.Split(rows[1], ",")
	for i, cell := range cells {
		if cell != "" && strings.Trim(cell, "0123456789") == "" {
			cells[i] = "lots"
			rows[1] = strings.Join(cells, ",")
			t.try(ctx, t.request("a table with a word for a number", strings.Join(rows, "\n")), refusedAt("/"+string('A'+rune(i))+"2"))
			return
		}
	}
}
