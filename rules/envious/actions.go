package envious

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/game"
)

// The rolls of the game.
var (
	checkRoll        = dice.Pool{Name: "check", Count: 2, Sides: 6}
	castRoll         = dice.Pool{Name: "check", Count: 5, Sides: 6}
	weaponRoll       = dice.Pool{Name: "damage", Count: 2, Sides: 6}
	harmRoll         = dice.Pool{Name: "damage", Count: 3, Sides: 6}
	damageRoll       = dice.Pool{Name: "damage", Count: action.Varies, Sides: 6}
	bonusRoll        = dice.Pool{Name: "bonus", Count: 1, Sides: 6}
	hoursRoll        = dice.Pool{Name: "hours", Count: 1, Sides: 6}
	fallRoll         = dice.Pool{Name: "fall_<n>", Count: 2, Sides: 6}
	breathCheckRoll  = dice.Pool{Name: "check_<minute>", Count: 2, Sides: 6}
	breathDamageRoll = dice.Pool{Name: "damage_<minute>", Count: 2, Sides: 6}
	tieRoll          = dice.Pool{Name: "tie_<id>_<attempt>", Count: 1, Sides: 6}
)

// The traits that only Envious has.
const (
	reveals  = action.Own << iota // taking it ends its actor's hiding
	instinct                      // no distraction stops it
	afflicts                      // it may leave an effect on a target
	modifies                      // it may add to its actor's modifications
)

// declare is [game.Declare], with an action that reveals its actor doing so first.
func declare[A any](info action.Info, r rule[A]) *game.Action {
	if resolve := r.Resolve; info.Is(reveals) {
		r.Resolve = func(params A, st *stage) {
			reveal(st, st.Actor)
			resolve(params, st)
		}
	}
	return game.Declare(info, r)
}

