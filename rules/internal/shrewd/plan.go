// Package shrewd finds the orders that serve a side best, by playing its fight.
//
// The method is a portfolio greedy search (Churchill and Buro, 2013). Each sheet has a few ideas for its
// orders. A change of one idea, for a whole side or for a group of like sheets, is kept if it plays better.
package shrewd

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/roster"
)

// Plan holds, by id, the ideas that each sheet is to take up.
type Plan map[string][]engine.Idea

// sameOrder reports whether two ideas are values of one order, so that a sheet can have only one of them.
func sameOrder(a, b engine.Idea) bool { return a.Field == b.Field && a.Member == b.Member }

// alike reports whether two ideas, perhaps for different sheets, come to the same in words.
func alike(a, b engine.Idea) bool { return sameOrder(a, b) && a.Words == b.Words }

func (p Plan) has(id string, idea engine.Idea) bool {
	return slices.ContainsFunc(p[id], func(held engine.Idea) bool { return alike(held, idea) })
}

// with returns a plan in which a change has been made.
func (p Plan) with(c change) Plan {
	next := Plan{}
	maps.Copy(next, p)
	for id, idea := range c.ideas {
		next[id] = slices.DeleteFunc(slices.Clone(p[id]), func(held engine.Idea) bool { return sameOrder(held, idea) })
		if !c.drop {
			next[id] = append(next[id], idea)
		} else if len(next[id]) == 0 {
			delete(next, id)
		}
	}
	return next
}

// patchOf returns the members of the merge patch that gives a sheet some ideas.
func patchOf(ideas []engine.Idea) map[string]jsontext.Value {
	patch, orders := map[string]jsontext.Value{}, map[string]jsontext.Value{}
	for _, idea := range ideas {
		if idea.Field != engine.OrdersField {
			patch[idea.Field] = idea.Value
			continue
		}
		if idea.Member != "" {
			orders[idea.Member] = idea.Value
		}
		patch[idea.Field] = field.Encode(orders)
	}
	return patch
}

// Apply returns a fork of a fight with the plan's patches applied. Each sheet keeps its edition, as orders change no odds.
func (p Plan) Apply(f *engine.Fight) *engine.Fight {
	fork := f.Fork()
	for _, c := range fork.Everyone {
		if ideas := p[c.ID()]; ideas != nil {
			if faults := roster.Patch(c, patchOf(ideas)); faults != nil {
				panic("shrewd: an idea must fit its game's sheet: " + faults.Error())
			}
		}
	}
	return fork
}

// Report returns the plan as an answer has it, given how many runs went into finding it.
func (p Plan) Report(runs int) rules.Shrewdness {
	report := rules.Shrewdness{Plans: map[string]jsontext.Value{}, PlanWords: map[string]string{}, SearchRuns: runs}
	for id, ideas := range p {
		var words []string
		ordered := slices.ContainsFunc(ideas, func(idea engine.Idea) bool { return idea.Member != "" })
		for _, idea := range ideas {
			if empty := idea.Field == engine.OrdersField && idea.Member == ""; !empty || !ordered { // any order implies what empty orders say
				words = append(words, idea.Words)
			}
		}
		told := words[len(words)-1]
		if len(words) > 1 {
			told = strings.Join(words[:len(words)-1], ", ") + ", and " + told
		}
		report.Plans[id], report.PlanWords[id] = field.Encode(patchOf(ideas)), id+" "+told+"."
	}
	return report
}
