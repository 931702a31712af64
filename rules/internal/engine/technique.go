package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/names"
	"github.com/referee/referee/rules/internal/opt"
)

// UseAction is the name that every game gives the use of a technique.
const UseAction = "use"

func (f *Fight) techniqueFaults(c *Combatant) (faults rules.Faults) {
	techniques := c.Techniques()
	folds := make([]string, len(techniques))
	for i := range techniques {
		var wrong rules.Faults
		switch folds[i] = names.Fold(techniques[i].Name); {
		case folds[i] == "":
			wrong = fault.Newf("/name", "must not be blank")
		case slices.Contains(folds[:i], folds[i]):
			wrong = fault.Newf("/name", "two techniques are named %q, ignoring case and outer spaces: give each its own name", techniques[i].Name)
		case techniques[i].Action.Type == UseAction:
			wrong = fault.Newf("/action/type", "a technique cannot `use` another: spell its action out")
		case techniques[i].Used > techniques[i].Uses:
			wrong = fault.Newf("/used", "is %d, but cannot be more than `uses`, which is %d", techniques[i].Used, techniques[i].Uses)
		default:
			wrong = f.actionFaults(c, &techniques[i])
		}
		if wrong != nil {
			faults = append(faults, fault.Under(fault.Item("/techniques", i), wrong)...)
		}
	}
	return faults
}

// actionFaults checks what a technique does.
func (f *Fight) actionFaults(c *Combatant, t *rules.Technique) rules.Faults {
	if a := f.Game.Action(t.Action.Type); a != nil && aimFaults(a, t.Aim) != nil {
		return aimFaults(a, t.Aim)
	}
	call, faults := f.readTactic(c, &t.Action, t)
	if faults != nil || len(t.Then) == 0 {
		return fault.Under("/action", faults)
	}
	return fault.Under("/then", f.Inventions().FollowUpFaults(t.Then, c, call.Roles.Has(anyTarget)))
}

// Technique returns the index of the one that a name means. memo may be nil.
func (c *Combatant) Technique(name string, memo *names.Memo) (int, rules.Faults) {
	techniques := c.Techniques()
	if i := slices.IndexFunc(techniques, func(t rules.Technique) bool { return t.Name == name }); i >= 0 {
		return i, nil
	}
	known := make([]string, len(techniques))
	for i := range techniques {
		known[i] = techniques[i].Name
	}
	switch i, owner := cmp.Or(memo, &names.Memo{}).Index(known, name), *c.Tag.Name; {
	case len(known) == 0:
		return -1, fault.Newf("/technique", "%s's sheet has no `techniques`", owner)
	case i < 0:
		detail := fmt.Sprintf("%s has no technique named %.100q, only %s", owner, name, fault.QuoteSome(known))
		return -1, rules.Faults{{Pointer: "/technique", Detail: detail, Given: name, Known: known}}
	default:
		return i, nil
	}
}

// Use returns the call of one of the actor's techniques, with this call's roles.
func (c *Call) Use(name string) (*Call, error) {
	techniques := c.Actor.Techniques()
	i, faults := c.Actor.Technique(name, &c.Fight.Names)
	if faults != nil {
		return nil, faults
	}
	used, faults := c.Fight.read(&techniques[i].Action, false) // it was checked with its sheet
	if faults != nil {
		return nil, faults
	}
	used.Actor, used.Target, used.Targets, used.Bystander = c.Actor, c.Target, c.Targets, c.Bystander
	used.Modifiers, used.Technique, used.slot = slices.Concat(used.Modifiers, c.Modifiers), &techniques[i], i
	used.Action = c.Fight.Game.As(used.Technique)
	return used, nil
}

// mustHaveTechnique refuses one that is used up, whose item the actor lacks, or that has nobody living to go for.
func (c *Call) mustHaveTechnique() error {
	switch f, t := c.Fight, c.Technique; {
	case t.Uses == 0 && t.Item == "" || f.Secret(c.Actor.Sheet):
	case t.Uses > 0 && c.Actor.Techniques()[c.slot].Used >= t.Uses:
		return f.Refusef(rules.UsedUp, f.Game.Rule(TechniqueRule), "%s has no use of %s left.", c.Actor.Sheet, t.Name)
	case t.Item != "" && f.Names.Index(opt.Or(c.Actor.Tag.Inventory, nil), t.Item) < 0:
		return f.Refusef(rules.NoSuchItem, f.Game.Rule(TechniqueRule), "%s needs %q, which is not in %s's inventory.", t.Name, t.Item, c.Actor.Sheet)
	}
	if aim := c.Technique.Aim; aim != "" && c.Target != nil && (c.Target.IsDead() || aim == rules.AtSelf && c.Target.ID() != c.Actor.ID()) {
		return c.Fight.Refusef(rules.InvalidTarget, c.Fight.Game.Rule(TechniqueRule), "%s is past the reach of %s.", c.Target.Sheet, c.Technique.Name)
	}
	return c.mustHaveFoes()
}

// BeginTechnique names the one that is being used, and counts the use. Copies of a sheet share its list, so that is replaced.
func (c *Call) BeginTechnique() {
	f, t, actor := c.Fight, c.Technique, c.Actor.Sheet
	if o := c.Taker().Orders(); o != nil && !o.Opened && o.OpenWith != "" && names.Same(o.OpenWith, t.Name) {
		c.Taker().setOpened(true)
	}
	left := 0
	if t.Uses > 0 {
		own := slices.Clone(c.Taker().Techniques())
		own[c.slot].Used++
		*c.Taker().Tag.Techniques, left = own, t.Uses-own[c.slot].Used
	}
	if !f.Recording() {
		return
	}
	rule := f.Game.Rule(TechniqueRule)
	if t.Uses > 0 {
		f.Only(actor).Sayf(event.TechniqueUsed, rule, actor, "%s uses %s. Uses left: %d of %d.", actor, t.Name, left, t.Uses)
		f.Else()
	}
	f.Sayf(event.TechniqueUsed, rule, actor, "%s uses %s.", actor, t.Name)
	if c.Name != OtherAction || c.Action == f.Game.Action(OtherAction) { // otherwise its summary names it
		f.Seen(actor).Prefacef("%s: ", t.Name)
	}
}

// Then returns the follow-ups of the technique that is being used, if any.
func (c *Call) Then() []rules.Order {
	if c.Technique == nil {
		return nil
	}
	return c.Technique.Then
}

// Sprawls reports whether the call has follow-ups, or several targets who each fare as they would alone.
func (c *Call) Sprawls() bool { return len(c.Then()) > 0 || len(c.Targets) > 1 && c.Is(action.Apart) }

// Marks returns those whom the call's follow-ups are for: its targets or, with none, its actor.
func (c *Call) Marks() []*Combatant {
	if len(c.Targets) > 0 {
		return c.Targets
	}
	return []*Combatant{cmp.Or(c.Target, c.Taker())}
}
