package engine

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/names"
	"github.com/referee/referee/rules/internal/opt"
	"github.com/referee/referee/rules/internal/record"
)

// longestAlias is in characters, as in openapi.yaml.
const longestAlias = 90

// Alias returns what other sides know a combatant as, in place of both name and id, or "". Those who share one are numbered.
func (f *Fight) Alias(c *Combatant) string {
	if opt.Or(c.Tag.Alias, "") == "" {
		return ""
	}
	if f.aliases == nil {
		f.aliases = f.numberAliases()
	}
	return f.aliases[c.Index]
}

func (f *Fight) numberAliases() []string {
	aliases, taken := make([]string, len(f.Everyone)), map[int]bool{}
	for _, c := range f.Everyone {
		taken[f.Names.Number(c.ID())] = !names.Same(c.ID(), opt.Or(c.Tag.Alias, ""))
	}
	for _, unseen := range []bool{false, true} { // so that no number tells of someone who is not seen
		for i, c := range f.Everyone {
			if own := opt.Or(c.Tag.Alias, ""); own != "" && c.Unseen() == unseen {
				aliases[i] = names.Numbered(own, longestAlias, func(alias string) bool { return taken[f.Names.Number(alias)] })
				taken[f.Names.Number(aliases[i])] = true
			}
		}
	}
	return aliases
}

// KeepAliases writes their numbers on the sheets, so that each stays with one combatant as others come, go or are unmasked.
func (f *Fight) KeepAliases() {
	for _, c := range f.Everyone {
		if alias := f.Alias(c); alias != "" {
			*c.Tag.Alias = alias
		}
	}
}

// aliased returns whoever has the alias that a caller gave, or nil.
func (f *Fight) aliased(given string) *Combatant {
	i := slices.IndexFunc(f.Everyone, func(c *Combatant) bool {
		return f.Alias(c) != "" && f.Names.Number(f.Alias(c)) == f.Names.Number(given)
	})
	if i < 0 {
		return nil
	}
	return f.Everyone[i]
}

// Masked reports whether the audience knows a combatant, who may be nil, only by an alias.
func (f *Fight) Masked(c *Combatant) bool { return c != nil && f.Alias(c) != "" && !f.Ours(c) }

// PublicID returns the id that the audience knows a combatant by.
func (f *Fight) PublicID(c *Combatant) string {
	if f.Masked(c) {
		return f.Alias(c)
	}
	return c.ID()
}

// Known returns whom the audience means by an id, or nil. They do not know the real id of one who is masked.
func (f *Fight) Known(id string) *Combatant {
	c := f.Find(f.Meant(id))
	if f.Masked(c) && c != f.aliased(id) {
		return nil
	}
	return c
}

// PublicSide returns a side as the audience knows it. One that is named after someone masked or unseen goes by what they do.
func (f *Fight) PublicSide(side int) string {
	name := f.SideName(side)
	for _, c := range f.Everyone {
		switch hidden := c.Unseen() && !f.Ours(c); {
		case !hidden && !f.Masked(c), !names.Same(name, c.ID()) && !names.Same(name, *c.Tag.Name):
		case !hidden:
			return f.Alias(c)
		case !slices.ContainsFunc(f.Everyone, func(seen *Combatant) bool { return !seen.Unseen() && *seen.Tag.Name == name }):
			return record.Someone
		}
	}
	return name
}

// Mask returns an order with its roles named as the audience knows them.
func (f *Fight) Mask(order rules.Order) rules.Order {
	return rename(order, func(id string) string {
		if c := f.Find(f.Meant(id)); f.Masked(c) {
			return f.Alias(c)
		}
		return id
	})
}

// Unmask returns an order with each alias among its roles replaced by an id, so that it holds though the alias is dropped.
func (f *Fight) Unmask(order rules.Order) rules.Order {
	return rename(order, func(id string) string {
		if c := f.aliased(id); c != nil {
			return c.ID()
		}
		return id
	})
}

func rename(order rules.Order, to func(id string) string) rules.Order {
	order.Actor, order.Target, order.Targets = to(order.Actor), to(order.Target), slices.Clone(order.Targets)
	for i, id := range order.Targets {
		order.Targets[i] = to(id)
	}
	return order
}

// MaskIn returns the parameters of an offer, with whoever it is about, who may be nil, named as the audience knows them.
func (f *Fight) MaskIn(params jsontext.Value, about *Combatant) jsontext.Value {
	if !f.Masked(about) {
		return params
	}
	return bytes.ReplaceAll(params, append([]byte(":"), field.Encode(about.ID())...), append([]byte(":"), field.Encode(f.Alias(about))...))
}
