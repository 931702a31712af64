package table

import (
	"fmt"
	"reflect"
	"slices"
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

// Sayf records an event that is only words, which anyone may read. Its subject
// may be nil. The format is fmt's, and a sheet or an [ID] prints as its name.
func (t *Table) Sayf(what event.Event, rule string, subject rules.Sheet, format string, args ...any) {
	if t.recording {
		t.notef(what, rule, subject, nil, format, args...)
	}
}

// Showf records a tally, with its working after the given words, and returns its
// total. Only the subject's side may read it.
func (t *Table) Showf(what event.Event, rule string, subject rules.Sheet, tally *Tally, format string, args ...any) int {
	if t.recording {
		t.notef(what, rule, subject, tally, format, args...)
	}
	return tally.rolled + tally.added
}

func (t *Table) notef(what event.Event, rule string, subject rules.Sheet, tally *Tally, format string, args ...any) {
	if t.record.skipped = t.next.twin && !t.Watched; t.record.skipped {
		t.next = reach{}
		return
	}
	t.record.notes = append(t.record.notes, note{event: what, rule: rule})
	n := &t.record.notes[len(t.record.notes)-1]
	if subject != nil {
		n.subject = t.Party(subject)
	}
	if tally != nil {
		n.tally = tally.frozen()
		if t.next.gm = t.next.gm || subject == nil && t.next.owners == nil; subject != nil {
			t.Only(subject)
		}
	}
	n.passage, _ = t.passagef(format, args...)
}

// Judgef marks the last step as one that decides something, and adds the given words to its text.
func (t *Table) Judgef(against int, success bool, format string, args ...any) {
	if t.recording {
		t.judgef(judgment{success: success, against: against, known: true}, format, args...)
	}
}

// Decidef is [Table.Judgef] for a twin, whose readers may not know what was to be beaten.
func (t *Table) Decidef(success bool, format string, args ...any) {
	if t.recording {
		t.judgef(judgment{success: success}, format, args...)
	}
}

func (t *Table) judgef(j judgment, format string, args ...any) {
	if !t.record.skipped {
		j.passage, j.made = t.passagef(format, args...)
		t.record.notes[len(t.record.notes)-1].judgment = j
	}
}

// Concludef sets the outcome, and begins the summary.
func (t *Table) Concludef(outcome rules.Outcome, format string, args ...any) {
	t.Outcome = outcome
	if t.recording {
		if !t.next.twin {
			t.record.summary = t.record.summary[:0]
		}
		t.Continuef(format, args...)
	}
}

// Continuef adds to the summary.
func (t *Table) Continuef(format string, args ...any) {
	if t.recording {
		t.record.summary = t.appendf(t.record.summary, format, args...)
	}
}

// Prefacef puts words before the summary, whatever that comes to be.
func (t *Table) Prefacef(format string, args ...any) {
	if t.recording {
		t.record.preface = t.appendf(t.record.preface, format, args...)
	}
}

// Declaref records the one step of an action that needs no more, and concludes
// it as done in the same words.
func (t *Table) Declaref(what event.Event, rule string, subject rules.Sheet, format string, args ...any) {
	t.Outcome = rules.Done
	if t.recording {
		next := t.next
		t.Sayf(what, rule, subject, format, args...)
		t.next = next
		t.Concludef(rules.Done, format, args...)
	}
}

func (t *Table) appendf(passages []passage, format string, args ...any) []passage {
	if words, read := t.passagef(format, args...); read {
		return append(passages, words)
	}
	return passages
}

// passagef returns the next passage, and whether anyone will read it.
func (t *Table) passagef(format string, args ...any) (words passage, read bool) {
	r := t.record
	words, t.next = passage{format: format, reach: t.next}, reach{}
	if words.twin && !t.Watched {
		return words, false
	}
	from := len(r.args)
	r.args = t.keepf(r.args, format, args...)
	words.args = r.args[from:]
	return words, true
}

// Wordf formats a text at once, as [Table.Sayf] would.
func (t *Table) Wordf(format string, args ...any) string {
	var space [6]any
	return fmt.Sprintf(format, t.keepf(space[:0], format, args...)...)
}

// keepf appends copies of the arguments, with each combatant as their party. To
// keep the arguments themselves, or hand them to fmt, would move them to the
// heap even when nothing is recorded, and so slow every simulation.
func (t *Table) keepf(kept []any, format string, args ...any) []any {
	if false {
		_ = fmt.Sprintf(format, args...) // has go vet check every caller's verbs
	}
	for _, arg := range args {
		switch value := reflect.ValueOf(arg); {
		case value.Kind() == reflect.Pointer:
			kept = append(kept, t.Party(arg.(rules.Sheet))) //nolint:forcetypeassert // no other pointer can be put in words
		case value.CanInt():
			kept = append(kept, value.Int())
		case value.CanFloat():
			kept = append(kept, value.Float())
		case value.Type() == reflect.TypeFor[ID]():
			kept = append(kept, mention{&t.Company, value.String()})
		case value.Type() == reflect.TypeFor[Stat]():
			kept = append(kept, capital(value.String()))
		case value.Kind() == reflect.String:
			kept = append(kept, value.String())
		default:
			panic("table: only a sheet, a number or a text can be put in words")
		}
	}
	return kept
}

// mention is an [ID] that is kept, and prints as the name that goes with it.
type mention struct {
	company *Company
	id      string
}

func (m mention) String() string { return m.company.Called(m.id) }
