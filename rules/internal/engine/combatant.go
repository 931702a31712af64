package engine

import (
	"cmp"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/effect"
	"github.com/referee/referee/rules/internal/opt"
)

// Combatant is one sheet of any game. It is the engine's own copy, so a rule changes it in place.
type Combatant struct {
	// Sheet points at the game's struct. It is how prose names the combatant.
	Sheet rules.Sheet
	Tag   Tag
	// Index is its position in [Fight.Everyone].
	Index int
	Lineage
	// CanAct is a hook too, but is asked so often that it is kept one call closer.
	CanAct func() bool
	Hooks
}

// Tag points at the fields of a sheet that mean the same in every game.
type Tag struct {
	ID, Name, Side *string
	// These are nil in a game that lacks them.
	Unseen     *bool
	Techniques *[]rules.Technique
	Inventory  *[]string
	PlayedBy   *string
	NeverAsk   *[]rules.QuestionKind
	Effects    *[]rules.Effect
	Cues       *[]rules.Cue
	Neutral    *bool
	Alias      *string
	Position   **rules.Position
}

// Hooks is what the engine asks a game about one sheet, as game.Sheets describes it.
type Hooks interface {
	// Copy returns a complete copy, and Become makes the sheet one of another, which may be itself.
	Copy() *Combatant
	Become(*Combatant)

	Faults() rules.Faults
	Overflow() string
	Relink(meant func(id string) string)
	ForgetState()

	IsObject() bool
	IsDead() bool
	IsDoomed() bool
	Pool() int
	MaxPool() int
	Hiding() bool
	Stamina() int
	Bulk() int
	// Orders returns those that every game has, or nil if the sheet has none. Copies of a sheet share them.
	Orders() *rules.Orders
	Look(called func(id string) string) Look

	// Partner returns the id of the other party to the sheet's grapple, or "".
	Partner() string
	// Mirror gives partner the other half of that grapple.
	Mirror(partner *Combatant)
	// Clashes lists how the sheet contradicts its partner's.
	Clashes(partner *Combatant) rules.Faults
}

// ID returns the combatant's id.
func (c *Combatant) ID() string { return *c.Tag.ID }

// Techniques returns those of the sheet.
func (c *Combatant) Techniques() []rules.Technique { return opt.Or(c.Tag.Techniques, nil) }

// Effects returns those of the sheet.
func (c *Combatant) Effects() []rules.Effect { return opt.Or(c.Tag.Effects, nil) }

// Cues returns those of the sheet.
func (c *Combatant) Cues() []rules.Cue { return opt.Or(c.Tag.Cues, nil) }

// Neutral reports whether the combatant is nobody's foe.
func (c *Combatant) Neutral() bool { return c.Tag.Neutral != nil && *c.Tag.Neutral }

// Inventive reports whether the sheet has anything that makes more of an action or a round than the game's own rules do.
func (c *Combatant) Inventive() bool {
	return len(c.Cues()) > 0 || slices.ContainsFunc(c.Effects(), effect.Active) ||
		slices.ContainsFunc(c.Techniques(), func(t rules.Technique) bool { return len(t.Then) > 0 || t.Aim == rules.AtAllFoes })
}

// Unseen reports whether other sides do not know of the combatant.
func (c *Combatant) Unseen() bool { return c.Tag.Unseen != nil && *c.Tag.Unseen }

// Placed reports whether the combatant is on a map.
func (c *Combatant) Placed() bool { return c.Tag.Position != nil && *c.Tag.Position != nil }

// Player returns the name of whoever plays the combatant, or "".
func (c *Combatant) Player() string { return opt.Or(c.Tag.PlayedBy, "") }

// FirstPool returns the one that the combatant falls without.
func (c *Combatant) FirstPool() rules.Pool { return c.Pools()[0] }

// Pools returns those of [Look].
func (c *Combatant) Pools() []rules.Pool { return c.Look(func(id string) string { return id }).Pools }

// IsDown reports whether the combatant is dead, or is a character who cannot act.
func (c *Combatant) IsDown() bool { return c.IsDead() || !c.CanAct() && !c.IsObject() }

// Complete fills in what a sheet was sent without.
func (c *Combatant) Complete() {
	*c.Tag.ID = cmp.Or(*c.Tag.ID, *c.Tag.Name)
	*c.Tag.Side = cmp.Or(*c.Tag.Side, *c.Tag.ID)
	c.Become(c)
}

// Look is how a sheet stands, as its game tells it.
type Look struct {
	// Pools starts with the one that they fall without. The maximum of each is the sheet's "max_<name>".
	Pools    []rules.Pool
	Marks    Marks
	Position *rules.Position
}

// Mark is a condition. Seen is its label for other sides, or empty if they cannot see it.
type Mark struct {
	rules.Condition
	Seen string
}

// Marks is a list of conditions.
type Marks []Mark

// Add adds a condition that anyone can see.
func (m *Marks) Add(code, label string) { m.AddSecret(code, label, label) }

// AddSecret adds a condition that other sides see as seen or, if that is empty, not at all.
func (m *Marks) AddSecret(code, label, seen string) {
	*m = append(*m, Mark{rules.Condition{Code: code, Label: label}, seen})
}

// Lasting gives the last condition a number of rounds, which other sides do not see.
func (m Marks) Lasting(rounds int) { m[len(m)-1].Rounds = &rounds }

// Idle reports whether an effect takes the combatant's turns away.
func (c *Combatant) Idle() bool { return effect.Idle(c.Effects()) }
