package faded

import (
	"slices"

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

// actions is the table of the game's own actions. Routes, encounters, menus,
// tactics, discovery and the repeated part of openapi.yaml all follow from it.
var actions = []*action{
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
		Rolls:  []dice.Pool{controlRoll, attackRoll, defenseRoll, knockbackRoll, collisionRoll}, Fixed: []string{damageRoll.Name},
		Route: true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Power]{
		Open: (*Sheet).canUsePower, Faults: Power.faults, Pools: Power.pools, Refuse: Power.refuse, Resolve: Power.resolve,
		Offers: needing[Power]("Use a power", "on", "reiatsu"), Delay: Power.delay,
	}),
	engine.Declare(entry{
		Name: "gather", Title: "Gather kidou", Rule: ruleGather, Cast: row.Actor,
		Route: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Gather]{Open: (*Sheet).unpinned, Refuse: Gather.refuse, Resolve: Gather.resolve}),
	engine.Declare(entry{
		Name: "release", Title: "Release kidou", Rule: ruleGather, Cast: row.Actor,
		Route: true, Timing: rules.OnTurn,
	}, code[Release]{Free: Release.free, Refuse: Release.refuse, Resolve: Release.resolve, Offers: releaseOffers}),
	engine.Declare(entry{
		Name: "grab", Title: "Grab", Rule: ruleGrab, Cast: row.Actor | row.Target,
		Traits: row.Hostile | row.Abortable,
		Rolls:  []dice.Pool{attackRoll, defenseRoll, escapeRoll, keepHoldRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Grab]{Open: (*Sheet).ungrappled, Faults: Grab.faults, Refuse: Grab.refuse, Resolve: Grab.resolve}),
	engine.Declare(entry{
		Name: "break-free", Title: "Break free", Rule: ruleBreakFree, Cast: row.Actor | row.Target, Aim: row.Partner,
		Rolls: []dice.Pool{escapeRoll, keepHoldRoll, damageRoll},
		Route: true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[BreakFree]{
		Open: (*Sheet).isHeld, Pools: BreakFree.pools, Refuse: BreakFree.refuse, Resolve: BreakFree.resolve,
		Offers: needing[BreakFree]("Break free", "of"), Worth: BreakFree.worth,
	}),
	engine.Declare(entry{
		Name: "grapple", Title: "Grapple", Rule: ruleHold, Cast: row.Actor | row.Target, Aim: row.Partner,
		Rolls: []dice.Pool{attackRoll, defenseRoll, damageRoll},
		Route: true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Grapple]{
		Open: (*Sheet).isHolder, Faults: Grapple.faults, Pools: Grapple.pools, Free: Grapple.free,
		Refuse: Grapple.refuse, Resolve: Grapple.resolve, Offers: grappleOffers,
	}),
	engine.Declare(entry{
		Name: "damage", Title: "Deal damage", Rule: ruleDamage, Cast: row.MaybeTarget | row.Targets | row.TargetOrTargets,
		Rolls: []dice.Pool{damageRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, code[Damage]{Faults: Damage.faults, Pools: Damage.pools, Refuse: Damage.refuse, Resolve: Damage.resolve}),
	engine.Declare(entry{
		Name: "knockback", Title: "Knock back", Rule: ruleKnockback, Cast: row.Target,
		Traits: row.Collides,
		Rolls:  []dice.Pool{knockbackRoll, collisionRoll},
		Route:  true, Odds: true, Timing: rules.AnyTime,
	}, code[Knockback]{Faults: Knockback.faults, Pools: Knockback.pools, Refuse: Knockback.refuse, Resolve: Knockback.resolve}),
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
	}, code[Move]{Open: (*Sheet).ungrappled, Refuse: Move.refuse, Resolve: Move.resolve}),
	engine.Declare(entry{
		Name: "defend", Title: "Defend", Rule: ruleAbort, Cast: row.Actor, Timing: rules.OnTurn, Tactic: true,
	}, code[Defend]{Open: (*Sheet).unpinned, Refuse: Defend.refuse, Resolve: Defend.resolve, Offers: defendOffers}),
	engine.Declare(entry{
		Name: "rest", Title: "Rest", Rule: ruleRecover, Cast: row.Actor, Traits: row.Idle, Timing: rules.OnTurn, Tactic: true,
	}, code[Rest]{Resolve: Rest.resolve}),
	engine.Declare(entry{
		Name: "heal", Title: "Heal", Rule: ruleRecover, Cast: row.Actor | row.Target | row.Self, Aim: row.Friends | row.Oneself,
		Timing: rules.OnTurn,
	}, code[Heal]{Open: (*Sheet).unpinned, Refuse: Heal.refuse, Resolve: Heal.resolve, Worth: Heal.worth}),
	engine.Declare(entry{
		Name: "pass", Title: "Pass", Rule: ruleTime, Cast: row.Actor, Traits: row.Idle, Timing: rules.OnTurn, Tactic: true,
	}, code[Pass]{Resolve: Pass.resolve}),
	engine.Declare(entry{
		Name: "other", Title: "Do something else", Rule: ruleTime, Cast: row.Actor, Timing: rules.OnTurn, Tactic: true,
	}, code[Other]{Resolve: Other.resolve}),
}

// allActions adds the actions that are Referee's own.
func allActions() []*action {
	return slices.Concat(actions, engine.RosterActions[Sheet, Rulings, Details, clock](game), []*action{
		engine.Declare(engine.UseRow(game, actions), code[Use]{
			Open: func(s *Sheet) bool { return len(s.Techniques) > 0 }, Stands: Use.stands, Resolve: Use.resolve,
			Offers: engine.TechniqueOffers[Use, Sheet, Rulings, Details, clock](func(name string) Use { return Use{Technique: name} }),
		}),
		engine.Declare(engine.RestoreRow(game), code[Restore]{Resolve: Restore.resolve}),
	})
}
