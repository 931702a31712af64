package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/faded/internal/phase"
	"github.com/referee/referee/rules/internal/engine"
)

// The engine's types, for this game.
type (
	clock        = phase.Clock[Sheet]
	place        = phase.Place[Sheet]
	play         = engine.Play[Sheet, Rulings, Details, clock]
	call         = engine.Call[Sheet, Rulings, Details, clock]
	action       = engine.Action[Sheet, Rulings, Details, clock]
	entry        = engine.Entry
	code[A any]  = engine.Rule[A, Sheet, Rulings, Details, clock]
	offer[A any] = engine.Offer[A]
)

func needing[A any](label, joint string, needs ...string) func(*play) []offer[A] {
	return engine.Needing[A, Sheet, Rulings, Details, clock](label, joint, needs...)
}

var sheets = engine.Sheets[Sheet]{
	Faults:   (*Sheet).faults,
	Complete: (*Sheet).complete,
	Overflow: (*Sheet).overflow,
	Relink:   (*Sheet).relink,
	Clashes:  (*Sheet).clashes,
	Mirror:   (*Sheet).mirror,
	ID:       func(s *Sheet) string { return s.ID },
	Tag:      (*Sheet).tag,
	CanAct:   (*Sheet).canAct,
	IsObject: (*Sheet).isObject,
	IsDead:   (*Sheet).isGone,
	Pool:     func(s *Sheet) int { return *s.Hits },
	Look:     (*Sheet).look,
}

var system = (&engine.System[Sheet, Rulings, Details, clock]{
	Rulebook: rulebook,
	Actions:  allActions(),
	Sheets:   sheets,
	Fight: engine.Fight[Sheet, Rulings, Details, clock]{
		StartRolls: entry{Name: "start"},
		Start:      start,
		Resume:     resume,
		Faults:     func(p *play) rules.Faults { return p.Clock.Faults() },
		Settle:     settle,
		Seat:       func(c *clock, i int) *engine.Seat[Sheet] { return &c.Places[i].Seat },
		Turn:       turn,
		Up:         up,
		IsUp:       func(p *play, s *Sheet) bool { return p.Clock.Place(s).IsUp(field{p}) },
		Marks:      marks,
		Undecided:  func(p *play) bool { return p.Clock.InLastStand() },
		Adapt:      adapt,
		Answers:    aborts,
		Admit:      admit,
		Carry:      carry,
		Join:       func(p *play, s *Sheet) { p.Clock.Join(field{p}, s.ID, s) },
		Leave:      func(p *play, s *Sheet) { p.Clock.Leave(s) },
		Wait:       func(p *play) { p.Clock.EndRound(field{p}) },
	},
	Tactics: engine.Tactics[Sheet, Rulings, Details, clock]{
		Attack:  "attack",
		Pass:    "pass",
		Plain:   "an unarmed attack",
		Unready: NotEnoughReiatsu,
		Ready:   func(*play) any { return Gather{} },
		Stamina: func(s *Sheet) int { return *s.Hits + min(s.Absorb, *s.Reiatsu) },
		Key:     oddsKey,
		Actions: func(s *Sheet) int { return phase.PerRound * s.actionsPerPhase() },
		Bulk:    bulk,
	},
}).Publish()
