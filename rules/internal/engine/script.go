package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/seal"
	"github.com/referee/referee/rules/internal/table"
)

// The limits of one answer to a script, as in openapi.yaml.
const (
	maxResults = 500
	maxSteps   = 25_000
)

// scriptRequest is the body of encounter/play.
type scriptRequest[S rules.Sheet, R, D, C any] struct {
	seal.Seal `json:"-"`

	Encounter rules.Encounter[S, R, C] `json:"encounter"`
	Script    []entry                  `json:"script,omitzero"`
	// Auto lists the sides that Referee plays once the script is over.
	Auto []string `json:"auto,omitzero"`
	Seed string   `json:"seed,omitzero"`
	Asks

	system *System[S, R, D, C]
	cup    dice.Cup
}

func (r *scriptRequest[S, R, D, C]) Dice() *dice.Cup {
	r.cup.Seed = cmp.Or(r.cup.Seed, r.Seed)
	return &r.cup
}

func (r *scriptRequest[S, R, D, C]) Faults() rules.Faults {
	_, faults := r.open()
	return faults
}

func (r *scriptRequest[S, R, D, C]) open() (*Stage[S, R, D, C], rules.Faults) {
	st, faults := r.system.resume(&r.Encounter)
	if faults != nil {
		return nil, faults
	}
	return st, st.watch(r.Audience)
}

// performance is a script under way.
type performance[S rules.Sheet, R, D, C any] struct {
	*Stage[S, R, D, C]
	request *scriptRequest[S, R, D, C]
	results []rules.Played[S, R, D]
	steps   int
	planner *planner[S, R, D, C]
}

func (r *scriptRequest[S, R, D, C]) Play(ctx context.Context) (rules.Answer, error) {
	st, faults := r.open()
	if faults != nil {
		return nil, faults
	}
	st.limit(ctx, requestBudget)
	wasSide := make([]bool, len(r.Auto))
	for i, name := range r.Auto {
		wasSide[i] = st.findSide(name) >= 0
	}
	show := &performance[S, R, D, C]{Stage: st, request: r, results: make([]rules.Played[S, R, D], 0, len(r.Script))}
	for i := range r.Script {
		if err := show.follow(i); err != nil {
			return nil, err
		}
	}
	for i, name := range r.Auto { // the script may bring a side in, or take one out
		if !wasSide[i] {
			faults = append(faults, st.sideFaults(site{"/auto", i}.String(), name)...)
		}
	}
	if faults != nil {
		return nil, faults
	}
	stopped, err := show.improvise()
	if err != nil {
		return nil, err
	}
	return show.replay(stopped), nil
}

// follow plays one entry of the script. Its error names the entry.
func (s *performance[S, R, D, C]) follow(i int) error {
	err := s.perform(&s.request.Script[i])
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused {
		refusal.Index, refusal.Detail = &i, fmt.Sprintf("Entry %d of the script, counting from 0: %s", i, refusal.Detail)
	}
	switch {
	case faultsOf(err) != nil:
		return Under(site{"/script", i}.String(), faultsOf(err))
	case err != nil:
		return err
	case s.steps > maxSteps || errors.Is(s.Meter.Err, table.ErrSpent):
		return overBudget("/script", "is too much for one request, which may tell %d steps and take %d units of work. "+
			"Its first %d entries fit: send the rest in another call", maxSteps, requestBudget, i)
	}
	return s.Meter.Err
}

func (s *performance[S, R, D, C]) perform(e *entry) error {
	r := s.request
	result, err := s.act(e, *r.Dice(), r.Encounter.Step+len(s.results), &r.Asks)
	if err != nil {
		return err
	}
	s.results, s.steps = append(s.results, rules.Played[S, R, D]{Action: e.Action, Result: result}), s.steps+len(result.Steps)
	s.Meter.Spend(readingWork + stepWork*len(result.Steps) + sheetWork*(1+len(r.Include))*len(s.Everyone))
	return nil
}

// improvise plays the turns of the sides that were left to Referee.
func (s *performance[S, R, D, C]) improvise() (rules.Stop, error) {
	if len(s.request.Auto) == 0 {
		return rules.StoppedDone, nil
	}
	var sides []int
	for _, name := range s.request.Auto {
		sides = append(sides, s.findSide(name))
	}
	for {
		// An encounter that was edited by hand is settled by its first action, whose steps say so.
		view := s.Stage
		if len(s.results) == 0 {
			view = s.fork()
			view.Meter = s.Meter
			view.settleQuietly()
		}
		actor := view.firstUp(func(sheet *S) bool { return slices.Contains(sides, view.sideOf(sheet)) })
		switch _, how := view.winner(); {
		case how == oneSide:
			return rules.StoppedWinner, nil
		case actor == nil:
			return rules.StoppedTurn, nil
		case len(s.results) >= maxResults || s.steps > maxSteps/2:
			return rules.StoppedLimit, nil
		}
		order := s.plannerOf(view).order(actor)
		if errors.Is(s.Meter.Err, table.ErrSpent) && len(s.results) > 0 {
			return rules.StoppedLimit, nil
		} else if errors.Is(s.Meter.Err, table.ErrSpent) {
			return "", overBudget("/auto", "choosing one action in this fight takes more than the %d units of work that one request may. "+
				"Have fewer combatants, techniques or dice", requestBudget)
		}
		if err := cmp.Or(s.Meter.Err, s.perform(&entry{Action: order})); err != nil {
			return "", err
		}
	}
}

// plannerOf returns the planner of a stage. The fight's own is kept, with all the odds that it has worked out.
func (s *performance[S, R, D, C]) plannerOf(view *Stage[S, R, D, C]) *planner[S, R, D, C] {
	if s.planner == nil || s.planner.Stage != view {
		s.planner = newPlanner(view)
	}
	return s.planner
}

func (s *performance[S, R, D, C]) replay(stopped rules.Stop) *rules.Replay[S, R, D, C] {
	r := s.request
	if len(s.results) == 0 {
		s.settleQuietly()
	}
	replay := &rules.Replay[S, R, D, C]{Results: s.results, Stopped: stopped, Encounter: s.save(r.Encounter.Step + len(s.results)), Seed: r.Dice().Seed}
	if s.Watched {
		replay.Public = &rules.Public{}
		var summaries []string
		for _, result := range s.results {
			if replay.Public.Steps = append(replay.Public.Steps, result.Public.Steps...); result.Public.Summary != table.Unnoticed {
				summaries = append(summaries, result.Public.Summary)
			}
		}
		replay.Public.Summary = cmp.Or(strings.Join(summaries, " "), table.Unnoticed)
	}
	replay.Turn, replay.Board = s.survey(&r.Asks, replay.Public)
	return replay
}
