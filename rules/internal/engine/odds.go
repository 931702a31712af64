package engine

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/table"
)

// unlisted is the chance below which a value is left out of a distribution.
const unlisted = 1e-15

// The significant digits that are given. Those after are the noise of adding floats.
const (
	chanceDigits = 12
	meanDigits   = 14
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

// scale adds up the chances of verdicts.
type scale struct {
	outcomes    Chances
	damage      map[int]float64
	harmful     bool
	least, most int
	down, total float64
	victims     []victim // of everyone in the cast
}

type victim struct {
	rules.Victim
	sheet  rules.Sheet
	struck bool
}

func (s *scale) weigh(verdict *table.Verdict, p float64) {
	s.total += p
	s.outcomes[verdict.Outcome] += p
	s.harmful = s.harmful || verdict.Harmful
	s.least, s.most = min(s.least, verdict.Damage), max(s.most, verdict.Damage)
	if p > 0 {
		s.damage[verdict.Damage] += p
	}
	if verdict.Dropped {
		s.down += p
	}
	for _, blow := range verdict.Blows {
		v := &s.victims[slices.IndexFunc(s.victims, func(v victim) bool { return v.sheet == blow.Victim })]
		v.struck, v.DamageMean = true, v.DamageMean+float64(float64(blow.Damage)*p)
		if blow.Dropped {
			v.Down += p
		}
	}
}

func (s *scale) chances() Chances {
	chances := make(Chances, len(s.outcomes))
	for outcome, p := range s.outcomes {
		chances[outcome] = s.share(p)
	}
	return chances
}

func (s *scale) victimList() []rules.Victim {
	victims := []rules.Victim{}
	for _, v := range s.victims {
		if v.struck {
			victims = append(victims, rules.Victim{ID: v.ID, DamageMean: s.share(v.DamageMean), Down: s.share(v.Down)})
		}
	}
	return victims
}

// distribution returns that of the damage, or nil if the action cannot hurt.
func (s *scale) distribution() *rules.Distribution {
	if !s.harmful {
		return nil
	}
	damage := &rules.Distribution{Min: s.least, Max: s.most}
	for _, value := range slices.Sorted(maps.Keys(s.damage)) {
		p := s.damage[value]
		damage.Mean += float64(value) * p / s.total
		if p >= unlisted {
			damage.Chances = append(damage.Chances, rules.Chance{Value: value, P: s.share(p)})
		}
	}
	damage.Mean = round(damage.Mean, meanDigits)
	return damage
}

func (s *scale) share(p float64) float64 { return round(p/s.total, chanceDigits) }

func round(x float64, digits int) float64 {
	var space [24]byte
	rounded, _ := strconv.ParseFloat(string(strconv.AppendFloat(space[:0], x, 'e', digits-1, 64)), 64)
	return rounded
}
