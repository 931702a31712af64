package engine

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/choice"
	"github.com/referee/referee/rules/internal/field"
)

// Orders is how a game's own orders are played, as game.Orders describes it. No function in it is nil.
type Orders struct {
	Steps   func(blow *Call, ready bool, take func(Step) bool)
	Forbids func(*Call) bool
	Meet    func(*Call, Toll) (answer string)
	Holding func(*Fight) []*Combatant
	Hints   func(blow *Call) []Step
	Ideas   func(*Fight, *Combatant) []Idea
	Warn    func(f *Fight, c *Combatant, decides bool) []rules.Warning
	// Taken is whether a sheet can have orders at all.
	Taken bool
}

// OrdersField is the name that every game gives a sheet's orders.
const OrdersField = "orders"

// AnyOrders reports whether anyone's sheet has orders.
func (f *Fight) AnyOrders() bool {
	return slices.ContainsFunc(f.Everyone, func(c *Combatant) bool { return c.Orders() != nil })
}

// setOpened notes whether the technique that a sheet is to open with has been used.
func (c *Combatant) setOpened(opened bool) {
	if o := c.Orders(); o != nil && o.Opened != opened {
		_ = field.Set(c.Sheet, opened, OrdersField, "opened") // which leaves those of its copies alone
	}
}

// Step is an action that orders call for. Label is for a menu that does not list it whole.
type Step struct {
	Label  string
	Params Params
	Target *Combatant
}

// Toll returns the share of what a victim has left that an action would take on
// average, or 0 if the standing orders of whoever would meet it have no say in the topic.
type Toll func(by, victim *Combatant, topic *choice.Topic) float64

// Idea is a value for one of a sheet's orders, which a shrewd side may try.
type Idea struct {
	// Field is that of the sheet, and Member any that is inside it.
	Field, Member string
	Value         jsontext.Value
	// Words follow the sheet's name.
	Words string
	// Standing marks one that holds whatever its owner does on their turn.
	Standing bool
}
