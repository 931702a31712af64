package envious

import (
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/names"
)

// Hide is the actor hiding in a place that they have not used before.
type Hide struct {
	Place string `json:"place" schema:"max=100"`
}

func (h Hide) faults(*play) rules.Faults {
	if strings.TrimSpace(h.Place) == "" {
		return engine.Faultf("/place", "must name a place")
	}
	return nil
}

func (h Hide) refuse(p *play) error {
	actor := p.Actor
	if err := mustAct(p); err != nil {
		return err
	}
	if err := mustBeLoose(p, ruleHide, actor); err != nil {
		return err
	}
	if listed(p, []string{actor.HiddenIn}, h.Place) || listed(p, actor.UsedHidingPlaces, h.Place) {
		return p.Refusef(PlaceUsed, ruleHide, "%s has already hidden in %q, and a place serves once a fight.", actor, h.Place)
	}
	return nil
}

func (h Hide) resolve(p *play) {
	actor := p.Actor
	if newCheck(actor, ruleHide, "to hide", stats(p, actor, Dexterity, Stealth)).passes(p) {
		actor.HiddenIn = h.Place
		p.Only(actor).Sayf(event.Hid, ruleHide, actor, "%s is hidden (%s), and cannot be attacked until they act.", actor, h.Place)
		p.Else().Sayf(event.Hid, ruleHide, actor, "%s is hidden, and cannot be attacked until they act.", actor)
		p.Concludef(rules.Success, "%s hides", actor)
	} else {
		p.Concludef(rules.Failure, "%s fails to hide", actor)
	}
	endSentence(p, actor)
}

// reveal ends any hiding of who's.
func reveal(p *play, who *Sheet) {
	if who.HiddenIn != "" {
		p.Only(who).Sayf(event.Revealed, ruleHide, who, "%s is no longer hidden, and that place (%s) will not serve again.", who, who.HiddenIn)
		p.Else().Sayf(event.Revealed, ruleHide, who, "%s is no longer hidden.", who)
		who.leaveHiding(&p.Names)
	}
}

func (s *Sheet) leaveHiding(places *names.Memo) {
	// The dead will not hide again, and a full list must not stop the clock from killing them.
	full := s.isGone() && len(s.UsedHidingPlaces) >= maxEntries
	if s.HiddenIn != "" && !full && places.Index(s.UsedHidingPlaces, s.HiddenIn) < 0 {
		s.UsedHidingPlaces = with(s.UsedHidingPlaces, s.HiddenIn)
	}
	s.HiddenIn = ""
}
