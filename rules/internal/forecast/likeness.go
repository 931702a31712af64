package forecast

import (
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/field"
)

// shareEditions gives one edition to sheets that differ only in who they are, where they stand and what is left of their
// pools, so that the odds of one serve for all. That work then grows with the kinds in a fight, and not with its size.
func shareEditions(f *engine.Fight) {
	first := map[string]*engine.Combatant{}
	for _, c := range f.Everyone {
		members := field.Members(field.Encode(c.Sheet))
		for _, name := range [...]string{"id", "name", "alias", "position", "played_by", "never_ask", "meta"} {
			delete(members, name)
		}
		for _, pool := range c.Pools() {
			delete(members, pool.Name)
		}
		if likeness := string(field.Encode(members)); first[likeness] == nil {
			first[likeness] = c
		} else {
			c.Lineage = first[likeness].Lineage
		}
	}
}

// editions counts those in a fight.
func editions(f *engine.Fight) int {
	met := map[uint64]bool{}
	for _, c := range f.Everyone {
		met[c.Edition] = true
	}
	return len(met)
}
