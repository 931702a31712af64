package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/row"
)

// The rolls of the game.
var (
	checkRoll        = dice.Pool{Name: "check", Count: 2, Sides: 6}
	castRoll         = dice.Pool{Name: "check", Count: 5, Sides: 6}
	weaponRoll       = dice.Pool{Name: "damage", Count: 2, Sides: 6}
	harmRoll         = dice.Pool{Name: "damage", Count: 3, Sides: 6}
	damageRoll       = dice.Pool{Name: "damage", Count: row.Varies, Sides: 6}
	bonusRoll        = dice.Pool{Name: "bonus", Count: 1, Sides: 6}
	hoursRoll        = dice.Pool{Name: "hours", Count: 1, Sides: 6}
	fallRoll         = dice.Pool{Name: "fall_<n>", Count: 2, Sides: 6}
	breathCheckRoll  = dice.Pool{Name: "check_<minute>", Count: 2, Sides: 6}
	breathDamageRoll = dice.Pool{Name: "damage_<minute>", Count: 2, Sides: 6}
	tieRoll          = dice.Pool{Name: "tie_<id>_<attempt>", Count: 1, Sides: 6}
)

// actions is the table of actions. Routes, encounters, tactics and discovery
// all follow from it.
var actions = append([]*engine.Action[Sheet, Rulings, Details, clock]{
	engine.Declare(entry{
		Name: "attack", Title: "Attack", Rule: ruleAttack, Cast: row.Actor | row.Target,
		Traits: row.Hostile | row.Reveals | row.Preparable | row.Measured,
		Rolls:  []dice.Pool{checkRoll, weaponRoll, bonusRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Attack]{Faults: Attack.faults, Refuse: Attack.refuse, Resolve: Attack.resolve}),
	engine.Declare(entry{
		Name: "grab", Title: "Grab", Rule: ruleGrab, Cast: row.Actor | row.Target,
		Traits: row.Hostile | row.Reveals | row.Preparable | row.Measured,
		Rolls:  []dice.Pool{checkRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Grab]{Open: (*Sheet).ungrappled, Refuse: Grab.refuse, Resolve: Grab.resolve}),
	engine.Declare(entry{
		Name: "break-free", Title: "Break free", Rule: ruleBreakFree, Cast: row.Actor | row.Target,
		Traits: row.Instinct | row.Reveals | row.Preparable,
		Rolls:  []dice.Pool{checkRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[BreakFree]{Open: (*Sheet).isHeld, Refuse: BreakFree.refuse, Resolve: BreakFree.resolve}),
	engine.Declare(entry{
		Name: "hide", Title: "Hide", Rule: ruleHide, Cast: row.Actor,
		Traits: row.Reveals | row.Preparable,
		Rolls:  []dice.Pool{checkRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Hide]{Faults: Hide.faults, Refuse: Hide.refuse, Resolve: Hide.resolve}),
	engine.Declare(entry{
		Name: "distract", Title: "Distract", Rule: ruleDistract, Cast: row.Actor | row.Target,
		Traits: row.Reveals | row.Preparable,
		Rolls:  []dice.Pool{checkRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Distract]{Refuse: Distract.refuse, Resolve: Distract.resolve}),
	engine.Declare(entry{
		Name: "guard", Title: "Guard", Rule: ruleGuard, Cast: row.Actor,
		Traits: row.Reveals | row.Preparable,
		Route:  true, Timing: rules.OnTurn, Tactic: true,
	}, code[Guard]{Refuse: Guard.refuse, Resolve: Guard.resolve}),
	engine.Declare(entry{
		Name: "stabilise", Title: "Stabilise", Rule: ruleStabilise, Cast: row.Actor | row.Target,
		Traits: row.Reveals | row.Preparable,
		Rolls:  []dice.Pool{checkRoll, hoursRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn,
	}, code[Stabilise]{Refuse: Stabilise.refuse, Resolve: Stabilise.resolve}),
	engine.Declare(entry{
		Name: "cast", Title: "Cast a spell", Rule: ruleCast, Cast: row.Actor | row.Targets,
		Traits: row.Hostile | row.Reveals | row.Preparable | row.Measured,
		Rolls:  []dice.Pool{castRoll, harmRoll, bonusRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Cast]{Open: (*Sheet).canCast, Faults: Cast.faults, Refuse: Cast.refuse, Resolve: Cast.resolve}),
	engine.Declare(entry{
		Name: "modify", Title: "Modify a weapon", Rule: ruleModify, Cast: row.Actor,
		Traits: row.Reveals | row.Preparable,
		Rolls:  []dice.Pool{castRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Modify]{Open: (*Sheet).hasStatus, Faults: Modify.faults, Refuse: Modify.refuse, Resolve: Modify.resolve}),
	engine.Declare(entry{
		Name: "damage", Title: "Deal damage", Rule: ruleDamage, Cast: row.Target,
		Rolls: []dice.Pool{damageRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, code[Damage]{Faults: Damage.faults, Pools: Damage.pools, Refuse: Damage.refuse, Resolve: Damage.resolve}),
	engine.Declare(entry{
		Name: "fall", Title: "Fall", Rule: ruleFall, Cast: row.Actor,
		Rolls: []dice.Pool{fallRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, code[Fall]{Pools: Fall.pools, Refuse: Fall.refuse, Resolve: Fall.resolve}),
	engine.Declare(entry{
		Name: "hold-breath", Title: "Hold breath", Rule: ruleBreath, Cast: row.Actor,
		Rolls: []dice.Pool{breathCheckRoll, breathDamageRoll},
		Route: true, Timing: rules.AnyTime,
	}, code[HoldBreath]{Faults: HoldBreath.faults, Refuse: HoldBreath.refuse, Resolve: HoldBreath.resolve}),
	engine.Declare(entry{
		Name: "check", Title: "Make a check", Rule: ruleCheck, Cast: row.Actor,
		Rolls: []dice.Pool{checkRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, code[Check]{Refuse: Check.refuse, Resolve: Check.resolve}),
	engine.Declare(entry{
		Name: "turn-order", Title: "Work out turn order", Rule: ruleTurnOrder, Cast: row.Combatants,
		Rolls: []dice.Pool{tieRoll},
		Route: true,
	}, code[TurnOrder]{Resolve: TurnOrder.resolve}),

	// These exist only in an encounter.
	engine.Declare(entry{
		Name: "move", Title: "Move", Rule: ruleMove, Cast: row.Actor, Timing: rules.OnTurn,
		Traits: row.Instinct | row.Reveals | row.Preparable,
	}, code[move]{Free: move.free, Refuse: move.refuse, Resolve: move.resolve}),
	engine.Declare(entry{
		Name: "get-item", Title: "Get an item", Rule: ruleGetItem, Cast: row.Actor | row.MaybeTarget, Timing: rules.OnTurn,
		Traits: row.Reveals | row.Preparable | row.Measured,
	}, code[getItem]{Refuse: getItem.refuse, Resolve: getItem.resolve}),
	engine.Declare(entry{
		Name: "prepare", Title: "Prepare an action", Rule: rulePrepare, Cast: row.Actor, Timing: rules.OnTurn,
		Traits: row.Reveals,
	}, code[prepare]{Faults: prepare.faults, Refuse: prepare.refuse, Resolve: prepare.resolve}),
	engine.Declare(entry{
		Name: "end-turn", Title: "End the turn", Rule: ruleTime, Cast: row.Actor, Timing: rules.OnTurn, Tactic: true,
		Traits: row.Instinct,
	}, code[endTurn]{Free: endTurn.free, Resolve: endTurn.resolve}),
	engine.Declare(entry{
		Name: "trigger", Title: "Fire a prepared action", Rule: rulePrepare, Cast: row.Actor | row.MaybeTarget, Timing: rules.AnyTime,
		Traits: row.OutOfTurn,
	}, code[trigger]{}), // adapt turns it into the action that was prepared
	engine.Declare(entry{
		Name: "let-go", Title: "Let go", Rule: ruleGrab, Cast: row.Actor | row.MaybeTarget, Timing: rules.AnyTime,
		Traits: row.Instinct,
	}, code[letGo]{Open: (*Sheet).isHolder, Refuse: letGo.refuse, Resolve: letGo.resolve}),
	engine.Declare(entry{
		Name: "add-effect", Title: "Add an effect", Rule: ruleEffect, Cast: row.Target, Timing: rules.AnyTime,
	}, code[addEffect]{Refuse: addEffect.refuse, Resolve: addEffect.resolve}),
	engine.Declare(entry{
		Name: "end-effect", Title: "End an effect", Rule: ruleEffect, Cast: row.Target, Timing: rules.AnyTime,
	}, code[endEffect]{Refuse: endEffect.refuse, Resolve: endEffect.resolve}),
}, engine.RosterActions[Sheet, Rulings, Details, clock](ruleTime)...)
