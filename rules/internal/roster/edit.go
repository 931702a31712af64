package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/invention"
	"github.com/referee/referee/rules/internal/orders"
	"github.com/referee/referee/rules/internal/valid"
)

// longestShown is the most of a field's JSON that a step quotes, in bytes.
const longestShown = 80

// change is the parameters of an edit, without the type of its sheet. It has sheet or set.
type change struct {
	sheet *engine.Combatant
	set   map[string]jsontext.Value
	// blank returns a sheet with nothing on it.
	blank func() *engine.Combatant
}

func (e change) faults(c *engine.Call) rules.Faults {
	f, target := c.Fight, c.Target
	switch {
	case (e.sheet == nil) == (e.set == nil):
		return fault.Newf("/sheet", "give either `sheet` or `set`")
	case e.sheet != nil:
		return fault.Under("/sheet", replacementFaults(f, target, e.sheet))
	case invention.Of(f).Owner() != nil: // what the sheet will then be is not known, so only what the patch names is checked
		blank := e.blank()
		*blank.Tag.ID = target.ID()
		if faults := Patch(blank, e.set); faults != nil {
			return fault.Under("/set", faults)
		}
		faults := slices.DeleteFunc(f.Game.Ranges.Check(valid.Sheet, blank.Sheet), func(wrong rules.Fault) bool {
			name, _, _ := strings.Cut(wrong.Pointer[1:], "/")
			return e.set[name] == nil
		})
		if faults = append(faults, idFaults(f, target, blank)...); faults == nil {
			blank.Complete()
			faults = f.ListFaults(blank)
		}
		return fault.Under("/set", faults)
	}
	patched, faults := e.applied(target)
	if faults == nil {
		faults = f.Game.Ranges.Check(valid.Sheet, patched.Sheet)
	}
	if faults == nil {
		faults = replacementFaults(f, target, patched)
	}
	return fault.Under("/set", faults)
}

func idFaults(f *engine.Fight, target, sent *engine.Combatant) rules.Faults {
	if id := sent.ID(); id != "" && f.Meant(id) != target.ID() && id != target.ID() {
		return fault.Newf("/id", "must be left out, or be the target's, %q. To change an id, use `leave` and `join`", target.ID())
	}
	*sent.Tag.ID = target.ID()
	return nil
}

func replacementFaults(f *engine.Fight, target, sent *engine.Combatant) rules.Faults {
	if faults := idFaults(f, target, sent); faults != nil {
		return faults
	}
	faults := f.TakeIn(sent, f.Find(target.ID()))
	if partner := sent.Partner(); partner != "" && faults == nil && invention.Of(f).Owner() == nil {
		_, faults = f.Lookup(f.Game.PartnerPointer, partner)
	}
	return faults
}

// refuse is for a follow-up, whose patch may not fit the sheet as that has come to be.
func (e change) refuse(c *engine.Call) error {
	if e.set == nil || invention.Of(c.Fight).Owner() == nil {
		return nil
	}
	patched, _ := e.applied(c.Target)
	faults := patched.Faults()
	if c.Fight.Recording() { // only a map that has grown too long can be out of range by now, and that does a simulation no harm
		faults = append(faults, c.Fight.Game.Ranges.Check(valid.Sheet, patched.Sheet)...)
	}
	if faults != nil {
		return fault.Newf("", "the sheet's `%s` %s", faults[0].Pointer[1:], faults[0].Detail)
	}
	return nil
}

// Patch applies a merge patch to a sheet, which may share its lists and maps with others.
func Patch(c *engine.Combatant, set map[string]jsontext.Value) rules.Faults {
	prune := field.Detach(c.Sheet, set)
	faults := valid.Decode(field.Encode(set), c.Sheet, true)
	if faults == nil {
		prune()
	}
	return faults
}

// applied returns the sheet that is to replace the target's. Unless a patch names the state, that follows from the first pool.
func (e change) applied(target *engine.Combatant) (*engine.Combatant, rules.Faults) {
	if e.sheet != nil {
		return e.sheet, nil
	}
	patched := target.Copy()
	if faults := Patch(patched, e.set); faults != nil {
		return nil, faults
	}
	if e.set[engine.OrdersField] == nil { // an order goes with the technique that it names
		orders.Prune(patched)
	}
	if e.set["state"] == nil && (patched.Copy().Pool() == 0) != (target.Pool() == 0) {
		patched.ForgetState()
	}
	return patched, nil
}

func (e change) resolve(c *engine.Call) {
	f, target := c.Fight, c.Target
	sent, _ := e.applied(target)
	*sent.Tag.ID = target.ID()
	sent.Complete()
	if sent.Lineage = engine.WrittenAs(c.Written); e.set != nil {
		sent.Lineage = target.Patched(c.Written)
	}
	invention.Of(f).Weigh(len(c.Written))
	before := target
	if f.Recording() {
		before = target.Copy()
	}
	alias := f.Alias(target)
	f.Replace(target, sent)
	f.KeepAliases()
	if !f.InSequel() {
		f.Declaref(event.Edited, f.Game.Rule(engine.GMRule), target.Sheet, "The GM edits %s's sheet.", target.Sheet)
	}
	if alias != "" && f.Alias(target) == "" && !before.Unseen() {
		f.Seen(target.Sheet).Sayf(event.Narrated, f.Game.Rule(engine.GMRule), target.Sheet, "%s is %s.", alias, target.Sheet)
	}
	tellChanges(f, before, target)

	// A grapple that has lost this half ends as the fight settles.
	if partner := f.PartnerOf(target); partner != nil {
		before = partner.Copy()
		target.Mirror(partner)
		partner.Complete()
		tellChanges(f, before, partner)
	}
}

func tellChanges(f *engine.Fight, before, after *engine.Combatant) {
	if !f.Recording() {
		return
	}
	show := func(value jsontext.Value) string { return cmp.Or(string(value), "nothing") }
	who, rule := after.Sheet, f.Game.Rule(engine.GMRule)
	for _, change := range engine.AppendChanges(nil, before, after) {
		field := strings.ReplaceAll(change.Field, "_", " ")
		if max(len(change.From), len(change.To)) > longestShown || field == "meta" { // which is for programs
			f.GM().Sayf(event.Edited, rule, who, "%s's %s is replaced.", who, field)
		} else {
			f.GM().Sayf(event.Edited, rule, who, "%s's %s goes from %s to %s.", who, field, show(change.From), show(change.To))
		}
	}
}
