package shrewd

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/orders"
)

// These bound the changes that a search tries, however many are in the fight.
const (
	mostGroups     = 5 // of a side
	mostTargets    = 3 // kinds of foe to go for
	mostTechniques = 4 // of a sheet
)

// change is one idea that some sheets take up, or drop.
type change struct {
	ideas map[string]engine.Idea // by id
	drop  bool
	words string
}

// member is one of a side, with what they might try.
type member struct {
	id    string
	ideas []engine.Idea
}

// side is one that plays shrewdly.
type side struct {
	// number is that of [engine.Fight.Sides].
	number int
	groups [][]member
}

// kinds groups those who are wanted and may yet fight, by edition.
func kinds(f *engine.Fight, wanted func(*engine.Combatant) bool) (groups [][]*engine.Combatant) {
	for _, c := range f.Everyone {
		if !wanted(c) || c.IsDead() || c.IsObject() || c.Neutral() {
			continue
		}
		if i := slices.IndexFunc(groups, func(group []*engine.Combatant) bool { return group[0].Edition == c.Edition }); i >= 0 {
			groups[i] = append(groups[i], c)
		} else {
			groups = append(groups, []*engine.Combatant{c})
		}
	}
	return groups
}

// newSide groups the like sheets of a side or, if there are too many kinds, those of like size.
func (s *Search) newSide(number int) side {
	f := s.Fight
	own := kinds(f, func(c *engine.Combatant) bool { return f.SideOf(c) == number })
	slices.SortStableFunc(own, func(a, b []*engine.Combatant) int { return b[0].MaxPool() - a[0].MaxPool() })
	found, targets := side{number, make([][]member, min(len(own), mostGroups))}, targetIdeas(f, number)
	for i, kind := range own {
		group := &found.groups[i*len(found.groups)/len(own)]
		for _, c := range kind {
			*group = append(*group, member{c.ID(), s.ideasFor(c, targets)})
		}
	}
	return found
}

// targetIdeas returns one for the first of each kind of foe, keeping the greatest and the frailest. A lone kind leaves nothing to choose.
func targetIdeas(f *engine.Fight, side int) (ideas []engine.Idea) {
	foes := kinds(f, func(c *engine.Combatant) bool { return f.SideOf(c) != side && c.CanAct() })
	if len(foes) < 2 {
		return nil
	}
	slices.SortStableFunc(foes, func(a, b []*engine.Combatant) int { return b[0].Pool() - a[0].Pool() })
	if len(foes) > mostTargets {
		foes = slices.Delete(foes, 1, 1+len(foes)-mostTargets)
	}
	for _, kind := range foes {
		ideas = append(ideas, orders.Idea("target", kind[0].ID(), "goes for %s", kind[0].ID()))
	}
	return ideas
}

// ideasFor lists what a sheet might try, but for orders that it gives, and those that a fixed tactic would override.
func (s *Search) ideasFor(c *engine.Combatant, targets []engine.Idea) []engine.Idea {
	game, techniques := s.Fight.Game, c.Techniques()
	ideas := game.Orders.Ideas(s.Fight, c)
	if game.Orders.Taken {
		if len(techniques) == 0 && c.Orders() == nil && s.Aimless {
			ideas = append(ideas, engine.Idea{Field: engine.OrdersField, Words: "picks their foes"})
		}
		ideas = append(ideas, targets...)
		for _, t := range techniques[:min(len(techniques), mostTechniques)] {
			if len(techniques) > 1 || t.Action.Type != game.Tactics.Attack.Name {
				ideas = append(ideas, orders.Idea("prefer", t.Name, "prefers %s", t.Name))
			}
			if t.Action.Type != game.Tactics.Attack.Name || t.Then != nil || t.Uses > 0 {
				ideas = append(ideas, orders.Idea("open_with", t.Name, "opens with %s", t.Name))
			}
		}
	}
	written := field.Members(field.Encode(c.Sheet))
	given := func(idea engine.Idea) jsontext.Value {
		if idea.Member != "" {
			return field.Members(written[idea.Field])[idea.Member]
		}
		return written[idea.Field]
	}
	return slices.DeleteFunc(ideas, func(idea engine.Idea) bool {
		return given(idea) != nil || !idea.Standing && s.Fixed(c) || s.Settled(c, idea)
	})
}

// changes lists those to a plan that some members could make together: each idea that
// any of them lacks, for all who have it to try, and the dropping of each that all of those hold.
func changes(plan Plan, members []member) (found []change) {
	var firsts []engine.Idea
	for _, m := range members {
		for _, idea := range m.ideas {
			i := slices.IndexFunc(firsts, func(first engine.Idea) bool { return alike(first, idea) })
			if i < 0 {
				i, firsts, found = len(firsts), append(firsts, idea), append(found, change{map[string]engine.Idea{}, true, idea.Words})
			}
			found[i].ideas[m.id], found[i].drop = idea, found[i].drop && plan.has(m.id, idea)
		}
	}
	return found
}

// wide lists the changes for the whole side.
func (s side) wide(plan Plan) []change { return changes(plan, slices.Concat(s.groups...)) }

// narrow lists the changes for each group alone. Their first ideas come first, as a search may not get to the rest.
func (s side) narrow(plan Plan) (found []change) {
	each, most := make([][]change, len(s.groups)), 0
	for i, group := range s.groups {
		each[i] = changes(plan, group)
		most = max(most, len(each[i]))
	}
	for rank := range most {
		for _, own := range each {
			if rank < len(own) {
				found = append(found, own[rank])
			}
		}
	}
	return found
}
