// Package forecast says how a fight is likely to go, by playing it many times:
// simulations, balance, and advice on a menu.
package forecast

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/auto"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/field"
	"github.com/referee/referee/rules/internal/valid"
	"github.com/referee/referee/rules/internal/warning"
)

// The defaults of a simulation.
const (
	defaultRuns      = 1000
	defaultMaxRounds = 50
)

// Simulation is a fight that is ready to be played many times over. Each time is a run.
type Simulation struct {
	// origin is where each run begins: afresh, if it has no clock.
	origin    *engine.Fight
	tactics   []*rules.Order // of origin.Everyone, or nil for one who was given none
	plain     *rules.Order   // the default for a sheet with no techniques and no orders, or nil for auto
	targeting string
	trials    rules.Trials
	// flexible is whether the request gave no runs, so that there may be fewer than the default.
	flexible bool
	// Opening holds the first actions of every run. One that is refused by then is passed over.
	Opening []rules.Attempt
	// Asks is what its answer is to include.
	Asks engine.Asks

	shrewd Shrewd

	bulk    int       // the most work that sheets' lists add to an action
	runners []*Runner // kept, with the odds that they know
}

// New returns the simulation of a fight, and the faults of its tactics, which go by id.
func New(origin *engine.Fight, tactics map[string]rules.Order, targeting string, trials rules.Trials) (s *Simulation, faults rules.Faults) {
	s = &Simulation{origin: origin, targeting: targeting, trials: trials, flexible: trials.Runs == 0, tactics: make([]*rules.Order, len(origin.Everyone))}
	s.trials.Runs, s.trials.MaxRounds = cmp.Or(trials.Runs, defaultRuns), cmp.Or(trials.MaxRounds, defaultMaxRounds)
	s.plain = &rules.Order{Type: origin.Game.Tactics.Attack.Name}
	for _, id := range slices.Sorted(maps.Keys(tactics)) {
		order := tactics[id]
		c, wrong := origin.Lookup("", id)
		switch {
		case c == nil:
		case !isAuto(&order):
			_, wrong = origin.ReadTactic(c, &order)
		case order.Target != "" || order.Targets != nil || order.Modifiers != nil:
			wrong = fault.Newf("", "must have no target and no modifiers: `auto` chooses each action")
		case origin.Unchecked && len(order.Params) > 0:
			wrong = valid.Decode(order.Params, &struct{}{}, true)
		}
		if faults = append(faults, fault.Under(fault.Member("/tactics", id), wrong)...); wrong == nil {
			s.tactics[c.Index] = &order
		}
	}
	return s, faults
}

var byAuto = &rules.Order{Type: auto.Tactic}

// tacticOf returns a combatant's tactic: the one that they were given or, if that is nil, the default for their sheet as it stands.
func (s *Simulation) tacticOf(c *engine.Combatant, given *rules.Order) *rules.Order {
	switch {
	case given != nil:
		return given
	case s.plain == nil || len(c.Techniques()) > 0 || c.Orders() != nil:
		return byAuto
	}
	return s.plain
}

// tactic returns that of one who begins the fight.
func (s *Simulation) tactic(c *engine.Combatant) *rules.Order {
	return s.tacticOf(c, s.tactics[c.Index])
}

// ID returns that of the combatant with an index.
func (s *Simulation) ID(i int) string { return s.origin.Everyone[i].ID() }

// Sides returns the side of each combatant, or "" for an object or a neutral, who cannot win.
func (s *Simulation) Sides() []string {
	sides := make([]string, len(s.origin.Everyone))
	for i, c := range s.origin.Everyone {
		if !c.IsObject() && !c.Neutral() {
			sides[i] = s.origin.SideName(s.origin.SideOf(c))
		}
	}
	return sides
}

// Contested reports whether there are at least two sides.
func (s *Simulation) Contested() bool {
	sides := slices.DeleteFunc(s.Sides(), func(side string) bool { return side == "" })
	return len(slices.Compact(sides)) > 1
}

// Simulate plays the runs on all cores, if they are within budget.
func (s *Simulation) Simulate(ctx context.Context) (*rules.Simulation, error) {
	warnings := s.warnings()
	shareEditions(s.origin)
	work, shrewdness, err := s.prepare(ctx)
	answer, err := s.runWithinBudget(ctx, work, err)
	if err != nil {
		return nil, err
	}
	for i, c := range s.origin.Everyone {
		if answer.Tactics = append(answer.Tactics, s.foughtWith(c)); s.Asks.Includes(rules.IncludeFacts) {
			answer.Combatants[i].FoughtWith = answer.Tactics[i]
		}
	}
	if warnings != nil && answer.Draws >= mostlyDrawn {
		warnings = append(warnings, warning.Drawn(s.origin, answer.Draws, s.trials.MaxRounds))
	}
	answer.Shrewdness, answer.Warnings = shrewdness, warnings
	return answer, nil
}

// mostlyDrawn is the share of draws that is worth a warning.
const mostlyDrawn = 0.5

// warnings returns those of the fight, or nil if they are not asked for.
func (s *Simulation) warnings() []rules.Warning {
	if !s.Asks.Includes(rules.IncludeWarnings) {
		return nil
	}
	sides := s.shrewdSides(s.origin)
	return warning.List(s.origin, func(c *engine.Combatant) bool { return slices.Contains(sides, s.origin.SideOf(c)) })
}

// prepare gives any shrewd sides their orders, and returns the work of the simulation.
func (s *Simulation) prepare(ctx context.Context) (cost, rules.Shrewdness, error) {
	if !s.isShrewd() {
		work, err := s.estimate(ctx)
		return work, rules.Shrewdness{}, err
	}
	found, err := s.search(ctx, 1)
	if err != nil {
		return cost{}, rules.Shrewdness{}, err
	}
	*s = *s.from(s.planned(found.plan))
	return found.cost, found.plan.Report(found.runs), nil
}

// runWithinBudget takes an estimate, or the error in making it.
func (s *Simulation) runWithinBudget(ctx context.Context, work cost, err error) (*rules.Simulation, error) {
	if s.flexible && isShort(work, err) {
		if err := engine.Simulating(ctx); err != nil {
			return nil, err
		}
		runs, _, err := s.sample(ctx, shortBudget)
		return runs, err
	}
	if err != nil {
		return nil, pilotError(err, "no `runs`, fewer combatants or techniques, or fixed `tactics`")
	}
	if err := afford(ctx, work, &s.trials, "a lower `max_rounds` or fewer combatants"); err != nil {
		return nil, err
	}
	return s.runAll(ctx)
}

func isAuto(tactic *rules.Order) bool { return tactic.Type == auto.Tactic }

// foughtWith words a combatant's tactic.
func (s *Simulation) foughtWith(c *engine.Combatant) string {
	order, game := s.tactic(c), &s.origin.Game.Tactics
	if c.IsObject() || c.Neutral() {
		return ""
	}
	if isAuto(order) {
		var known []string
		for _, technique := range c.Techniques() {
			if technique.Uses == 0 || technique.Used < technique.Uses {
				known = append(known, technique.Name)
			}
		}
		how := "auto"
		if c.Orders() != nil {
			how = "auto, under orders"
		}
		return how + ": the best of " + strings.Join(append(known, game.Plain), ", ")
	}
	call, _ := s.origin.ReadTactic(c, order) // New has checked it
	switch params := field.Words(call.Params); {
	case call.Technique != nil:
		return call.Technique.Name
	case params != "":
		return order.Type + " (" + params + ")"
	case call.Action == game.Attack:
		return game.Plain
	}
	return order.Type
}
