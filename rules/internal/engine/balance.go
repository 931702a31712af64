package engine

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/seal"
	"github.com/referee/referee/rules/internal/trial"
)

const defaultAim = 0.75

// tuning is the body of balance.
type tuning[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	rules.Setup[S, R, C]
	// Include is a simulation's, and adds nothing here.
	Include []inclusion `json:"include,omitzero"`
	Side    string      `json:"side"`
	Aim     *float64    `json:"aim,omitzero"`
	Vary    variation   `json:"vary"`

	system *System[S, R, D, C]
}

func (t *tuning[S, R, D, C]) Trials() *rules.Trials { return &t.Setup.Trials }

func (t *tuning[S, R, D, C]) Faults() rules.Faults {
	_, faults := t.open()
	return faults
}

// open returns what is to be varied.
func (t *tuning[S, R, D, C]) open() (*series[S, R, D, C], rules.Faults) {
	base, faults := t.system.twoSided(&t.Setup)
	if faults != nil {
		return nil, faults
	}
	varied, faults := base.vary(&t.Vary)
	return varied, append(base.origin.sideFaults("/side", t.Side), Under("/vary", faults)...)
}

// Balance simulates the fight once for each value. The points share their dice, run for run.
func (t *tuning[S, R, D, C]) Balance(ctx context.Context) (*rules.Balance, error) {
	varied, faults := t.open()
	if faults != nil {
		return nil, faults
	}
	points, err := varied.contests(ctx)
	if err != nil {
		return nil, err
	}
	origin, trials := varied.base.origin, varied.base.trials
	balance := &rules.Balance{
		Side: origin.sideName(origin.findSide(t.Side)), Aim: Or(t.Aim, defaultAim), Runs: trials.Runs, Seed: trials.Seed, Varied: varied.what,
	}
	nearest := math.Inf(1)
	for i, f := range points {
		point, err := f.point(ctx, balance.Side)
		if err != nil {
			return nil, err
		}
		points[i], point.Value = nil, varied.values[i]
		balance.Points = append(balance.Points, point)
		if off := math.Abs(point.Win - balance.Aim); off < nearest {
			balance.Best, nearest = point.Value, off
		}
	}
	return balance, nil
}

// contests returns the contest of each value, if all of them together are within budget.
func (s *series[S, R, D, C]) contests(ctx context.Context) ([]*contest[S, R, D, C], error) {
	points := make([]*contest[S, R, D, C], len(s.values))
	for i, value := range s.values {
		var faults rules.Faults
		if points[i], faults = s.with(value); faults != nil {
			return nil, rules.Faults{{Pointer: "/vary" + s.pointer(i), Detail: fmt.Sprintf(
				"%s will not do: `%s` %s", value, strings.TrimPrefix(faults[0].Pointer, "/"), faults[0].Detail)}}
		}
	}
	total, err := pilots(ctx, points...)
	if err != nil {
		return nil, err
	}
	return points, afford(ctx, total, &s.base.trials, "fewer values to `vary`")
}

// point simulates the contest, and returns how a side fared.
func (f *contest[S, R, D, C]) point(ctx context.Context, name string) (rules.Point, error) {
	simulation, err := f.simulate(ctx)
	if err != nil {
		return rules.Point{}, err
	}
	point := rules.Point{Rounds: simulation.Rounds.Mean}
	if side := f.origin.findSide(name); side >= 0 { // it may have had no copies
		name = f.origin.sideName(side)
		point.Win = simulation.Wins[name]
		for i, entrant := range f.entrants() {
			if entrant.Side == name {
				point.Down += simulation.Combatants[i].Down
			}
		}
	}
	point.Margin, point.Down = trial.Margin(point.Win, simulation.Runs), round(point.Down, chanceDigits)
	return point, nil
}
