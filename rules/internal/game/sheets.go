package game

import (
	"reflect"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/board"
	"github.com/referee/referee/rules/internal/effect"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/orders"
	"github.com/referee/referee/rules/internal/valid"
)

// The engine's words for a sheet.
type (
	// Tag points at the fields that mean the same in every game.
	Tag = engine.Tag
	// Look is how a sheet stands.
	Look = engine.Look
	// Marks is a list of conditions.
	Marks = engine.Marks
)

// Sheets is how the engine reads a game's sheet. Tag and Look are required.
type Sheets[S any] struct {
	Tag func(*S) Tag
	// Look returns how a complete sheet stands. called names another combatant.
	Look func(sheet *S, called func(id string) string) Look

	// Complete is given a shallow copy. It fills in what was left out, besides the id and the
	// side, and gives the copy its own of whatever a rule changes through a pointer or in a list.
	Complete func(*S)
	// Faults lists how a sheet, as it was sent, contradicts itself, besides what its "validate" tags say.
	Faults func(*S) rules.Faults
	// Overflow names a limit that a complete sheet has passed, if there is one.
	Overflow func(*S) string
	// Relink replaces each id that a sheet holds of another, besides a partner's, with what meant returns.
	Relink func(sheet *S, meant func(id string) string)
	// ForgetState clears whatever Complete works out from the first pool, once balance has changed that.
	ForgetState func(*S)

	// Pool returns what is left of the pool that damage comes off; by default, Look's first.
	Pool func(*S) int
	// CanAct is by default true of a character with some of that left. The other two are by default false.
	CanAct, IsObject, IsDead func(*S) bool
	// IsDoomed is true of one who is alive, but whom nothing in the rules can save. A forecast counts them as dead.
	IsDoomed func(*S) bool
	// Stamina returns the damage that it takes to stop one who can act, which is more than 0; by default, Pool.
	Stamina func(*S) int
	// Bulk returns the work that a sheet's lists add to an action.
	Bulk func(*S) int

	// Orders returns the part of a sheet's "orders" that every game has, or nil if it has none.
	Orders func(*S) *rules.Orders

	// Hiding is true of one whom other sides know of, but cannot find.
	Hiding func(*S) bool
	// Numbers holds those that effects can change. The game's rules must read them through it.
	Numbers effect.Numbers

	// Grapples is nil in a game that has none.
	Grapples *Grapples[S]

	validate func(*S) rules.Faults
	// maxPool is the field that holds the most of the first pool, and effects that of the sheet's effects, if it has one.
	maxPool, effects *field.Field
}

// Wrap returns a combatant with a shallow copy of a sheet.
func (s *Sheets[S]) Wrap(sheet *S) *engine.Combatant { return &s.wrap(sheet).combatant }

func (s *Sheets[S]) wrap(sheet *S) *wrapped[S] {
	w := &wrapped[S]{sheets: s}
	w.sheet = *sheet
	w.combatant = engine.Combatant{Sheet: Named(&w.sheet), Tag: s.Tag(&w.sheet), Hooks: w}
	w.combatant.CanAct = func() bool { return s.CanAct(&w.sheet) }
	return w
}

// Line words how a sheet stands, in a line.
func (s *Sheets[S]) Line(sheet *S) string {
	c := s.Wrap(sheet)
	c.Complete()
	return board.Line(c)
}

// Unwrap returns the sheet of a combatant, who may be nil.
func Unwrap[S any](c *engine.Combatant) *S {
	if c == nil {
		return nil
	}
	return sheetOf[S](c.Sheet)
}

func sheetOf[S any](sheet rules.Sheet) *S {
	return any(sheet).(*S) //nolint:forcetypeassert // a fight holds the sheets of one game
}

// Named returns a sheet as prose names it.
func Named[S any](sheet *S) rules.Sheet {
	return any(sheet).(rules.Sheet) //nolint:forcetypeassert // a pointer has its value's methods
}

// wrapped is a sheet with its hooks. It implements [engine.Hooks].
type wrapped[S any] struct {
	combatant engine.Combatant
	sheets    *Sheets[S]
	sheet     S
}

