package invention

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/opt"
	"github.com/referee/referee/rules/internal/orders"
)

func (f *Fight) cueFaults(c *engine.Combatant) (faults rules.Faults) {
	for i, cue := range c.Cues() {
		wrong, when := fault.Under("/do", f.FollowUpFaults(cue.Do, c, false)), cue.When
		switch {
		case opt.Count(when.PoolAtMost != nil, when.Round != 0, when.AlliesDown != 0, when.Strikes) != 1:
			wrong = append(wrong, fault.Newf("/when", "must have exactly one of `pool_at_most`, `round`, `allies_down` and `\"strikes\": true`")...)
		case when.Phase != 0 && (when.Round == 0 || f.Game.Time.Phase == nil):
			wrong = append(wrong, fault.Newf("/when/phase", "needs a `round`, and a game that has Phases")...)
		case len(cue.Do) == 0 && cue.Say == "":
			wrong = fault.Newf("/do", "is required, or `say` in its place")
		}
		if wrong != nil {
			faults = append(faults, fault.Under(fault.Item("/cues", i), wrong)...)
		}
	}
	return faults
}

// Cue fires each cue that has come true, and any that those set off, and reports whether there was one.
// A clock calls it between turns, and the engine after each action.
func (f *Fight) Cue() (fired bool) {
	for c, i := f.nextCue(); c != nil; c, i = f.nextCue() {
		f.fire(c, i)
		fired = true
	}
	f.striker, f.cued = nil, f.cued || fired
	return fired
}

// moment is what cues are judged by, each part worked out once it is needed.
type moment struct {
	round, phase int
	down         []int // by side
}

// nextCue returns the first combatant with a cue that is due, and its index, or nil.
func (f *Fight) nextCue() (*engine.Combatant, int) {
	now := moment{down: f.downs[:0]}
	for _, c := range f.Everyone {
		cues := c.Cues()
		f.Meter().Work += 2 * len(cues)
		for i := range cues {
			if !cues[i].Fired && f.due(&cues[i].When, c, &now) {
				return c, i
			}
		}
	}
	return nil, 0
}

// due reports whether a condition holds of a combatant. Of one who is down, only a fall or a blow of theirs can.
func (f *Fight) due(when *rules.When, c *engine.Combatant, now *moment) bool {
	switch {
	case when.Strikes:
		return c == f.striker
	case when.PoolAtMost != nil:
		return orders.Under(when.PoolAtMost, c.Pool(), c.MaxPool()) && (*when.PoolAtMost == 0 || !c.IsDown())
	case when.Round != 0:
		if now.round == 0 {
			if _, now.round = f.Up(); f.Game.Time.Phase != nil {
				now.phase, _ = f.Game.Time.Phase(f.Fight)
			}
		}
		return (now.round > when.Round || now.round == when.Round && now.phase >= when.Phase) && !c.IsDown()
	}
	if len(now.down) == 0 {
		now.down = f.countDown()
	}
	return now.down[f.SideOf(c)] >= when.AlliesDown && !c.IsDown()
}

// countDown returns how many of each side are down, neutrals aside.
func (f *Fight) countDown() []int {
	f.downs = slices.Grow(f.downs[:0], len(f.Everyone))[:len(f.Everyone)]
	clear(f.downs)
	for i, side := range f.Sides() {
		if c := f.Everyone[i]; c.IsDown() && !c.Neutral() {
			f.downs[side]++
		}
	}
	return f.downs
}

// fire marks a cue first, since its follow-ups may replace the sheet. Copies of a sheet share its list, so that is replaced too.
func (f *Fight) fire(c *engine.Combatant, i int) {
	cues := slices.Clone(*c.Tag.Cues)
	cues[i].Fired, *c.Tag.Cues = true, cues
	if f.followed >= MaxFollowUps {
		f.tellTooMany()
		return
	}
	if f.Recording() {
		rule := f.Game.Rule(engine.CueRule)
		f.GM().Sayf(event.CueFired, rule, c.Sheet, "%s's cue %d fires.", c.Sheet, i+1)
		if say := cues[i].Say; say != "" {
			f.Sequel(1, nil, func() {
				f.Declaref(event.Narrated, rule, nil, "%s", say)
				if last, _ := utf8.DecodeLastRuneInString(say); unicode.In(last, unicode.Letter, unicode.Digit) {
					f.Continuef(".") // as more may follow it in the summary
				}
			})
		}
	}
	for j := range cues[i].Do {
		f.follow(&cues[i].Do[j], sequel{owner: c}, nil)
	}
}
