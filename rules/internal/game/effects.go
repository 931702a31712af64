package game

import (
	"maps"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/effect"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/invention"
)

// The parameters of add-effect and end-effect.
type (
	adding = struct {
		Effect rules.Effect `json:"effect"`
	}
	ending = struct {
		Name string `json:"name"`
	}
)

// EffectActions is the GM's add-effect and end-effect.
type EffectActions struct{ add, end Code }

// Effects returns those two, for a game that has its own names for their parameters.
func Effects[A ~adding, E ~ending]() *EffectActions {
	add, end := engine.CodeFor[A](), engine.CodeFor[E]()
	given := func(p engine.Params) rules.Effect { return adding(*engine.As[A](p)).Effect }
	named := func(p engine.Params) string { return ending(*engine.As[E](p)).Name }

	add.Faults = func(p engine.Params, c *engine.Call) rules.Faults {
		return fault.Under("/effect", c.Fight.Game.Numbers.Faults(new(given(p))))
	}
	add.Refuse = func(p engine.Params, c *engine.Call) error { return refuseEffect(c, given(p).Name) }
	add.Resolve = func(p engine.Params, c *engine.Call) { addEffect(c, given(p)) }
	add.Leaves = func(p engine.Params) *rules.Effect { return new(given(p)) }
	end.Refuse = func(p engine.Params, c *engine.Call) error { return refuseEnd(c, named(p)) }
	end.Resolve = func(p engine.Params, c *engine.Call) { endEffect(c, named(p)) }
	return &EffectActions{add, end}
}

func (e *EffectActions) actions(g *engine.Game) []*Action {
	info := func(name, title string) action.Info {
		return action.Info{
			Name: name, Title: title, Rule: g.Rule(engine.EffectRule), Roles: action.Target, Aim: action.Foes, Traits: action.Follows, Timing: rules.AnyTime,
		}
	}
	add := info(engine.AddEffectAction, "Add an effect")
	add.Numbers = slices.Sorted(maps.Keys(g.Numbers))
	return []*Action{{Info: add, Code: e.add}, {Info: info("end-effect", "End an effect"), Code: e.end}}
}

// mustRemain refuses a target who is dead, as the game's own damage does.
func mustRemain(c *engine.Call) error {
	if damage := c.Fight.Game.Action(engine.DamageAction); c.Target.IsDead() {
		blow := c.Fight.Plain(damage, nil)
		blow.Target = c.Target
		return blow.Refuse()
	}
	return nil
}

func refuseEffect(c *engine.Call, name string) error {
	if effects := c.Target.Effects(); len(effects) >= effect.Most && effect.Index(effects, name) < 0 && !c.Target.IsDead() {
		return c.Fight.TooManyEffects(c.Target)
	}
	return mustRemain(c)
}

func addEffect(c *engine.Call, e rules.Effect) {
	f := c.Fight
	if invention.Of(f).Afflict(c.Target, e); f.Recording() {
		invention.Of(f).Knowing(c.Target, &e)
	}
	f.Concludef(rules.Done, "%s gains the effect \"%s\".", c.Target.Sheet, e.Name)
}

func refuseEnd(c *engine.Call, name string) error {
	if err := mustRemain(c); err != nil || effect.Index(c.Target.Effects(), name) >= 0 {
		return err
	}
	return c.Fight.Refusef(rules.NoSuchEffect, c.Rule, "%s has no effect named %q. Give the name exactly as the sheet has it.", c.Target.Sheet, name)
}

const effectEnds = "The effect \"%s\" on %s ends."

func endEffect(c *engine.Call, name string) {
	effects := c.Target.Effects()
	i := effect.Index(effects, name)
	invention.Of(c.Fight).Knowing(c.Target, &effects[i]).Declaref(event.EffectEnded, c.Rule, c.Target.Sheet, effectEnds, name, c.Target.Sheet)
	*c.Target.Tag.Effects = slices.Delete(effects, i, i+1)
}

// Afflict puts an effect, if there is one, on a bearer who is not dead.
func (r *roles[S]) Afflict(bearer *S, e *rules.Effect) {
	if e != nil {
		invention.Of(r.fight).Afflict(r.combatant(bearer), *e)
	}
}

// WearOff takes a round off each of the bearer's effects but those that are spared. A clock calls it once a round for each.
func (r *roles[S]) WearOff(bearer *S, spared []string) {
	if r.sheets.hasEffects(bearer) {
		invention.Of(r.fight).WearOff(r.combatant(bearer), spared)
	}
}

// Awake reports whether someone can act, and no effect takes their turns away.
func (r *roles[S]) Awake(sheet *S) bool {
	return r.sheets.CanAct(sheet) && (!r.fight.Inventive || !r.combatant(sheet).Idle())
}

// TellIdle says that someone's turn has come, and is lost to an effect.
func (t *tools) TellIdle(who rules.Sheet) {
	t.Sayf(event.TurnSkipped, t.fight.Game.Rule(engine.EffectRule), who, "%s loses their turn.", who)
}

// Cue fires the cues that are due, and reports whether there were any. A clock calls it between turns, as they may change who has a place on it.
func (t *tools) Cue() bool { return t.fight.Inventive && invention.Of(t.fight).Cue() }

// Freshen ends a sheet's effects and, unless a technique is what restores it, gives its techniques their uses back.
func (r *roles[S]) Freshen(sheet *S) {
	tag := r.sheets.Tag(sheet)
	if tag.Effects != nil {
		for i := 0; r.fight.InSequel() && i < len(*tag.Effects); i++ { // the GM's own restore is known to end them
			e := &(*tag.Effects)[i]
			invention.Of(r.fight).Knowing(r.combatant(sheet), e).Sayf(event.EffectEnded, r.fight.Game.Rule(engine.EffectRule), Named(sheet), effectEnds, e.Name, Named(sheet))
		}
		*tag.Effects = nil
	}
	if tag.Techniques != nil && !invention.Of(r.fight).InTechnique() {
		*tag.Techniques = slices.Clone(*tag.Techniques)
		for i := range *tag.Techniques {
			(*tag.Techniques)[i].Used = 0
		}
	}
}

// markInventions adds the conditions that are the same in every game.
func markInventions(marks *Marks, c *engine.Combatant) {
	for _, e := range c.Effects() {
		if e.Secret {
			marks.AddSecret("effect", e.Name, "")
		} else {
			marks.Add("effect", e.Name)
		}
		if !e.Lasting {
			marks.Lasting(e.Rounds)
		}
	}
	if c.Neutral() {
		marks.Add("neutral", "neutral")
	}
	if alias := c.Tag.Alias; alias != nil && *alias != "" {
		marks.AddSecret("alias", "known as "+*alias, "")
	}
}
