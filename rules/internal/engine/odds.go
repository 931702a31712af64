package engine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/table"
)

// odds resolves a call that was taken once for every way its dice can fall. If
// any of them would be refused, so are the odds.
func (c *Call[S, R, D, C]) odds(ctx context.Context, withVictims bool) (*rules.Odds, error) {
	c.limit(ctx, requestBudget)
	weights, rolls, err := c.weigh(withVictims)
	if errors.Is(err, table.ErrSpent) {
		return nil, overBudget("", "these odds take more than the %d units of work that one request may. "+
			"Ask with fewer dice or targets or, where a collision follows a blow, without `facts`", requestBudget)
	} else if err != nil {
		return nil, err
	}
	odds := &rules.Odds{Outcomes: weights.chances(), Damage: weights.distribution(), Down: weights.share(weights.down), Rolls: rolls}
	if withVictims {
		odds.Victims = weights.victimList()
	}
	return odds, nil
}

// weigh explores a call, and returns the weight of each verdict and the dice that it may call for.
func (c *Call[S, R, D, C]) weigh(withVictims bool) (*scale, []dice.Pool, error) {
	r := c.rehearse()
	weights, aftermath, err := r.weigh(false, true)
	// Exploring does not branch once the verdict is settled, so it may not meet a pool that the request sized.
	handful := c.sizedHandful()
	rolls := slices.DeleteFunc(handful.reachable(), func(pool dice.Pool) bool {
		return !r.Reached(pool.Name) && !slices.Contains(handful.sized, pool)
	})
	if err == nil && withVictims && aftermath {
		var all *scale
		all, _, err = r.weigh(true, true)
		weights.victims = all.victims
	}
	return weights, rolls, err
}

// weigh runs the rehearsal for every way its dice can fall. If strict, it fails at a sheet past a limit.
func (r *rehearsal[S, R, D, C]) weigh(thorough, strict bool) (weights *scale, aftermath bool, err error) {
	weights = &scale{outcomes: Chances{}, damage: map[int]float64{}, least: math.MaxInt, victims: make([]victim, len(r.Everyone))}
	for i, sheet := range r.Everyone {
		weights.victims[i].sheet, weights.victims[i].ID = who(sheet), r.id(sheet)
	}
	aftermath = r.Explore(thorough, func() bool {
		r.run()
		weights.weigh(&r.Verdict, r.Chance())
		if strict {
			err = r.withinLimits()
		}
		return err == nil
	})
	return weights, aftermath, cmp.Or(r.Meter.Err, err)
}
