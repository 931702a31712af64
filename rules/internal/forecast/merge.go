package forecast

import (
	"reflect"

	"github.com/referee/referee/rules/internal/engine"
)

// Many options come to the same: one miss is much like another, and a stance that nobody tests soon ends. Once a run
// stands exactly as an earlier option's did, with the same dice to come, it must end as that did, and is not played on.

const (
	// checkpoints is how many moments of a run are compared: its first, and then each new Phase or round.
	checkpoints = 6
	// mostKeptSheets bounds the memory of those that a runner keeps.
	mostKeptSheets = 2000
)

// moment is the part of how a run stands that is quick to compare.
type moment struct{ dice, round, phase, pools int }

// waypoint is how a run stood at a checkpoint, and who went on to win it.
type waypoint struct {
	fight  *engine.Fight
	seated []*engine.Combatant
	winner string
}

// junctions holds the waypoints of the options that have been played with one run's dice.
type junctions struct {
	at map[moment][]*waypoint
	// all holds those that are in use, and then spare ones. The run under way began with own of them in use.
	all       []*waypoint
	used, own int
	// last is the time of that run's last checkpoint, and passed how many it has had.
	last   moment
	passed int
}

// forget readies them for other dice.
func (j *junctions) forget() { j.at, j.used = map[moment][]*waypoint{}, 0 }

func (j *junctions) begin() { j.own, j.last, j.passed = j.used, moment{}, 0 }

// end notes who won the run that began last.
func (j *junctions) end(winner string) {
	for _, w := range j.all[j.own:j.used] {
		w.winner = winner
	}
}

// merges returns the waypoint of an earlier option at which a run now stands, or nil.
func (j *junctions) merges(r *Runner, round int) *waypoint {
	f, now := r.fight, moment{round: round}
	if j.passed == checkpoints {
		return nil
	}
	if f.Game.Time.Phase != nil {
		now.phase, _ = f.Game.Time.Phase(f)
	}
	if now == j.last || (j.used+1)*len(f.Everyone) > mostKeptSheets {
		return nil
	}
	j.last, j.passed, now.dice = now, j.passed+1, r.dice.Drawn()
	for _, c := range f.Everyone {
		now.pools = 31*now.pools + c.Pool()
	}
	if j.used == len(j.all) {
		j.all = append(j.all, &waypoint{fight: f.Game.NewFight(len(f.Everyone))})
	}
	here := j.all[j.used]
	here.become(f)
	for _, earlier := range j.at[now] {
		if earlier.standsAs(here) {
			return earlier
		}
	}
	j.at[now], j.used = append(j.at[now], here), j.used+1
	return nil
}

func (w *waypoint) become(f *engine.Fight) {
	for i, c := range f.Everyone {
		if i == len(w.seated) || w.seated[i].ID() != c.ID() {
			w.seated = append(w.seated[:i], c.Copy())
		}
	}
	w.fight.Reseat(w.seated[:len(f.Everyone)], f.Everyone)
	w.fight.CopyClock(f)
}

// standsAs compares the order in which everyone came, and then the clocks, whose places point at all the sheets.
func (w *waypoint) standsAs(other *waypoint) bool {
	for i, c := range w.fight.Everyone {
		if i == len(other.fight.Everyone) || c.ID() != other.fight.Everyone[i].ID() {
			return false
		}
	}
	return reflect.DeepEqual(w.fight.Backstage.Clock(), other.fight.Backstage.Clock())
}
