package envious

import (
	"fmt"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/row"
)

// field is the fight as its clock sees it: what time does to the sheets.
type field struct{ p *play }

func (field) CanAct(s *Sheet) bool { return s.canAct() }

func (f field) RoundBegins() {
	f.p.Sayf(event.RoundBegan, ruleTime, nil, "Round %d begins.", f.p.Clock.Round)
}

func (f field) TurnBegins(at *place) {
	who := at.Sheet
	at.BeganAs = string(who.State)
	if !who.isObject() {
		dropGuard(f.p, who)
	}
	lapse(f.p, at)
	switch {
	case who.canAct():
		f.p.Sayf(event.TurnBegan, ruleTime, who, "%s is up.", who)
	case who.isUnconscious():
		f.p.Sayf(event.TurnSkipped, ruleTime, who, "%s is unconscious, and takes no actions.", who)
	}
}

func (f field) TurnEnds(at *place) {
	who := at.Sheet
	if who.isGone() || who.isObject() {
		return
	}
	if who.DistractedBy != "" {
		endDistraction(f.p, who)
	}
	wearOff(f.p, who, at.NewEffects)
	if who.isDying() && at.BeganAs == string(who.State) {
		countDown(f.p, who)
	}
}

func (f field) RoundEnds() {
	for _, thing := range f.p.Everyone {
		if thing.isObject() && !thing.isGone() {
			wearOff(f.p, thing, nil)
		}
	}
}

func start(p *play) {
	p.Clock = &clock{Round: 1, Places: make([]place, len(p.Everyone))}
	for i, r := range rank(p) {
		r.who.UsedHidingPlaces = nil
		p.Clock.Places[i] = place{Seat: engine.Seat[Sheet]{ID: r.who.ID, Turn: engine.Waiting, Sheet: r.who}, Score: r.score}
	}
	field{p}.RoundBegins()
}

func resume(p *play, saved *clock) rules.Faults {
	p.Clock = saved.Clone()
	return p.Reseat(len(p.Clock.Places))
}

func clockFaults(p *play) rules.Faults {
	places, faults := p.Clock.Places, p.Clock.Faults()
	for i := range places {
		for j := range places[i].Prepared {
			if wrong := planFaults(p, places[i].ID, &places[i].Prepared[j].Action); wrong != nil {
				faults = append(faults, engine.Under(fmt.Sprintf("%s/prepared/%d/action", engine.PlacePointer(i), j), wrong)...)
			}
		}
	}
	return faults
}

func settle(p *play) {
	tidy(p)
	p.Clock.Advance(field{p})
}

// tidy ends whatever has lost its other half, or its owner.
func tidy(p *play) {
	for i := range p.Clock.Places {
		at := &p.Clock.Places[i]
		who := at.Sheet
		if who.Grapple != nil && !who.grapples(p.Find(who.Grapple.With)) {
			endGrapple(p, ruleGrab, who)
		}
		if who.DistractedBy != "" {
			if lure := p.Find(who.DistractedBy); lure == nil || lure.isUnconscious() || lure.isGone() {
				endDistraction(p, who)
			}
		}
		if at.Prepared != nil && !who.canAct() {
			lapse(p, at)
		}
		if at.NewEffects != nil {
			at.NewEffects = slices.DeleteFunc(at.NewEffects, func(name string) bool { return who.effect(name) < 0 })
		}
		if at.Turn == engine.Acting && who.State == Active { // any countdown from here on is a new one
			at.BeganAs = string(Active)
		}
	}
}

func up(p *play) (*Sheet, int) {
	if now := p.Clock.Current(); now != nil {
		return now.Sheet, p.Clock.Round
	}
	return nil, p.Clock.Round
}

func turn(p *play) rules.Turn {
	status := rules.Turn{Round: p.Clock.Round, Prepared: []rules.Prepared{}}
	if now := p.Clock.Current(); now != nil {
		distracted := distracter(p, now.Sheet) != nil
		legal := p.Legal(now.Sheet, func(e *entry) bool { return !distracted || e.Is(row.Instinct|row.Hostile) })
		status.Actors = []rules.Actor{{ID: now.ID, ActionsLeft: now.Left(field{p}), Legal: legal}}
	}
	for _, at := range p.Clock.Places {
		for _, held := range at.Prepared {
			status.Prepared = append(status.Prepared, rules.Prepared{Actor: at.ID, Index: held.Index, Trigger: held.Trigger, Type: held.Action.Type})
		}
	}
	return status
}
