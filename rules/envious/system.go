package envious

import (
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/envious/internal/round"
	"github.com/referee/referee/rules/internal/engine"
)

// The engine's types, for this game.
type (
	clock        = round.Clock[Sheet]
	place        = round.Place[Sheet]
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
	Mirror:   (*Sheet).mirror,
	ID:       func(s *Sheet) string { return s.ID },
	Tag:      (*Sheet).tag,
	CanAct:   (*Sheet).canAct,
	IsObject: (*Sheet).isObject,
	IsDead:   (*Sheet).isGone,
	Pool:     func(s *Sheet) int { return *s.Health },
	Look:     (*Sheet).look,
}

var system = (&engine.System[Sheet, Rulings, Details, clock]{
	Rulebook: rulebook,
	Actions:  allActions(),
	Sheets:   sheets,
	Reveal:   reveal,
	Fight: engine.Fight[Sheet, Rulings, Details, clock]{
		StartRolls: entry{Name: "start", Rolls: []dice.Pool{tieRoll}},
		Start:      start,
		Resume:     resume,
		Faults:     clockFaults,
		Settle:     settle,
		Seat:       func(c *clock, i int) *engine.Seat[Sheet] { return &c.Places[i].Seat },
		Turn:       turn,
		Up:         up,
		IsUp:       func(p *play, s *Sheet) bool { actor, _ := up(p); return actor == s },
		Marks:      marks,
		Admit:      admit,
		Carry:      carry,
		Join:       func(p *play, s *Sheet) { p.Clock.Join(s.ID, s, score(p, s)) },
		Leave:      func(p *play, s *Sheet) { p.Clock.Leave(s) },
		Wait:       func(p *play) { p.Clock.Lap(field{p}) },
	},
	Tactics: engine.Tactics[Sheet, Rulings, Details, clock]{
		Attack:  "attack",
		Pass:    "end-turn",
		Plain:   "an unarmed attack",
		Forced:  distracter,
		Unready: OutOfRange,
		Ready:   func(p *play) any { return Move{Toward: p.Target.ID} },
		Stamina: (*Sheet).stamina,
		Key:     oddsKey,
		Actions: func(*Sheet) int { return round.ActionsPerTurn },
		Bulk:    bulk,
		Growth:  growth,
	},
}).Publish()