// actions lists the game's own. Routes, encounters, menus,
// tactics, discovery and the repeated part of openapi.yaml all follow from it.
var actions = []*game.Action{
	declare(action.Info{
		Name: "attack", Title: "Attack", Rule: ruleAttack, Roles: action.Actor | action.Target,
		Setbacks: []rules.Outcome{rules.Miss},
		Traits:   action.Hostile | reveals | action.Preparable,
		Rolls:    []dice.Pool{checkRoll, weaponRoll, bonusRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Attack]{
		Faults: Attack.faults, Refuse: Attack.refuse, Resolve: Attack.resolve,
		Delay: Attack.delay,
	}),
	declare(action.Info{
		Name: "grab", Title: "Grab", Rule: ruleGrab, Roles: action.Actor | action.Target,
		Setbacks: []rules.Outcome{rules.Missed},
		Traits:   action.Hostile | reveals | action.Preparable,
		Rolls:    []dice.Pool{checkRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Grab]{
		Open: (*Sheet).ungrappled, Refuse: Grab.refuse, Resolve: Grab.resolve,
		Delay: Grab.delay,
	}),
	declare(action.Info{
		Name: "break-free", Title: "Break free", Rule: ruleBreakFree, Roles: action.Actor | action.Target, Aim: action.Partner,
		Setbacks: []rules.Outcome{rules.StillHeld},
		Traits:   instinct | reveals | action.Preparable,
		Rolls:    []dice.Pool{checkRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[BreakFree]{
		Open: (*Sheet).isHeld, Refuse: BreakFree.refuse, Resolve: BreakFree.resolve,
		Joint: "of", Worth: BreakFree.worth,
	}),
	declare(action.Info{
		Name: "hide", Title: "Hide", Rule: ruleHide, Roles: action.Actor,
		Setbacks: []rules.Outcome{rules.Failure},
		Traits:   reveals | action.Preparable,
		Rolls:    []dice.Pool{checkRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Hide]{
		Open: (*Sheet).ungrappled, Faults: Hide.faults, Refuse: Hide.refuse, Resolve: Hide.resolve,
		Needs: []string{"place"},
	}),
	declare(action.Info{
		Name: "distract", Title: "Distract", Rule: ruleDistract, Roles: action.Actor | action.Target,
		Setbacks: []rules.Outcome{rules.Failure},
		Traits:   reveals | action.Preparable,
		Rolls:    []dice.Pool{checkRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Distract]{Refuse: Distract.refuse, Resolve: Distract.resolve}),
	declare(action.Info{
		Name: "guard", Title: "Guard", Rule: ruleGuard, Roles: action.Actor,
		Traits: reveals | action.Preparable,
		Route:  true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Guard]{Refuse: Guard.refuse, Resolve: Guard.resolve, Worth: Guard.worth}),
	declare(action.Info{
		Name: "stabilise", Title: "Stabilise", Rule: ruleStabilise, Roles: action.Actor | action.Target, Aim: action.Friends,
		Setbacks: []rules.Outcome{rules.Failure},
		Traits:   reveals | action.Preparable | action.Rescues,
		Rolls:    []dice.Pool{checkRoll, hoursRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn,
	}, rule[Stabilise]{Refuse: Stabilise.refuse, Resolve: Stabilise.resolve, Worth: Stabilise.worth, Delay: Stabilise.delay}),
	declare(action.Info{
		Name: "cast", Title: "Cast a spell", Rule: ruleCast, Roles: action.Actor | action.Targets,
		Setbacks: []rules.Outcome{rules.Failure},
		Traits:   action.Hostile | reveals | action.Preparable | afflicts,
		Rolls:    []dice.Pool{castRoll, harmRoll, bonusRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Cast]{
		Open: (*Sheet).canCast, Faults: Cast.faults, Refuse: Cast.refuse, Resolve: Cast.resolve,
		Joint: "on", Needs: []string{"status"}, Aim: Cast.aim, Leaves: func(c Cast) *Effect { return c.Effect },
	}),
	declare(action.Info{
		Name: "modify", Title: "Modify a weapon", Rule: ruleModify, Roles: action.Actor,
		Setbacks: []rules.Outcome{rules.Failure},
		Traits:   reveals | action.Preparable | modifies,
		Rolls:    []dice.Pool{castRoll},
		Route:    true, Odds: true, Timing: rules.OnTurn, Tactic: true,
	}, rule[Modify]{
		Open: (*Sheet).hasStatus, Faults: Modify.faults, Refuse: Modify.refuse, Resolve: Modify.resolve,
		Needs: []string{"status", "size_value"},
	}),
	declare(action.Info{
		Name: "damage", Title: "Deal damage", Rule: ruleDamage, Roles: action.MaybeTarget | action.Targets | action.TargetOrTargets,
		Traits: action.Follows,
		Rolls:  []dice.Pool{damageRoll},
		Route:  true, Odds: true, Timing: rules.AnyTime,
	}, rule[Damage]{Faults: Damage.faults, Pools: Damage.pools, Refuse: Damage.refuse, Resolve: Damage.resolve}),
	declare(action.Info{
		Name: "fall", Title: "Fall", Rule: ruleFall, Roles: action.Actor,
		Traits: action.Follows,
		Rolls:  []dice.Pool{fallRoll},
		Route:  true, Odds: true, Timing: rules.AnyTime,
	}, rule[Fall]{Pools: Fall.pools, Refuse: Fall.refuse, Resolve: Fall.resolve}),
	declare(action.Info{
		Name: "hold-breath", Title: "Hold breath", Rule: ruleBreath, Roles: action.Actor,
		Traits: action.Follows,
		Rolls:  []dice.Pool{breathCheckRoll, breathDamageRoll},
		Route:  true, Timing: rules.AnyTime,
	}, rule[HoldBreath]{Faults: HoldBreath.faults, Pools: HoldBreath.pools, Refuse: HoldBreath.refuse, Resolve: HoldBreath.resolve}),
	declare(action.Info{
		Name: "check", Title: "Make a check", Rule: ruleCheck, Roles: action.Actor,
		Traits: action.Follows, Setbacks: []rules.Outcome{rules.Failure},
		Rolls: []dice.Pool{checkRoll},
		Route: true, Odds: true, Timing: rules.AnyTime,
	}, rule[Check]{Faults: Check.faults, Refuse: Check.refuse, Resolve: Check.resolve}),
	declare(action.Info{
		Name: "turn-order", Title: "Work out turn order", Rule: ruleTurnOrder, Roles: action.Combatants,
		Rolls: []dice.Pool{tieRoll},
		Route: true,
	}, rule[TurnOrder]{Resolve: TurnOrder.resolve}),

	// These exist only in an encounter.
	declare(action.Info{
		Name: "move", Title: "Move", Rule: ruleMove, Roles: action.Actor, Timing: rules.OnTurn,
		Traits: instinct | reveals | action.Preparable,
	}, rule[Move]{
		Faults: Move.faults, Free: Move.free, Refuse: Move.refuse, Resolve: Move.resolve,
		Offers: moveOffers,
	}),
	declare(action.Info{
		Name: "get-item", Title: "Get an item", Rule: ruleGetItem, Roles: action.Actor | action.MaybeTarget, Aim: action.Nobody, Timing: rules.OnTurn,
		Traits: reveals | action.Preparable,
	}, rule[GetItem]{
		Refuse: GetItem.refuse, Resolve: GetItem.resolve,
		Offers: itemOffers,
	}),
	declare(action.Info{
		Name: "prepare", Title: "Prepare an action", Rule: rulePrepare, Roles: action.Actor, Timing: rules.OnTurn,
		Traits: reveals,
	}, rule[Prepare]{
		Faults: Prepare.faults, Refuse: Prepare.refuse, Resolve: Prepare.resolve,
		Needs: []string{"trigger", "action"},
	}),
	declare(action.Info{
		Name: "end-turn", Title: "End the turn", Rule: ruleTime, Roles: action.Actor, Timing: rules.OnTurn, Tactic: true,
		Traits: instinct,
	}, rule[EndTurn]{Free: EndTurn.free, Resolve: EndTurn.resolve}),
	declare(action.Info{
		Name: "trigger", Title: "Fire a prepared action", Rule: rulePrepare, Roles: action.Actor | action.MaybeTarget, Timing: rules.AnyTime,
		Traits: action.OutOfTurn,
	}, rule[Trigger]{Stands: Trigger.stands, Resolve: Trigger.resolve, Offers: triggerOffers}),
	declare(action.Info{
		Name: "let-go", Title: "Let go", Rule: ruleGrab, Roles: action.Actor | action.MaybeTarget, Aim: action.Partner, Timing: rules.AnyTime,
		Traits: instinct,
	}, rule[LetGo]{
		Open: (*Sheet).isHolder, Refuse: LetGo.refuse, Resolve: LetGo.resolve,
		Joint: "of",
	}),
	declare(action.Info{
		Name: "other", Title: "Do something else", Rule: ruleTime, Roles: action.Actor, Timing: rules.OnTurn, Tactic: true,
		Traits: reveals | action.Preparable | action.Unlisted,
	}, rule[Other]{Refuse: Other.refuse, Resolve: Other.resolve}),
}
