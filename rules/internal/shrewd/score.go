package shrewd

import "github.com/referee/referee/rules/internal/engine"

// A win is worth 1. The rest tells apart plans that win as often, and lets a few runs show what wins alone would need many for.
const (
	// spare is what it is worth to win with all of one's stamina, and what it costs not to win while the foes have all of theirs.
	spare = 0.5
	// deathCost is that of the whole side dying.
	deathCost = 0.2
)

// Score returns how well a run went for a side, which is above 0 only for a win. began is the fight as the run found it, and ended holds the same combatants as it left them.
// A draw is as bad as the worst loss, and what is left of a side that has lost counts for nothing, or it would learn to stall.
func Score(began *engine.Fight, ended []*engine.Combatant, side int, winner string) float64 {
	if winner == "" {
		return -spare - deathCost
	}
	var left, whole [2]float64
	var dead, heads float64
	for i, c := range ended {
		was, team := began.Everyone[i], 1
		if was.IsObject() || was.Neutral() || was.IsDead() {
			continue
		}
		if began.Sides()[i] == side {
			team, heads = 0, heads+1
			if c.IsDead() || c.IsDoomed() {
				dead++
			}
		}
		if whole[team] += float64(was.MaxPool()); was.CanAct() && !was.IsDoomed() {
			whole[team] += float64(was.Stamina() - was.Pool())
		}
		if c.CanAct() && !c.IsDoomed() {
			left[team] += float64(c.Stamina())
		}
	}
	score := -deathCost * dead / max(heads, 1)
	if heads > 0 && winner == began.SideName(side) {
		return score + 1 + float64(spare*min(left[0]/max(whole[0], 1), 1))
	}
	return score - float64(spare*min(left[1]/max(whole[1], 1), 1))
}
