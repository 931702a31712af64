package game

import (
	"slices"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/board"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/record"
)

// Stage is all that a rule is handed: who takes part in the action, the dice and
// the record, and the fight around them. Its sheets are the engine's own copies,
// so a rule changes them in place. Its roles mean nothing to a hook of time that has no call.
type Stage[S, R, D, C any] struct {
	roles[S]

	// Rulings is what the GM chose, and Consulted what a rule has asked for.
	Rulings, Consulted R
	Details            D
	// Clock is nil outside an encounter.
	Clock *C
}

// roles is the part of a [Stage] that deals in sheets.
type roles[S any] struct {
	tools

	Actor, Target *S
	Targets       []*S
	// Bystander is a third party, whom the action may hurt on its way.
	Bystander *S
	// Everyone holds every sheet at hand.
	Everyone []*S

	sheets *Sheets[S]
	// actor, target and bystander are whose sheets those are.
	actor, target, bystander *engine.Combatant
	one                      [1]*S // backs Targets when there is a single one
}

// enter shows a call to the rules, and returns the one that they were being shown, if any.
// A rule may ask about another action, so whoever enters must leave with that afterwards.
func (r *roles[S]) enter(c *engine.Call) (outer *engine.Call) {
	if outer = r.call; outer != c {
		r.fill(c)
	}
	return outer
}

func (r *roles[S]) leave(outer *engine.Call) {
	if outer == nil {
		r.call = nil
	} else {
		r.enter(outer)
	}
}

// fill looks up only the sheets that are not there already, as one call meets several hooks in turn.
func (r *roles[S]) fill(c *engine.Call) {
	r.call = c
	target := c.Target
	if c.Action != nil && c.Is(action.Unaimed) {
		target = nil
	}
	if c.Actor != r.actor || target != r.target || c.Bystander != r.bystander {
		r.actor, r.target, r.bystander = c.Actor, target, c.Bystander
		r.Actor, r.Target, r.Bystander = Unwrap[S](c.Actor), Unwrap[S](target), Unwrap[S](c.Bystander)
	}
	if len(c.Targets)+len(r.Targets) > 0 {
		r.fillTargets(c.Targets)
	}
}

func (r *roles[S]) fillTargets(targets []*engine.Combatant) {
	r.Targets = r.one[:0]
	for _, target := range targets {
		r.Targets = append(r.Targets, Unwrap[S](target))
	}
}

// combatant returns the one whose sheet this is, which must be among Everyone or be nil.
func (r *roles[S]) combatant(sheet *S) *engine.Combatant {
	if sheet == nil {
		return nil
	}
	return r.fight.Everyone[slices.Index(r.Everyone, sheet)]
}

// Find returns the sheet with exactly the given id, or nil if it is not at hand.
func (r *roles[S]) Find(id string) *S { return Unwrap[S](r.fight.Find(id)) }

// Lookup returns the sheet with an id that a request gave at pointer.
func (r *roles[S]) Lookup(pointer, id string) (*S, rules.Faults) {
	c, faults := r.fight.Lookup(pointer, id)
	return Unwrap[S](c), faults
}

// ID returns the id of a sheet.
func (r *roles[S]) ID(sheet *S) string { return *r.sheets.Tag(sheet).ID }

// CanAct is [Sheets.CanAct], or its default.
func (r *roles[S]) CanAct(sheet *S) bool { return r.sheets.CanAct(sheet) }

// Band returns how hurt someone looks.
func (r *roles[S]) Band(sheet *S) rules.Band { return board.Band(r.combatant(sheet)) }

// AnyoneAwake reports whether time has anyone to pass for.
func (r *roles[S]) AnyoneAwake() bool { return slices.ContainsFunc(r.Everyone, r.Awake) }

// Allied reports whether two sheets are on one side.
func (r *roles[S]) Allied(a, b *S) bool {
	return r.fight.SideOf(r.combatant(a)) == r.fight.SideOf(r.combatant(b))
}

// Victims returns the targets of an action that takes one or several.
func (r *roles[S]) Victims() []*S {
	if r.Target != nil {
		return []*S{r.Target}
	}
	return r.Targets
}

