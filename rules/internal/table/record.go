package table

import (
	"sync"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// record is what has happened, as events that are not yet prose. render.go
// words it for the GM, and again for an audience.
type record struct {
	notes []note
	// preface and summary are the passages of the summary.
	preface, summary []passage
	args             []any // of every passage

	workings []working
	terms    []rules.Term // unused room
	text     []byte       // room for wording

	skipped bool // whether the last step was a twin that nobody will read
}

// passage is a text, with its arguments apart.
type passage struct {
	format string
	args   []any
	reach
}

// note is one event.
type note struct {
	passage
	event   event.Event
	rule    string
	subject *Party // or nil

	tally    Tally // its working is nil if there is none
	judgment judgment
}

// judgment is how a test went.
type judgment struct {
	passage
	made, success bool
	// against is what was to be beaten, if that is known.
	against int
	known   bool
}

// records holds the room of those that have been worded. Making it afresh would be a fifth of the work of an action.
var records = sync.Pool{New: func() any { return &record{workings: make([]working, 0, 32)} }}

// pooledNotes is the length past which a record is left to the collector.
const pooledNotes = 64

func (r *record) reset() {
	*r = record{notes: r.notes[:0], summary: r.summary[:0], preface: r.preface[:0], args: r.args[:0], workings: r.workings[:0], text: r.text}
}

// Close ends a recorded resolution that has been worded.
func (t *Table) Close() {
	if cap(t.record.notes) <= pooledNotes {
		records.Put(t.record)
	}
	t.record, t.recording = nil, false
}

// newWorking returns an empty one, which lasts as long as the record.
func (r *record) newWorking(t *Table) *working {
	if len(r.workings) == cap(r.workings) {
		return &working{table: t}
	}
	r.workings = append(r.workings, working{table: t})
	return &r.workings[len(r.workings)-1]
}

// newTerms returns room for n terms, which outlasts the record.
func (r *record) newTerms(n int) []rules.Term {
	if len(r.terms) < n {
		r.terms = make([]rules.Term, max(n, 20))
	}
	terms := r.terms[:0:n]
	r.terms = r.terms[n:]
	return terms
}
