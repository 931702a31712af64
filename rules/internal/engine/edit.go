package engine

import (
	"cmp"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// longestShown is the most of a field's JSON that a step quotes, in bytes.
const longestShown = 80

// replacement returns the sheet of an edit, which has its target's id unless it gives one.
func replacement[S rules.Sheet, R, D, C any](a Edit[S], p *Play[S, R, D, C]) *S {
	if id := p.id(&a.Sheet); id == "" || p.meant(id) == p.id(p.Target) {
		rename(&a.Sheet, identity{ID: p.id(p.Target)})
	}
	return &a.Sheet
}

// identity is what tells one sheet from its copies.
type identity struct {
	ID   string `json:"id"`
	Name string `json:"name,omitzero"`
}

func rename[S any](sheet *S, as identity) {
	_ = json.Unmarshal(encode(as), sheet) // every sheet has those two texts
}

func editFaults[S rules.Sheet, R, D, C any](a Edit[S], p *Play[S, R, D, C]) rules.Faults {
	sent := replacement(a, p)
	if p.id(sent) != p.id(p.Target) {
		return Faultf("/sheet/id", "must be left out, or be the target's, %q. To change an id, use `leave` and `join`", p.id(p.Target))
	}
	sheet, faults := p.admit(sent, p.Target)
	if partner := p.tag(sheet).Partner; partner != "" && faults == nil {
		_, faults = p.Lookup("/grapple/with", partner)
	}
	return Under("/sheet", faults)
}

func edit[S rules.Sheet, R, D, C any](a Edit[S], p *Play[S, R, D, C]) {
	sheets, target, before := &p.system.Sheets, p.Target, *p.Target
	*target, p.sides = sheets.Complete(replacement(a, p)), nil
	sheets.Relink(target, p.meant)
	p.Recast()
	p.declareOf(target, event.Edited, GMRule, "The GM edits %s's sheet.")
	p.tellChanges(&before, target)

	// A grapple that has lost this half ends as the fight settles.
	if partner := p.Find(p.tag(target).Partner); partner != nil {
		before = *partner
		sheets.Mirror(target, partner)
		*partner = sheets.Complete(partner)
		p.tellChanges(&before, partner)
	}
}

func (st *Stage[S, R, D, C]) tellChanges(before, after *S) {
	show := func(value jsontext.Value) string { return cmp.Or(string(value), "nothing") }
	subject, rule := who(after), st.system.rule(GMRule)
	for _, change := range appendChanges(nil, "", before, after) {
		field := strings.ReplaceAll(change.Field, "_", " ")
		if max(len(change.From), len(change.To)) > longestShown {
			st.GM().Sayf(event.Edited, rule, subject, "%s's %s is replaced.", subject, field)
		} else {
			st.GM().Sayf(event.Edited, rule, subject, "%s's %s goes from %s to %s.", subject, field, show(change.From), show(change.To))
		}
	}
}