// OnlyAll is [record.Recorder.Only], for a list of sheets.
func (r *roles[S]) OnlyAll(owners []*S) *record.Recorder {
	for _, owner := range owners {
		r.Only(Named(owner))
	}
	return r.Recorder
}

// SeenAll is [record.Recorder.Seen], for a list of sheets.
func (r *roles[S]) SeenAll(sheets []*S) *record.Recorder {
	for _, sheet := range sheets {
		r.Seen(Named(sheet))
	}
	return r.Recorder
}

// FeltByAll is [record.Recorder.Felt], for a passage that tells the sum of several victims' damage.
func (r *roles[S]) FeltByAll(victims []*S) *record.Recorder {
	for _, victim := range victims {
		r.Felt(Named(victim))
	}
	return r.Recorder
}

// SumUpBlows concludes an action that has struck several, in place of a sentence on each.
func (r *roles[S]) SumUpBlows() {
	if len(r.Targets) > 1 {
		r.FeltByAll(r.Targets).Concludef(rules.Done, "%d targets take %d damage in all.", len(r.Targets), r.Damage)
		r.Else().Concludef(rules.Done, "A blow strikes several.")
	}
}

// TellOrder tells any audience the turn order of those whom they know of, and nothing of how it came about.
func (r *roles[S]) TellOrder(rule string, order []*S) {
	f := r.fight
	if !f.Watched {
		return
	}
	f.View(true)
	defer f.View(false)
	var known []string
	for _, sheet := range order {
		if party := f.Party(Named(sheet)); !party.Unseen {
			known = append(known, party.String())
		}
	}
	if known != nil {
		r.Aside().Sayf(event.OrderSettled, rule, nil, "The turn order is %s.", strings.Join(known, ", "))
	}
}

// backstage is a [Stage] with what the engine may do to it and a rule may not. It implements [engine.Backstage].
type backstage[S, R, D, C any] struct {
	stage   Stage[S, R, D, C]
	shelved D
	time    *Time[*Stage[S, R, D, C], S, C]
}

func newBackstage[S, R, D, C any](f *engine.Fight, combatants int, sheets *Sheets[S], time *Time[*Stage[S, R, D, C], S, C]) engine.Backstage {
	b := &backstage[S, R, D, C]{time: time}
	b.stage.tools, b.stage.sheets = tools{Recorder: &f.Recorder, Names: &f.Names, fight: f}, sheets
	b.stage.Everyone, f.Stage = make([]*S, 0, combatants), &b.stage
	return b
}

// stageOf returns the stage of a fight.
func stageOf[P any](f *engine.Fight) P { return f.Stage.(P) } //nolint:forcetypeassert // a game's hooks are called only with its own fights

func (b *backstage[S, _, _, _]) Seat(c *engine.Combatant) {
	b.stage.Everyone = append(b.stage.Everyone, Unwrap[S](c))
}

func (b *backstage[_, _, _, _]) Unseat(i int) {
	b.stage.Everyone = slices.Delete(b.stage.Everyone, i, i+1)
}

func (b *backstage[_, _, D, _]) ForgetDetails()   { b.stage.Details = *new(D) }
func (b *backstage[_, R, _, _]) ForgetConsulted() { b.stage.Consulted = *new(R) }

func (b *backstage[_, _, D, _]) ShelveDetails() {
	b.shelved, b.stage.Details = b.stage.Details, *new(D)
}
func (b *backstage[_, _, _, _]) UnshelveDetails() { b.stage.Details = b.shelved }

func (b *backstage[_, _, _, _]) Rulings() any { return &b.stage.Rulings }

func (b *backstage[_, _, _, _]) Clock() any { return b.time.Copy(b.stage.Clock) }

func (b *backstage[S, R, D, C]) CopyRulings(from *engine.Fight) {
	b.stage.Rulings = stageOf[*Stage[S, R, D, C]](from).Rulings
}

func (b *backstage[S, R, D, C]) CopyClock(from *engine.Fight) {
	st := &b.stage
	st.Clock = b.time.Copy(stageOf[*Stage[S, R, D, C]](from).Clock)
	for seat := range b.time.seats(st.Clock) {
		seat.Sheet = st.Find(seat.ID)
	}
	b.time.resumed(st)
}
