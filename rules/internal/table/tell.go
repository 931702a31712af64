package table

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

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
