package faded

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/game"
)

// The rolls of the game.
var (
	attackRoll    = dice.Pool{Name: "attack", Count: 1, Sides: 100}
	defenseRoll   = dice.Pool{Name: "defense", Count: 1, Sides: 100}
	evasionRoll   = dice.Pool{Name: "defense_<n>", Count: 1, Sides: 100}
	controlRoll   = dice.Pool{Name: "control", Count: 1, Sides: 100}
	escapeRoll    = dice.Pool{Name: "escape", Count: 1, Sides: 100}
	keepHoldRoll  = dice.Pool{Name: "keep_hold", Count: 1, Sides: 100}
	knockbackRoll = dice.Pool{Name: "knockback", Count: 1, Sides: 100}
	checkRoll     = dice.Pool{Name: "check", Count: 1, Sides: 100}
	damageRoll    = dice.Pool{Name: "damage", Count: action.Varies, Sides: 6}
	collisionRoll = dice.Pool{Name: "collision", Count: action.Varies, Sides: 6}
)

// restful marks an action that does not spoil a rest.
const restful = action.Own

// actions lists the game's own. Routes, encounters, menus,
// tactics, discovery and the repeated part of openapi.yaml all follow from it.
var actions = []*game.Action{
	game.Declare(action.Info{
		Name: "attack", Title: "Attack", Rule: ruleAttack, Roles: action.Actor | action.Target,
		Setbacks: []rules.Outcome{rules.Miss},
		Traits:   action.Hostile, Extras: []string{extraObstacle, extraAbort},
		Rolls: []dice.Pool{attackRoll, defenseRoll, damageRoll, knockbackRoll, collisionRoll},
		Route: true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Attack]{
		Open: (*Sheet).unpinned, Faults: Attack.faults, Pools: Attack.pools, Refuse: Attack.refuse, Resolve: Attack.resolve,
	}),
	game.Declare(action.Info{
		Name: "power", Title: "Use a power", Rule: rulePower, Roles: action.Actor | action.MaybeTarget | action.Targets,
		Setbacks: []rules.Outcome{rules.Miss, Fizzled},
		Traits:   action.Hostile | action.Apart, Extras: []string{extraObstacle, extraAbort},
		Rolls: []dice.Pool{controlRoll, attackRoll, defenseRoll, knockbackRoll, collisionRoll, evasionRoll}, Fixed: []string{damageRoll.Name},
		Route: true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Power]{
		Open: (*Sheet).canUsePower, Faults: Power.faults, Pools: Power.pools, Refuse: Power.refuse, Resolve: Power.resolve,
		Joint: "on", Needs: []string{"reiatsu"}, Delay: Power.delay,
	}),
	game.Declare(action.Info{
		Name: "gather", Title: "Gather kidou", Rule: ruleGather, Roles: action.Actor,
		Route: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Gather]{Open: (*Sheet).unpinned, Refuse: Gather.refuse, Resolve: Gather.resolve}),
	game.Declare(action.Info{
		Name: "release", Title: "Release kidou", Rule: ruleGather, Roles: action.Actor,
		Route: true, Timing: rules.OnTurn,
	}, rule[Release]{Free: Release.free, Refuse: Release.refuse, Resolve: Release.resolve, Offers: releaseOffers}),
	game.Declare(action.Info{
		Name: "grab", Title: "Grab", Rule: ruleGrab, Roles: action.Actor | action.Target,
		Setbacks: []rules.Outcome{rules.BrokeFree, rules.Missed},
		Traits:   action.Hostile, Extras: []string{extraAbort},
		Rolls: []dice.Pool{attackRoll, defenseRoll, escapeRoll, keepHoldRoll},
		Route: true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Grab]{Open: (*Sheet).ungrappled, Faults: Grab.faults, Refuse: Grab.refuse, Resolve: Grab.resolve}),
	game.Declare(action.Info{
		Name: "break-free", Title: "Break free", Rule: ruleBreakFree, Roles: action.Actor | action.Target, Aim: action.Partner,
		Setbacks: []rules.Outcome{rules.StillHeld},
		Rolls:    []dice.Pool{escapeRoll, keepHoldRoll, damageRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[BreakFree]{
		Open: (*Sheet).isHeld, Pools: BreakFree.pools, Refuse: BreakFree.refuse, Resolve: BreakFree.resolve,
		Joint: "of", Worth: BreakFree.worth,
	}),
	game.Declare(action.Info{
		Name: "grapple", Title: "Grapple", Rule: ruleHold, Roles: action.Actor | action.Target, Aim: action.Partner,
		Setbacks: []rules.Outcome{rules.BrokeFree},
		Rolls:    []dice.Pool{attackRoll, defenseRoll, damageRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Grapple]{
		Open: (*Sheet).isHolder, Faults: Grapple.faults, Pools: Grapple.pools, Free: Grapple.free,
		Refuse: Grapple.refuse, Resolve: Grapple.resolve, Offers: grappleOffers,
	}),
	game.Declare(action.Info{
		Name: "damage", Title: "Deal damage", Rule: ruleDamage, Roles: action.MaybeTarget | action.Targets | action.TargetOrTargets,
		Traits: action.Follows,
		Rolls:  []dice.Pool{damageRoll},
		Route:  true, Odds: true, Timing: rules.AnyTime,
	}, rule[Damage]{Faults: Damage.faults, Pools: Damage.pools, Refuse: Damage.refuse, Resolve: Damage.resolve}),
	game.Declare(action.Info{
		Name: "knockback", Title: "Knock back", Rule: ruleKnockback, Roles: action.Target,
		Traits: action.Follows,
		Extras: []string{extraObstacle},
		Rolls:  []dice.Pool{knockbackRoll, collisionRoll},
		Route:  true, Odds: true, Timing: rules.AnyTime,
	}, rule[Knockback]{Faults: Knockback.faults, Pools: Knockback.pools, Refuse: Knockback.refuse, Resolve: Knockback.resolve}),
	game.Declare(action.Info{
		Name: "collision", Title: "Collide", Rule: ruleCollision, Roles: action.Actor | action.MaybeTarget,
		Traits: action.Follows,
		Rolls:  []dice.Pool{collisionRoll},
		Route:  true, Odds: true, Timing: rules.AnyTime,
	}, rule[Collision]{Pools: Collision.pools, Refuse: Collision.refuse, Resolve: Collision.resolve}),
	game.Declare(action.Info{
		Name: "recover", Title: "Recover", Rule: ruleRecover, Roles: action.Actor,
		Route: true,
	}, rule[Recover]{Faults: Recover.faults, Refuse: Recover.refuse, Resolve: Recover.resolve}),
	game.Declare(action.Info{
		Name: "check", Title: "Make a check", Rule: ruleCheck, Roles: action.Actor,
		Traits: action.Follows, Setbacks: []rules.Outcome{rules.Failure},
		Rolls: []dice.Pool{checkRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, rule[Check]{Refuse: Check.refuse, Resolve: Check.resolve}),
	game.Declare(action.Info{
		Name: "turn-order", Title: "Work out turn order", Rule: ruleTurnOrder, Roles: action.Combatants,
		Route: true,
	}, rule[TurnOrder]{Resolve: TurnOrder.resolve}),

	// These exist only in an encounter.
	game.Declare(action.Info{
		Name: "move", Title: "Move", Rule: ruleTime, Roles: action.Actor, Timing: rules.OnTurn, Tactic: true,
	}, rule[Move]{Open: (*Sheet).ungrappled, Refuse: Move.refuse, Resolve: Move.resolve}),
	game.Declare(action.Info{
		Name: "defend", Title: "Defend", Rule: ruleAbort, Roles: action.Actor, Timing: rules.OnTurn, Tactic: true,
	}, rule[Defend]{Open: (*Sheet).unpinned, Refuse: Defend.refuse, Resolve: Defend.resolve, Offers: defendOffers}),
	game.Declare(action.Info{
		Name: "rest", Title: "Rest", Rule: ruleRecover, Roles: action.Actor, Traits: restful, Timing: rules.OnTurn, Tactic: true,
	}, rule[Rest]{Resolve: Rest.resolve}),
	game.Declare(action.Info{
		Name: "heal", Title: "Heal", Rule: ruleRecover, Roles: action.Actor | action.Target | action.Self, Aim: action.Friends | action.Oneself,
		Traits: action.Rescues, Timing: rules.OnTurn,
	}, rule[Heal]{Open: (*Sheet).unpinned, Refuse: Heal.refuse, Resolve: Heal.resolve, Worth: Heal.worth}),
	game.Declare(action.Info{
		Name: "pass", Title: "Pass", Rule: ruleTime, Roles: action.Actor, Traits: restful, Timing: rules.OnTurn, Tactic: true,
	}, rule[Pass]{Resolve: Pass.resolve}),
	game.Declare(action.Info{
		Name: "other", Title: "Do something else", Rule: ruleTime, Roles: action.Actor, Timing: rules.OnTurn, Tactic: true,
	}, rule[Other]{Resolve: Other.resolve}),
}
