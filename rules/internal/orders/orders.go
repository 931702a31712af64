// Package orders holds what every game's orders have in common, short of playing them.
package orders

import (
	"fmt"
	"math"
	"path"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/field"
)

// Idea returns one for a member of a sheet's orders.
func Idea[T field.Scalar](member string, value T, format string, args ...any) engine.Idea {
	return engine.Idea{Field: engine.OrdersField, Member: member, Value: field.Encode(value), Words: fmt.Sprintf(format, args...)}
}

// Standing returns an idea as one that holds whatever its owner does on their turn.
func Standing(idea engine.Idea) engine.Idea {
	idea.Standing = true
	return idea
}

// Own returns an idea for a standing order that is a field of the sheet itself.
func Own[T field.Scalar](name string, value T, words string) engine.Idea {
	return engine.Idea{Field: name, Value: field.Encode(value), Words: words, Standing: true}
}

// Under reports whether a share has been given, and a pool is at most that much of its maximum.
func Under(share *float64, pool, most int) bool {
	const noise = 1e-9 // so that 0.29 of 100 is 29
	return share != nil && float64(pool) <= float64(*share*float64(most))+noise
}

// Percent words a share.
func Percent(share float64) string { return fmt.Sprintf("%g%%", math.Round(100*share)) }

// Relink replaces the id of a sheet's target with what meant returns.
func Relink(c *engine.Combatant, meant func(id string) string) {
	if o := c.Orders(); o != nil && o.Target != "" && meant(o.Target) != o.Target {
		_ = field.Set(c.Sheet, meant(o.Target), engine.OrdersField, "target") // it has just been read
	}
}

// Faults lists the techniques that a sheet's orders name, and that it lacks.
func Faults(c *engine.Combatant) (faults rules.Faults) {
	o := c.Orders()
	if o == nil {
		return nil
	}
	for _, order := range [...]struct{ member, technique string }{{"open_with", o.OpenWith}, {"prefer", o.Prefer}} {
		if order.technique == "" {
			continue
		}
		if _, wrong := c.Technique(order.technique, nil); wrong != nil {
			wrong[0].Pointer = "/" + engine.OrdersField + "/" + order.member
			faults = append(faults, wrong...)
		}
	}
	return faults
}

// Prune strikes off those orders.
func Prune(c *engine.Combatant) {
	for _, wrong := range Faults(c) {
		_ = field.Set(c.Sheet, "", engine.OrdersField, path.Base(wrong.Pointer)) // it has just been read
	}
}
