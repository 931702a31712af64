package engine

import (
	"fmt"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/names"
	"github.com/referee/referee/rules/internal/row"
)

// useAction is the name that every game gives the use of a technique.
const useAction = "use"

// UseRow returns the row of a game's "use", which may be any of its tactics.
func UseRow[S rules.Sheet, R, D, C any](game string, actions []*Action[S, R, D, C]) Entry {
	use := Entry{
		Name: useAction, Title: "Use a technique", Rule: game + TechniqueRule, Cast: row.Actor | row.MaybeTarget,
		Route: true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}
	for _, action := range actions {
		if !action.Tactic {
			continue
		}
		use.Cast |= action.Cast & row.Targets
		use.Traits |= action.Traits & (row.Hostile | row.Preparable | row.Measured | row.Abortable | row.Collides)
		for _, pool := range action.Rolls {
			if !slices.ContainsFunc(use.Rolls, func(other dice.Pool) bool { return other.Name == pool.Name }) {
				use.Rolls = append(use.Rolls, pool)
			}
		}
	}
	return use
}

// TechniqueOffers returns the Offers of a game's "use", given how it names a technique.
func TechniqueOffers[A any, S rules.Sheet, R, D, C any](use func(name string) A) func(*Play[S, R, D, C]) []Offer[A] {
	return func(p *Play[S, R, D, C]) (offers []Offer[A]) {
		for _, technique := range p.tag(p.Actor).Techniques {
			offers = append(offers, Offer[A]{Label: technique.Name, Joint: "at", Params: use(technique.Name)})
		}
		return offers
	}
}

// techniqueFaults checks each of a sheet's techniques, so that a mistake is found when the sheet arrives.
func (st *Stage[S, R, D, C]) techniqueFaults(sheet *S) (faults rules.Faults) {
	techniques := st.tag(sheet).Techniques
	folds := make([]string, len(techniques))
	for i := range techniques {
		var wrong rules.Faults
		switch folds[i] = names.Fold(techniques[i].Name); {
		case folds[i] == "":
			wrong = Faultf("/name", "must not be blank")
		case slices.Contains(folds[:i], folds[i]):
			wrong = Faultf("/name", "two techniques are named %q, ignoring case and outer spaces: give each its own name", techniques[i].Name)
		case techniques[i].Action.Type == useAction:
			wrong = Faultf("/action/type", "a technique cannot `use` another: spell its action out")
		default:
			_, wrong = st.readTactic(sheet, &techniques[i].Action)
			wrong = Under("/action", wrong)
		}
		if wrong != nil {
			faults = append(faults, Under(site{"/techniques", i}.String(), wrong)...)
		}
	}
	return faults
}

// Use returns the call of one of the actor's techniques, with this play's cast.
func (p *Play[S, R, D, C]) Use(name string) (Call[S, R, D, C], error) {
	tag := p.tag(p.Actor)
	known := make([]string, len(tag.Techniques))
	for i := range tag.Techniques {
		known[i] = tag.Techniques[i].Name
	}
	i := slices.Index(known, name)
	if i < 0 {
		i = p.Names.Index(known, name)
	}
	switch {
	case len(known) == 0:
		return Call[S, R, D, C]{}, Faultf("/technique", "%s's sheet has no `techniques`", tag.Name)
	case i < 0:
		detail := fmt.Sprintf("%s has no technique named %.100q, only %s", tag.Name, name, quoteSome(known))
		return Call[S, R, D, C]{}, rules.Faults{{Pointer: "/technique", Detail: detail, Given: name, Known: known}}
	}
	call, faults := p.Read(&tag.Techniques[i].Action)
	own := call.Modifiers
	call.Play = *p
	call.Modifiers, call.Technique = slices.Concat(own, p.Modifiers), &tag.Techniques[i]
	return call, orNil(faults)
}

// TellTechnique names the technique that is being used.
func (p *Play[S, R, D, C]) TellTechnique() {
	if p.Recording() {
		p.Sayf(event.TechniqueUsed, p.system.rule(TechniqueRule), who(p.Actor), "%s uses %s.", who(p.Actor), p.Technique.Name)
		if p.Unseen(who(p.Actor)) {
			p.GM()
		}
		p.Prefacef("%s: ", p.Technique.Name)
	}
}

// mustCarry refuses a technique whose item the actor lacks.
func (p *Play[S, R, D, C]) mustCarry() error {
	if p.Names.Index(p.tag(p.Actor).Inventory, p.Technique.Item) >= 0 {
		return nil
	}
	return p.Refusef(rules.NoSuchItem, p.system.rule(TechniqueRule),
		"%s needs %q, which is not in %s's inventory.", p.Technique.Name, p.Technique.Item, who(p.Actor))
}
