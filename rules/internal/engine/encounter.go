package engine

import (
	"cmp"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/seal"
)

// format is the version of the encounters that are written. Every earlier one
// must still be read.
const format = 1

// The limits of an encounter, as in openapi.yaml.
const (
	maxCombatants = 200
	maxRound      = 1_000_000
	maxStep       = 1_000_000_000
)

// resume returns the stage of a saved encounter. Its faults point into a request's "encounter".
func (sys *System[S, R, D, C]) resume(saved *rules.Encounter[S, R, C]) (*Stage[S, R, D, C], rules.Faults) {
	if saved.Format != format || saved.System != sys.Rulebook.ID {
		return nil, Faultf("/encounter/format", "is format %d of %.60q, not format %d of %q", saved.Format, saved.System, format, sys.Rulebook.ID)
	}
	st, faults := sys.gather(saved.Combatants, saved.Rulings)
	if faults == nil {
		faults = sys.Fight.Resume(&st.idle, &saved.Clock)
	}
	if faults == nil {
		faults = sys.Fight.Faults(&st.idle)
	}
	return st, Under("/encounter", faults)
}

// settleQuietly brings a resumed fight to where somebody is up, for a request that tells no steps.
func (st *Stage[S, R, D, C]) settleQuietly() {
	st.OpenSilent(dice.Cup{})
	st.system.Fight.Settle(&st.idle)
}

// save returns the encounter, which has had the given number of actions.
func (st *Stage[S, R, D, C]) save(step int) rules.Encounter[S, R, C] {
	return rules.Encounter[S, R, C]{
		Format: format, System: st.system.Rulebook.ID, Step: step,
		Rulings: st.Rulings, Combatants: values(st.Everyone), Clock: *st.Clock,
	}
}

// inTime refuses an encounter that has gone on for longer than it may.
func (st *Stage[S, R, D, C]) inTime(step int) error {
	if _, round := st.system.Fight.Up(&st.idle); round > maxRound || step > maxStep {
		return st.Refusef(rules.LimitReached, st.system.rule(limitsRule),
			"An encounter lasts at most %d rounds and %d actions. Start a new one with the same sheets.", maxRound, maxStep)
	}
	return nil
}

// survey says where the fight stands: its turn, any board, and the same for any audience.
func (st *Stage[S, R, D, C]) survey(asks *Asks, public *rules.Public) (turn rules.Turn, everyone []rules.Standing) {
	turn = st.system.Fight.Turn(&st.idle)
	turn.Winner = st.winnerName()
	if asks.includes(board) {
		everyone = st.board(false)
	}
	if public != nil {
		public.Board, public.Turn = st.board(true), st.publicTurn(&turn)
	}
	return turn, everyone
}

// report joins a result to the encounter, which has now had the given number of actions.
func (st *Stage[S, R, D, C]) report(result rules.Result[S, R, D], asks *Asks, step int, seed string) *rules.Report[S, R, D, C] {
	report := &rules.Report[S, R, D, C]{Result: result, Encounter: st.save(step)}
	report.Turn, report.Board = st.survey(asks, result.Public)
	report.Seed = seed
	return report
}

// sumUp concludes a request that took no action, with where the fight stands.
func (st *Stage[S, R, D, C]) sumUp(lead string, asks *Asks, step int, seed string) (*rules.Report[S, R, D, C], error) {
	switch up, round := st.system.Fight.Up(&st.idle); {
	case up == nil:
		st.Concludef(rules.Done, "%s Nobody can act in round %d.", lead, round)
	case st.Unseen(who(up)):
		st.Concludef(rules.Done, "%s", lead)
		st.GM().Continuef(" In round %d, %s is up.", round, st.Called(st.id(up)))
	default:
		st.Concludef(rules.Done, "%s In round %d, %s is up.", lead, round, who(up))
	}
	result, err := st.result(asks)
	if err = cmp.Or(st.inTime(step), err); err != nil {
		return nil, err
	}
	return st.report(result, asks, step, seed), nil
}

// startRequest is the body of encounter/start.
type startRequest[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	Combatants []S `json:"combatants" schema:"min=1,max=200,dive"`
	Rulings    R   `json:"rulings,omitzero"`
	dice.Cup
	Asks

	system *System[S, R, D, C]
}

func (r *startRequest[S, R, D, C]) open() (*Stage[S, R, D, C], rules.Faults) {
	st, faults := r.system.gather(r.Combatants, r.Rulings)
	return st, slices.Concat(faults, st.handfulOf(&r.system.Fight.StartRolls).diceFaults(r.Rolls), st.watch(r.Audience))
}

func (r *startRequest[S, R, D, C]) Faults() rules.Faults {
	_, faults := r.open()
	return faults
}

func (r *startRequest[S, R, D, C]) Dice() *dice.Cup { return &r.Cup }

func (r *startRequest[S, R, D, C]) Resolve() (rules.Answer, error) { return answer(r.resolve()) }

func (r *startRequest[S, R, D, C]) resolve() (*rules.Report[S, R, D, C], error) {
	st, faults := r.open()
	if faults != nil {
		return nil, faults
	}
	st.begin(r.Cup, &r.Asks)
	r.system.Fight.Start(&st.idle)
	r.system.Fight.Settle(&st.idle)
	return st.sumUp("The fight begins.", &r.Asks, 0, r.Seed)
}
