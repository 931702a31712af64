package engine

import (
	"maps"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
	"github.com/referee/referee/rules/internal/seal"
)

// Tactics is how simulated combatants of a game behave.
type Tactics[S rules.Sheet, R, D, C any] struct {
	// Attack and Pass name the actions to fall back on, in that order.
	Attack, Pass string
	// Steer may change a call to suit the moment: its target, or its action.
	Steer func(p *Play[S, R, D, C], call *Call[S, R, D, C])
	// Actions returns how many actions a combatant can take in a round.
	Actions func(*S) int
	// Bulk returns the work that a sheet's lists add to an action. It may be nil.
	Bulk func(*S) int
}

// The work of one simulated action, in units of about one die rolled.
const (
	actionWork    = 100 // resolving it
	combatantWork = 8   // for each combatant: choosing a target, running the clock
	modifierWork  = 8   // for each modifier
)

// battle is the body of simulate.
type battle[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	Combatants []S              `json:"combatants"`
	Tactics    map[string]Order `json:"tactics,omitzero"`
	Targeting  string           `json:"targeting,omitzero"`
	Rulings    R                `json:"rulings,omitzero"`
	Plan       rules.Trials     `json:",embed"`

	system *System[S, R, D, C]
}

// open returns a fresh play of the battle, and each combatant's tactic.
func (b *battle[S, R, D, C]) open() (*Play[S, R, D, C], []Call[S, R, D, C], rules.Faults) {
	in := b.system.newIntake(b.Rulings, len(b.Combatants))
	in.list("/combatants", b.Combatants)
	p, faults := in.play, in.finish()

	tactics := make([]Call[S, R, D, C], len(p.Everyone))
	for i, sheet := range p.Everyone {
		tactics[i] = p.Instead(sheet, b.system.Tactics.Attack)
	}
	for _, id := range slices.Sorted(maps.Keys(b.Tactics)) {
		sheet, wrong := p.Lookup("", id)
		if sheet != nil {
			tactics[slices.Index(p.Everyone, sheet)], wrong = p.tactic(sheet, b.Tactics[id])
		}
		faults = append(faults, Under(member("/tactics", id), wrong)...)
	}
	return p, tactics, faults
}

// tactic reads the order that actor is to repeat.
func (p *Play[S, R, D, C]) tactic(actor *S, order Order) (Call[S, R, D, C], rules.Faults) {
	call, faults := p.Read(&order)
	switch {
	case faults != nil:
		return call, faults
	case !call.Tactic:
		return call, Faultf("/type", "`%s` cannot be a tactic", order.Type)
	case order.Actor != "" && order.Actor != p.system.Sheets.ID(actor):
		return call, Faultf("/actor", "must be left out, or be the id that the tactic is listed under")
	case order.Target != "" || order.Targets != nil:
		return call, Faultf("", "a tactic has no target: `targeting` picks one for each action")
	}
	call.Actor = actor
	aimed := call
	aimed.aim(actor, make([]*S, 1)) // any target will do to check the parameters
	return call, p.CallFaults(&aimed)
}

// aim points the call at a foe, if it takes one. It uses list if it needs a list.
func (c *Call[S, R, D, C]) aim(foe *S, list []*S) {
	switch {
	case c.Cast.Has(row.Target | row.MaybeTarget):
		c.Target = foe
	case c.Cast.Has(row.Targets):
		list[0] = foe
		c.Targets = list
	}
}

func (b *battle[S, R, D, C]) Faults() rules.Faults {
	_, _, faults := b.open()
	sides := map[string]bool{}
	for _, entrant := range b.Entrants() {
		sides[entrant.Side] = true
	}
	if delete(sides, ""); len(sides) < 2 {
		faults = append(faults, Faultf("/combatants", "must hold at least two sides, not counting objects")...)
	}
	return faults
}

func (b *battle[S, R, D, C]) Trials() *rules.Trials { return &b.Plan }

func (b *battle[S, R, D, C]) Entrants() []rules.Entrant {
	sheets := &b.system.Sheets
	entrants := make([]rules.Entrant, len(b.Combatants))
	for i := range b.Combatants {
		sheet := sheets.Complete(&b.Combatants[i])
		entrants[i].ID = sheets.ID(&sheet)
		if !sheets.IsObject(&sheet) {
			entrants[i].Side = sheets.Side(&sheet)
		}
	}
	return entrants
}

func (b *battle[S, R, D, C]) RoundWork() int {
	p, tactics, _ := b.open()
	game := &b.system.Tactics
	bulk := 0
	for _, sheet := range p.Everyone {
		if game.Bulk != nil {
			bulk = max(bulk, game.Bulk(sheet))
		}
	}
	work := 0
	for i, tactic := range tactics {
		sheet := p.Everyone[i]
		each := actionWork + combatantWork*len(p.Everyone) + modifierWork*len(tactic.Modifiers) + bulk +
			max(p.mostDice(tactic), p.mostDice(p.Instead(sheet, game.Attack)))
		work += game.Actions(sheet) * each
	}
	return work
}

// mostDice returns the most dice that a call could roll, whoever its target.
func (p *Play[S, R, D, C]) mostDice(call Call[S, R, D, C]) int {
	most, list := 0, make([]*S, 1)
	for _, foe := range p.Everyone {
		call.aim(foe, list)
		p.cast(&call)
		count := 0
		for _, pool := range p.handful(&call.Entry, call.Move.Pools(p)).reachable() {
			count += pool.Count
		}
		most = max(most, count)
	}
	return most
}
