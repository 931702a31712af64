package faded

import (
	_ "embed"

	"github.com/referee/referee/rules/faded/internal/phase"
	"github.com/referee/referee/rules/internal/game"
	"github.com/referee/referee/rules/internal/request"
)

// The types that this game's rules work with.
type (
	clock        = phase.Clock[Sheet]
	place        = phase.Place[Sheet]
	stage        = game.Stage[Sheet, Rulings, Details, clock]
	call         = game.Call[Sheet]
	rule[A any]  = game.Rule[A, *stage, Sheet]
	offer[A any] = game.Offer[A]
)

var sheets = game.Sheets[Sheet]{
	Tag:         (*Sheet).tag,
	Look:        (*Sheet).look,
	Complete:    (*Sheet).complete,
	Faults:      (*Sheet).faults,
	Overflow:    (*Sheet).overflow,
	Relink:      (*Sheet).relink,
	Pool:        func(s *Sheet) int { return *s.Hits },
	ForgetState: func(s *Sheet) { s.State = "" },
	CanAct:      (*Sheet).canAct,
	IsObject:    (*Sheet).isObject,
	IsDead:      (*Sheet).isGone,
	Stamina:     (*Sheet).stamina,
	Bulk:        bulk,
	Numbers:     numbers,
	Orders:      (*Sheet).orders,
	Grapples:    &grapples,
}

//go:embed ranges.json
var ranges []byte

var library = request.Publish(game.Definition[Sheet, Rulings, Details, clock]{
	Rulebook:   rulebook,
	Actions:    actions,
	Sheets:     &sheets,
	Time:       rulesOfTime,
	Tactics:    tactics,
	Orders:     playing,
	Use:        game.Techniques(func(name string) Use { return Use{Technique: name} }, rule[Use]{Stands: Use.stands, Resolve: Use.resolve}),
	Restore:    game.NewCode(rule[Restore]{Resolve: Restore.resolve}),
	Effects:    game.Effects[AddEffect, EndEffect](),
	Questions:  game.Asks[Answer](aborting, intercepting, absorbing),
	DamageRule: ruleDamage,
	Ranges:     func() []byte { return ranges },
})
