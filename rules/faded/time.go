package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/faded/internal/phase"
	"github.com/referee/referee/rules/internal/event"
)

// field is the fight as its clock sees it: what time does to the sheets.
type field struct{ p *play }

func (field) CanAct(s *Sheet) bool       { return s.canAct() }
func (field) Actions(s *Sheet) int       { return s.actionsPerPhase() }
func (field) Score(s *Sheet) phase.Score { return s.score() }

func (f field) PhaseBegins() {
	f.p.Sayf(event.PhaseBegan, ruleTime, nil, "Round %d, Phase %d begins.", f.p.Clock.Round, f.p.Clock.Phase)
}

func (f field) TurnBegins(at *place) {
	who := at.Sheet
	if who.inStance() && !at.NewStance {
		f.p.Sayf(event.StanceEnded, ruleAbort, who, "%s's %s stance ends.", who, who.Stance)
		who.Stance = ""
	}
	switch {
	case !f.p.Recording():
	case at.Left(f) > 0:
		f.p.Sayf(event.TurnBegan, ruleTime, who, "%s is up.", who)
	case who.canAct():
		f.p.Sayf(event.TurnSkipped, ruleAbort, who, "%s has already spent this Phase's turn on an abort.", who)
	case who.State == KnockedOut:
		f.p.Sayf(event.TurnSkipped, ruleTime, who, "%s is knocked out, and is passed over.", who)
	}
}

func (f field) RoundEnds() {
	f.p.Sayf(event.RoundEnded, ruleTime, nil, "Round %d ends.", f.p.Clock.Round)
	for i := range f.p.Clock.Places {
		if at := &f.p.Clock.Places[i]; at.Sheet.canRecover() {
			Recover{Resting: at.Rested && !at.Busy, Healed: at.Healed}.apply(f.p, at.Sheet)
		}
	}
}

func start(p *play) {
	if p.Recording() {
		tellOrder(p)
	}
	p.Clock = &clock{Places: make([]place, len(p.Everyone))}
	for i, who := range p.Everyone {
		p.Clock.Places[i].ID, p.Clock.Places[i].Sheet = who.ID, who
	}
	p.Clock.Start(field{p})
}

func resume(p *play, saved *clock) rules.Faults {
	p.Clock = saved.Clone()
	if faults := p.Reseat(len(p.Clock.Places)); faults != nil {
		return faults
	}
	endLastStands(p)
	return nil
}

// endLastStands ends those of anyone whom the GM has put back on their feet.
func endLastStands(p *play) {
	for i := range p.Clock.Places {
		if at := &p.Clock.Places[i]; at.LastStand != nil && (at.Sheet.canAct() || at.Sheet.isObject()) {
			at.LastStand = nil
		}
	}
}

func settle(p *play) {
	for _, who := range p.Everyone {
		if who.Grapple != nil && !who.grapples(p.Find(who.Grapple.With)) {
			endGrapple(p, ruleGrab, who)
		}
	}
	p.Clock.Advance(field{p})
}

func up(p *play) (*Sheet, int) {
	if at := p.Clock.Up(field{p}); at != nil {
		return at.Sheet, p.Clock.Round
	}
	return nil, p.Clock.Round
}

func turn(p *play) rules.Turn {
	now := rules.Turn{Round: p.Clock.Round, Phase: p.Clock.Phase, CanAbort: []string{}}
	for i := range p.Clock.Places {
		at := &p.Clock.Places[i]
		if at.IsUp(field{p}) {
			now.Actors = append(now.Actors, rules.Actor{ID: at.ID, ActionsLeft: at.Left(field{p}), Legal: p.Legal(acting(at), nil)})
		}
		if abortBar(p, at) == "" {
			now.CanAbort = append(now.CanAbort, at.ID)
		}
	}
	return now
}
