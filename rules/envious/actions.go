package envious

import (
	"slices"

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

// actions is the table of the game's own actions. Routes, encounters, menus,
// tactics, discovery and the repeated part of openapi.yaml all follow from it.
var actions = []*action{
	engine.Declare(entry{
		Name: "attack", Title: "Attack", Rule: ruleAttack, Cast: row.Actor | row.Target,
		Traits: row.Hostile | row.Reveals | row.Preparable | row.Measured,
		Rolls:  []dice.Pool{checkRoll, weaponRoll, bonusRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Attack]{
		Faults: Attack.faults, Refuse: Attack.refuse, Resolve: Attack.resolve,
		Delay: Attack.delay,
	}),
	engine.Declare(entry{
		Name: "grab", Title: "Grab", Rule: ruleGrab, Cast: row.Actor | row.Target,
		Traits: row.Hostile | row.Reveals | row.Preparable | row.Measured,
		Rolls:  []dice.Pool{checkRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Grab]{
		Open: (*Sheet).ungrappled, Refuse: Grab.refuse, Resolve: Grab.resolve,
		Delay: Grab.delay,
	}),
	engine.Declare(entry{
		Name: "break-free", Title: "Break free", Rule: ruleBreakFree, Cast: row.Actor | row.Target, Aim: row.Partner,
		Traits: row.Instinct | row.Reveals | row.Preparable,
		Rolls:  []dice.Pool{checkRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[BreakFree]{
		Open: (*Sheet).isHeld, Refuse: BreakFree.refuse, Resolve: BreakFree.resolve,
		Offers: needing[BreakFree]("Break free", "of"), Worth: BreakFree.worth,
	}),
	engine.Declare(entry{
		Name: "hide", Title: "Hide", Rule: ruleHide, Cast: row.Actor,
		Traits: row.Reveals | row.Preparable,
		Rolls:  []dice.Pool{checkRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Hide]{
		Open: (*Sheet).ungrappled, Faults: Hide.faults, Refuse: Hide.refuse, Resolve: Hide.resolve,
		Offers: needing[Hide]("Hide", "", "place"),
	}),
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
	}, code[Guard]{Refuse: Guard.refuse, Resolve: Guard.resolve, Worth: Guard.worth}),
	engine.Declare(entry{
		Name: "stabilise", Title: "Stabilise", Rule: ruleStabilise, Cast: row.Actor | row.Target, Aim: row.Friends,
		Traits: row.Reveals | row.Preparable,
		Rolls:  []dice.Pool{checkRoll, hoursRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn,
	}, code[Stabilise]{Refuse: Stabilise.refuse, Resolve: Stabilise.resolve, Worth: Stabilise.worth}),
	engine.Declare(entry{
		Name: "cast", Title: "Cast a spell", Rule: ruleCast, Cast: row.Actor | row.Targets,
		Traits: row.Hostile | row.Reveals | row.Preparable | row.Measured,
		Rolls:  []dice.Pool{castRoll, harmRoll, bonusRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Cast]{
		Open: (*Sheet).canCast, Faults: Cast.faults, Refuse: Cast.refuse, Resolve: Cast.resolve,
		Offers: needing[Cast]("Cast a spell", "on", "status"), Aim: Cast.aim,
	}),
	engine.Declare(entry{
		Name: "modify", Title: "Modify a weapon", Rule: ruleModify, Cast: row.Actor,
		Traits: row.Reveals | row.Preparable,
		Rolls:  []dice.Pool{castRoll},
		Route:  true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, code[Modify]{
		Open: (*Sheet).hasStatus, Faults: Modify.faults, Refuse: Modify.refuse, Resolve: Modify.resolve,
		Offers: needing[Modify]("Modify a weapon", "", "status", "size_value"),
	}),
	engine.Declare(entry{
		Name: "damage", Title: "Deal damage", Rule: ruleDamage, Cast: row.MaybeTarget | row.Targets | row.TargetOrTargets,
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
	}, code[HoldBreath]{Faults: HoldBreath.faults, Pools: HoldBreath.pools, Refuse: HoldBreath.refuse, Resolve: HoldBreath.resolve}),
	engine.Declare(entry{
		Name: "check", Title: "Make a check", Rule: ruleCheck, Cast: row.Actor,
		Rolls: []dice.Pool{checkRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, code[Check]{Faults: Check.faults, Refuse: Check.refuse, Resolve: Check.resolve}),
	engine.Declare(entry{
		Name: "turn-order", Title: "Work out turn order", Rule: ruleTurnOrder, Cast: row.Combatants,
		Rolls: []dice.Pool{tieRoll},
		Route: true,
	}, code[TurnOrder]{Resolve: TurnOrder.resolve}),

	// These exist only in an encounter.
	engine.Declare(entry{
		Name: "move", Title: "Move", Rule: ruleMove, Cast: row.Actor, Timing: rules.OnTurn,
		Traits: row.Instinct | row.Reveals | row.Preparable,
	}, code[Move]{
		Faults: Move.faults, Free: Move.free, Refuse: Move.refuse, Resolve: Move.resolve,
		Offers: moveOffers,
	}),
	engine.Declare(entry{
		Name: "get-item", Title: "Get an item", Rule: ruleGetItem, Cast: row.Actor | row.MaybeTarget, Aim: row.Nobody, Timing: rules.OnTurn,
		Traits: row.Reveals | row.Preparable | row.Measured,
	}, code[GetItem]{
		Refuse: GetItem.refuse, Resolve: GetItem.resolve,
		Offers: itemOffers,
	}),
	engine.Declare(entry{
		Name: "prepare", Title: "Prepare an action", Rule: rulePrepare, Cast: row.Actor, Timing: rules.OnTurn,
		Traits: row.Reveals,
	}, code[Prepare]{
		Faults: Prepare.faults, Refuse: Prepare.refuse, Resolve: Prepare.resolve,
		Offers: needing[Prepare]("Prepare an action", "", "trigger", "action"),
	}),
	engine.Declare(entry{
		Name: "end-turn", Title: "End the turn", Rule: ruleTime, Cast: row.Actor, Timing: rules.OnTurn, Tactic: true,
		Traits: row.Instinct,
	}, code[EndTurn]{Free: EndTurn.free, Resolve: EndTurn.resolve}),
	engine.Declare(entry{
		Name: "trigger", Title: "Fire a prepared action", Rule: rulePrepare, Cast: row.Actor | row.MaybeTarget, Timing: rules.AnyTime,
		Traits: row.OutOfTurn,
	}, code[Trigger]{Stands: Trigger.stands, Resolve: Trigger.resolve, Offers: triggerOffers}),
	engine.Declare(entry{
		Name: "let-go", Title: "Let go", Rule: ruleGrab, Cast: row.Actor | row.MaybeTarget, Aim: row.Partner, Timing: rules.AnyTime,
		Traits: row.Instinct,
	}, code[LetGo]{
		Open: (*Sheet).isHolder, Refuse: LetGo.refuse, Resolve: LetGo.resolve,
		Offers: needing[LetGo]("Let go", "of"),
	}),
	engine.Declare(entry{
		Name: "add-effect", Title: "Add an effect", Rule: ruleEffect, Cast: row.Target, Timing: rules.AnyTime,
	}, code[AddEffect]{Refuse: AddEffect.refuse, Resolve: AddEffect.resolve}),
	engine.Declare(entry{
		Name: "end-effect", Title: "End an effect", Rule: ruleEffect, Cast: row.Target, Timing: rules.AnyTime,
	}, code[EndEffect]{Refuse: EndEffect.refuse, Resolve: EndEffect.resolve}),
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
