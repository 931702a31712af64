package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// maxSummary is the most characters in a summary, as in openapi.yaml.
const maxSummary = 500

// Account is a record put in words.
type Account struct {
	Summary string
	Steps   []rules.Step
}

// Render words the record for the GM. With facts, each step also says what it is about.
func (t *Table) Render(facts bool) Account { return t.render(false, facts) }

// RenderPublic words what the audience may know of the record.
func (t *Table) RenderPublic() Account { return t.render(true, true) }

func (t *Table) render(public, facts bool) Account {
	t.View(public)
	defer t.View(false)
	w := writer{public: public, text: make([]byte, 0, 256)}
	account := Account{Steps: make([]rules.Step, 0, len(t.record.notes))}
	severalVictims := slices.ContainsFunc(t.Blows, func(b Blow) bool { return b.Victim != t.Blows[0].Victim })
	for i := range t.record.notes {
		n := &t.record.notes[i]
		if !w.reads(&n.reach) || public && n.unnoticed() {
			continue
		}
		step := w.step(n)
		if facts {
			step.Event = event.All[n.event].Code
			step.Notable = event.All[n.event].Notable || n.event == event.DamageDealt && severalVictims // the summary has only their sum
			if n.subject != nil && (!public || !n.subject.Unseen) {
				step.Subject = n.subject.ID
			}
		}
		account.Steps = append(account.Steps, step)
	}
	account.Summary = t.summary(&w)
	return account
}

// summary words the summary. If names would take it past its limit it shortens
// them, and the steps still have them in full.
func (t *Table) summary(w *writer) string {
	for longest := maxSummary / 5; ; longest /= 2 {
		for _, passages := range [][]passage{t.record.preface, t.record.summary} {
			for i := range passages {
				if w.reads(&passages[i].reach) {
					w.write(&passages[i])
				}
			}
		}
		if text := w.flush(); longest == 0 || utf8.RuneCountInString(text) <= maxSummary {
			return text
		}
		t.shorten(longest)
	}
}

// unnoticed reports whether an event concerns the unseen alone.
func (n *note) unnoticed() bool {
	if n.subject == nil || !n.subject.Unseen {
		return false
	}
	return !slices.ContainsFunc(n.args, func(arg any) bool {
		switch who := arg.(type) {
		case *Party:
			return !who.Unseen
		case mention:
			return !who.company.withID(who.id).Unseen
		}
		return false
	})
}

// writer words passages, in order, for one reader.
type writer struct {
	public bool
	told   bool // whether the last passage, or a twin of it, was read
	text   []byte
}

func (w *writer) reads(r *reach) bool {
	if r.twin && w.told || (r.twin || r.aside) && !w.public {
		return false
	}
	w.told = !w.public || !r.gm && !slices.ContainsFunc(r.owners, func(owner *Party) bool { return !owner.Own })
	return w.told
}

func (w *writer) write(p *passage) { w.text = fmt.Appendf(w.text, p.format, p.args...) }

func (w *writer) step(n *note) rules.Step {
	step := rules.Step{Rule: n.rule}
	w.write(&n.passage)
	if shown := n.tally.working; shown != nil {
		w.text = n.tally.appendWorking(append(w.text, ": "...))
		step.Roll, step.Terms, step.Total = shown.roll, shown.terms, new(n.tally.Total())
	}
	if j := n.judgment; j != nil {
		w.write(&j.passage)
		step.Against, step.Success = j.against, &j.success
	}
	step.Text = w.flush()
	return step
}

// flush returns what has been written, and starts afresh.
func (w *writer) flush() string {
	text := string(w.text)
	w.text = w.text[:0]
	if !w.public {
		return text
	}
	if strings.HasPrefix(text, someone) {
		text = capital(text)
	}
	return strings.ReplaceAll(text, ". "+someone, ". "+capital(someone))
}
