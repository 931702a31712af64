package table

import (
	"fmt"
	"reflect"
	"slices"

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

	next    reach // of the passage to come
	skipped bool  // whether the last step was a twin that nobody will read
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
	judgment *judgment
}

// judgment is how a test went.
type judgment struct {
	passage
	against *int
	success bool
}

func (r *record) reset() {
	if r.notes == nil {
		r.notes, r.summary, r.args = make([]note, 0, 10), make([]passage, 0, 4), make([]any, 0, 32)
	}
	*r = record{notes: r.notes[:0], summary: r.summary[:0], args: r.args[:0]}
}

// Steps counts the events so far.
func (t *Table) Steps() int { return len(t.record.notes) }

// Only keeps the next passage from all but the side, if there is one, that these are all on.
func (t *Table) Only(owners ...rules.Sheet) *Table {
	if t.Watched {
		t.own(owners)
	}
	return t
}

func (t *Table) own(owners []rules.Sheet) {
	for _, owner := range owners {
		t.record.next.owners = append(t.record.next.owners, t.Party(owner))
	}
}

// GM keeps the next passage from every side.
func (t *Table) GM() *Table {
	t.record.next.gm = true
	return t
}

// Else makes the next passage the twin of the one before, for those who may not read that.
func (t *Table) Else() *Table {
	t.record.next.twin = true
	return t
}

// Aside makes the next passage one that only an audience reads.
func (t *Table) Aside() *Table {
	t.record.next.aside = true
	return t
}

// Felt is [Table.Only] for a passage that tells the damage done to a victim. They
// learn no more of it than their sheet shows.
func (t *Table) Felt(victim rules.Sheet) *Table {
	if t.Watched {
		t.Only(victim)
		t.record.next.gm = t.record.next.gm || slices.ContainsFunc(t.Blows, func(b Blow) bool { return b.Victim == victim && b.Excess })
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
	n, read := note{event: what, rule: rule}, false
	if subject != nil {
		n.subject = t.Party(subject)
	}
	if tally != nil {
		n.tally = tally.frozen()
		if t.record.next.gm = t.record.next.gm || subject == nil && t.record.next.owners == nil; subject != nil {
			t.Only(subject)
		}
	}
	if n.passage, read = t.passagef(format, args...); read {
		t.record.notes = append(t.record.notes, n)
	}
	t.record.skipped = !read
}

// Judgef marks the last step as one that decides something, and adds the given words to its text.
func (t *Table) Judgef(against int, success bool, format string, args ...any) {
	if t.recording {
		t.judgef(new(against), success, format, args...)
	}
}

// Decidef is [Table.Judgef] for a twin, whose readers may not know what was to be beaten.
func (t *Table) Decidef(success bool, format string, args ...any) {
	if t.recording {
		t.judgef(nil, success, format, args...)
	}
}

func (t *Table) judgef(against *int, success bool, format string, args ...any) {
	if words, _ := t.passagef(format, args...); !t.record.skipped {
		t.record.notes[len(t.record.notes)-1].judgment = &judgment{words, against, success}
	}
}

// Concludef sets the outcome, and begins the summary.
func (t *Table) Concludef(outcome rules.Outcome, format string, args ...any) {
	t.Outcome = outcome
	if t.recording {
		if !t.record.next.twin {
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
		next := t.record.next
		t.Sayf(what, rule, subject, format, args...)
		t.record.next = next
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
	r := &t.record
	words, r.next = passage{format: format, reach: r.next}, reach{}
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