func (w *wrapped[S]) Copy() *engine.Combatant {
	copied := w.sheets.wrap(&w.sheet)
	copied.complete()
	copied.combatant.Lineage = w.combatant.Lineage
	return &copied.combatant
}

func (w *wrapped[S]) Become(other *engine.Combatant) {
	w.sheet, w.combatant.Lineage = *Unwrap[S](other), other.Lineage
	w.complete()
}

func (w *wrapped[S]) complete() {
	if effects := w.combatant.Tag.Effects; effects != nil && *effects != nil {
		*effects = slices.Clone(*effects)
		for i := range *effects {
			(*effects)[i] = effect.Complete((*effects)[i])
		}
	}
	if w.sheets.Complete != nil {
		w.sheets.Complete(&w.sheet)
	}
}

func (w *wrapped[S]) Faults() rules.Faults {
	return slices.Concat(w.sheets.validate(&w.sheet), ask(w.sheets.Faults, &w.sheet), orders.Faults(&w.combatant))
}

func (w *wrapped[S]) Relink(meant func(id string) string) {
	orders.Relink(&w.combatant, meant)
	if w.sheets.Grapples.relink(&w.sheet, meant); w.sheets.Relink != nil {
		w.sheets.Relink(&w.sheet, meant)
	}
}

func (w *wrapped[S]) ForgetState() {
	if w.sheets.ForgetState != nil {
		w.sheets.ForgetState(&w.sheet)
	}
}

func (w *wrapped[S]) Overflow() string { return ask(w.sheets.Overflow, &w.sheet) }
func (w *wrapped[S]) IsObject() bool   { return ask(w.sheets.IsObject, &w.sheet) }
func (w *wrapped[S]) IsDead() bool     { return ask(w.sheets.IsDead, &w.sheet) }
func (w *wrapped[S]) IsDoomed() bool   { return ask(w.sheets.IsDoomed, &w.sheet) }
func (w *wrapped[S]) Pool() int        { return w.sheets.Pool(&w.sheet) }
func (w *wrapped[S]) Hiding() bool     { return ask(w.sheets.Hiding, &w.sheet) }

func (w *wrapped[S]) Orders() *rules.Orders { return ask(w.sheets.Orders, &w.sheet) }

func (w *wrapped[S]) Bulk() int {
	return ask(w.sheets.Bulk, &w.sheet) + effectWork*len(w.combatant.Effects())
}

// effectWork is what each effect adds to an action.
const effectWork = 10

func (w *wrapped[S]) MaxPool() int {
	return int(w.sheets.maxPool.In(reflect.ValueOf(&w.sheet).Elem()).Int())
}

func (s *Sheets[S]) hasEffects(sheet *S) bool {
	return s.effects != nil && s.effects.In(reflect.ValueOf(sheet).Elem()).Len() > 0
}

func (w *wrapped[S]) Stamina() int { return w.sheets.Stamina(&w.sheet) }

func (w *wrapped[S]) Look(called func(id string) string) Look {
	look := w.sheets.Look(&w.sheet, called)
	markInventions(&look.Marks, &w.combatant)
	return look
}

// withDefaults returns a copy for the engine. A hook that is left nil in it stands for doing nothing.
func (s Sheets[S]) withDefaults() *Sheets[S] {
	if s.Pool == nil {
		s.Pool = func(sheet *S) int { return s.Look(sheet, func(id string) string { return id }).Pools[0].Value }
	}
	if s.CanAct == nil {
		s.CanAct = func(sheet *S) bool { return s.Pool(sheet) > 0 && !ask(s.IsObject, sheet) }
	}
	if s.Stamina == nil {
		s.Stamina = s.Pool
	}
	s.validate, s.effects = valid.Sheets[S](), field.Find(reflect.TypeFor[S](), "effects")
	return &s
}

// ask returns what a hook does, or nothing if the game lacks it.
func ask[S, T any](hook func(*S) T, sheet *S) (answer T) {
	if hook != nil {
		answer = hook(sheet)
	}
	return answer
}
