package engine

import (
	"maps"
	"slices"
	"strconv"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/table"
)

// unlisted is the chance below which a value is left out of a distribution.
const unlisted = 1e-15

// The significant digits that are given. Those after are the noise of adding floats.
const (
	chanceDigits = 12
	meanDigits   = 14
)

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
