package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/row"
)

// The rolls of the game.
var (
	attackRoll    = dice.Pool{Name: "attack", Count: 1, Sides: 100}
	defenseRoll   = dice.Pool{Name: "defense", Count: 1, Sides: 100}
	controlRoll   = dice.Pool{Name: "control", Count: 1, Sides: 100}
	escapeRoll    = dice.Pool{Name: "escape", Count: 1, Sides: 100}
	keepHoldRoll  = dice.Pool{Name: "keep_hold", Count: 1, Sides: 100}
	knockbackRoll = dice.Pool{Name: "knockback", Count: 1, Sides: 100}
	checkRoll     = dice.Pool{Name: "check", Count: 1, Sides: 100}
	damageRoll    = dice.Pool{Name: "damage", Count: row.Varies, Sides: 6}
	collisionRoll = dice.Pool{Name: "collision", Count: row.Varies, Sides: 6}
)

// actions is the table of actions. Routes, encounters, tactics and discovery
// all follow from it.
var actions = append([]*engine.Action[Sheet, Rulings, Details, clock]{
	engine.Declare(entry{
		Name: "attack", Title: "Attack", Rule: ruleAttack, Cast: row.Actor | row.Target,
		Traits: row.Hostile | row.Abortable | row.Collides,
		Rolls:  []dice.Pool{attackRoll, defenseRoll, damageRoll, knockbackRoll, collisionRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Attack]{
		Open: (*Sheet).unpinned, Faults: Attack.faults, Pools: Attack.pools, Refuse: Attack.refuse, Resolve: Attack.resolve,
	}),
	engine.Declare(entry{
		Name: "power", Title: "Use a power", Rule: rulePower, Cast: row.Actor | row.MaybeTarget,
		Traits: row.Hostile | row.Abortable | row.Collides,
		Rolls:  []dice.Pool{controlRoll, attackRoll, defenseRoll, knockbackRoll, collisionRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Power]{
		Open: (*Sheet).canUsePower, Faults: Power.faults, Pools: Power.pools, Refuse: Power.refuse, Resolve: Power.resolve,
	}),
	engine.Declare(entry{
		Name: "gather", Title: "Gather kidou", Rule: ruleGather, Cast: row.Actor,
		Route: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Gather]{Open: (*Sheet).unpinned, Refuse: Gather.refuse, Resolve: Gather.resolve}),
	engine.Declare(entry{
		Name: "release", Title: "Release kidou", Rule: ruleGather, Cast: row.Actor,
		Route: true, Timing: rules.OnTurn,
	}, code[Release]{Free: Release.free, Refuse: Release.refuse, Resolve: Release.resolve}),
	engine.Declare(entry{
		Name: "grab", Title: "Grab", Rule: ruleGrab, Cast: row.Actor | row.Target,
		Traits: row.Hostile | row.Abortable,
		Rolls:  []dice.Pool{attackRoll, defenseRoll, escapeRoll, keepHoldRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Grab]{Open: (*Sheet).ungrappled, Faults: Grab.faults, Refuse: Grab.refuse, Resolve: Grab.resolve}),
	engine.Declare(entry{
		Name: "break-free", Title: "Break free", Rule: ruleBreakFree, Cast: row.Actor | row.Target,
		Rolls: []dice.Pool{escapeRoll, keepHoldRoll, damageRoll},
		Route: true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[BreakFree]{Open: (*Sheet).isHeld, Pools: BreakFree.pools, Refuse: BreakFree.refuse, Resolve: BreakFree.resolve}),
	engine.Declare(entry{
		Name: "grapple", Title: "Grapple", Rule: ruleHold, Cast: row.Actor | row.Target,
		Rolls: []dice.Pool{attackRoll, defenseRoll, damageRoll},
		Route: true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Grapple]{
		Open: (*Sheet).isHolder, Faults: Grapple.faults, Pools: Grapple.pools, Free: Grapple.free,
		Refuse: Grapple.refuse, Resolve: Grapple.resolve,
	}),
	engine.Declare(entry{
		Name: "damage", Title: "Deal damage", Rule: ruleDamage, Cast: row.Target,
		Rolls: []dice.Pool{damageRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, code[Damage]{Faults: Damage.faults, Pools: Damage.pools, Refuse: Damage.refuse, Resolve: Damage.resolve}),
	engine.Declare(entry{
		Name: "knockback", Title: "Knock back", Rule: ruleKnockback, Cast: row.Target,
		Traits: row.Collides,
		Rolls:  []dice.Pool{knockbackRoll, collisionRoll},
		Route:  true, Odds: true, Timing: rules.AnyTime,
	}, code[Knockback]{Pools: Knockback.pools, Refuse: Knockback.refuse, Resolve: Knockback.resolve}),
	engine.Declare(entry{
		Name: "collision", Title: "Collide", Rule: ruleCollision, Cast: row.Actor | row.MaybeTarget,
		Rolls: []dice.Pool{collisionRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, code[Collision]{Pools: Collision.pools, Refuse: Collision.refuse, Resolve: Collision.resolve}),
	engine.Declare(entry{
		Name: "recover", Title: "Recover", Rule: ruleRecover, Cast: row.Actor,
		Route: true,
	}, code[Recover]{Faults: Recover.faults, Refuse: Recover.refuse, Resolve: Recover.resolve}),
	engine.Declare(entry{
		Name: "check", Title: "Make a check", Rule: ruleCheck, Cast: row.Actor,
		Rolls: []dice.Pool{checkRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, code[Check]{Refuse: Check.refuse, Resolve: Check.resolve}),
	engine.Declare(entry{
		Name: "turn-order", Title: "Work out turn order", Rule: ruleTurnOrder, Cast: row.Combatants,
		Route: true,
	}, code[TurnOrder]{Resolve: TurnOrder.resolve}),

	// These exist only in an encounter.
	engine.Declare(entry{
		Name: "move", Title: "Move", Rule: ruleTime, Cast: row.Actor, Timing: rules.OnTurn, Tactic: true,
	}, code[move]{Open: (*Sheet).ungrappled, Refuse: move.refuse, Resolve: move.resolve}),
	engine.Declare(entry{
		Name: "defend", Title: "Defend", Rule: ruleAbort, Cast: row.Actor, Timing: rules.OnTurn, Tactic: true,
	}, code[defend]{Resolve: defend.resolve}),
	engine.Declare(entry{
		Name: "rest", Title: "Rest", Rule: ruleRecover, Cast: row.Actor, Timing: rules.OnTurn, Tactic: true,
		Traits: row.Idle,
	}, code[rest]{Resolve: rest.resolve}),
	engine.Declare(entry{
		Name: "heal", Title: "Heal", Rule: ruleRecover, Cast: row.Actor | row.Target | row.Self, Timing: rules.OnTurn,
	}, code[heal]{Refuse: heal.refuse, Resolve: heal.resolve}),
	engine.Declare(entry{
		Name: "pass", Title: "Pass", Rule: ruleTime, Cast: row.Actor, Timing: rules.OnTurn, Tactic: true,
		Traits: row.Idle,
	}, code[pass]{Resolve: pass.resolve}),
	engine.Declare(entry{
		Name: "other", Title: "Do something else", Rule: ruleTime, Cast: row.Actor, Timing: rules.OnTurn, Tactic: true,
	}, code[other]{Resolve: other.resolve}),
}, engine.RosterActions[Sheet, Rulings, Details, clock](ruleTime)...)
