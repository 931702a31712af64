package game

import (
	"iter"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
)

// Orders is how auto plays the orders that are a game's own, and what a forecast may say of them. All of it is optional.
type Orders[P, S any] struct {
	// Steps hands take what the actor's orders would have them do, the most pressing first, until take has found one
	// that the rules allow. The stage is that of the blow that they would strike, if any. ready is whether they could now.
	Steps func(st P, ready bool, take func(Step[S]) bool)
	// Forbids reports whether the actor's orders rule an action out.
	Forbids func(P) bool
	// Meet interrupts an action if someone's orders say so, and returns what they would have answered if asked, or "".
	// They must be the last whose toll it took.
	Meet func(st P, c Call[S], toll Toll[S]) (answer string)
	// Holding lists those whose orders have them fire an action out of turn as soon as they can.
	Holding func(P) []*S

	// Hints lists what advice scores besides a menu's whole options. The stage is as for Steps, but the actor may have no orders.
	Hints func(P) []Step[S]
	// Ideas lists what a shrewd side may try for a sheet, the likeliest to help first.
	Ideas func(P, *S) []Idea
	// Warn returns the codes and texts of any warnings about a sheet. decides is whether a player or a shrewd side makes its choices.
	Warn func(st P, sheet *S, decides bool) []rules.Warning
}

// Step is an action that orders call for. It needs a Label if a menu does not list it whole.
type Step[S any] struct {
	Label  string
	Params Params
	Target *S
}

// Toll is [engine.Toll], for a game's sheets.
type Toll[S any] func(by, victim *S, topic *Topic) float64

// Idea is a value for one of a sheet's orders, which a shrewd side may try.
type Idea = engine.Idea

// Order writes out the action on the stage as a plan: with no actor and no target.
func (t *tools) Order() rules.Order { return t.call.Order(nil, true).By("") }

// Foes lists those who can act, and are neither on a sheet's side nor neutral.
func (r *roles[S]) Foes(sheet *S) iter.Seq[*S] {
	return func(yield func(*S) bool) {
		for foe := range r.fight.Foes(r.combatant(sheet)) {
			if foe.CanAct() && !yield(r.Everyone[foe.Index]) {
				return
			}
		}
	}
}

// Allies lists the others of a sheet's side.
func (r *roles[S]) Allies(sheet *S) (allies []*S) {
	own := r.combatant(sheet).Index
	for i, side := range r.fight.Sides() {
		if i != own && side == r.fight.Sides()[own] {
			allies = append(allies, r.Everyone[i])
		}
	}
	return allies
}

// Struck returns the first target of the action on the stage if that is a foe, or nil.
func (r *roles[S]) Struck() *S {
	if victims := r.Victims(); len(victims) > 0 && !r.Allied(r.Actor, victims[0]) {
		return victims[0]
	}
	return nil
}

func (r *roles[S]) step(s Step[S]) engine.Step {
	return engine.Step{Label: s.Label, Params: s.Params, Target: r.combatant(s.Target)}
}

// compileOrders returns the hooks as the engine calls them. One that a game lacks does nothing.
func compileOrders[S, R, D, C any](o *Orders[*Stage[S, R, D, C], S], taken bool) engine.Orders {
	type stage = *Stage[S, R, D, C]
	return engine.Orders{
		Taken: taken,
		Steps: func(blow *engine.Call, ready bool, take func(engine.Step) bool) {
			if st := stageOf[stage](blow.Fight); o.Steps != nil {
				defer st.leave(st.enter(blow))
				o.Steps(st, ready, func(s Step[S]) bool { return take(st.step(s)) })
			}
		},
		Forbids: onCall(func(st stage, _ Call[S]) bool { return o.Forbids != nil && o.Forbids(st) }),
		Meet: func(c *engine.Call, toll engine.Toll) string {
			if o.Meet == nil {
				return ""
			}
			st := stageOf[stage](c.Fight)
			defer st.leave(st.enter(c))
			return o.Meet(st, Call[S]{c, &st.roles}, func(by, victim *S, topic *Topic) float64 { return toll(st.combatant(by), st.combatant(victim), topic) })
		},
		Holding: func(f *engine.Fight) (holders []*engine.Combatant) {
			if st := stageOf[stage](f); o.Holding != nil {
				for _, sheet := range o.Holding(st) {
					holders = append(holders, st.combatant(sheet))
				}
			}
			return holders
		},
		Hints: onCall(func(st stage, _ Call[S]) (steps []engine.Step) {
			if o.Hints != nil {
				for _, hint := range o.Hints(st) {
					steps = append(steps, st.step(hint))
				}
			}
			return steps
		}),
		Ideas: func(f *engine.Fight, c *engine.Combatant) []Idea {
			if o.Ideas == nil {
				return nil
			}
			return o.Ideas(stageOf[stage](f), Unwrap[S](c))
		},
		Warn: func(f *engine.Fight, c *engine.Combatant, decides bool) []rules.Warning {
			if o.Warn == nil {
				return nil
			}
			return o.Warn(stageOf[stage](f), Unwrap[S](c), decides)
		},
	}
}
