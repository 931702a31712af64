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
	clock    any // of the game's own type
	everyone []*engine.Combatant
	winner   string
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
	// telling is the index of the sheet that last told two runs apart, and is likely to again.
	telling int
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
	clock := f.Backstage.Clock()
	for _, earlier := range j.at[now] {
		if j.standsAs(earlier, f, clock) {
			return earlier
		}
	}
	if j.used == len(j.all) {
		j.all = append(j.all, &waypoint{})
	}
	here := j.all[j.used]
	here.clock, here.everyone = clock, here.everyone[:min(len(here.everyone), len(f.Everyone))]
	for i, c := range f.Everyone {
		if i == len(here.everyone) {
			here.everyone = append(here.everyone, c.Copy())
		} else {
			here.everyone[i].Become(c)
		}
	}
	j.at[now], j.used = append(j.at[now], here), j.used+1
	return nil
}

func (j *junctions) standsAs(w *waypoint, f *engine.Fight, clock any) bool {
	n := len(f.Everyone)
	if len(w.everyone) != n || !reflect.DeepEqual(w.clock, clock) {
		return false
	}
	for i := range n {
		if at := (j.telling + i) % n; !reflect.DeepEqual(w.everyone[at].Sheet, f.Everyone[at].Sheet) {
			j.telling = at
			return false
		}
	}
	return true
}
