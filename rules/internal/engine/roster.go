package engine

import (
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/row"
)

// Join holds the parameters of join.
type Join[S any] struct {
	Combatant S `json:"combatant"`
}

// Edit holds the parameters of edit.
type Edit[S any] struct {
	Sheet S `json:"sheet"`
}

// The names of actions that every game has.
const (
	JoinAction  = "join"
	EditAction  = "edit"
	leaveAction = "leave"
	waitAction  = "wait"
)

// RosterActions returns the actions that every game has, for who is in a fight.
func RosterActions[S rules.Sheet, R, D, C any](game string) []*Action[S, R, D, C] {
	return []*Action[S, R, D, C]{
		Declare(Entry{Name: JoinAction, Title: "Join the fight", Rule: game + timeRule, Timing: rules.AnyTime},
			Rule[Join[S], S, R, D, C]{Faults: joinFaults[S, R, D, C], Refuse: refuseJoin[S, R, D, C], Resolve: join[S, R, D, C]}),
		Declare(Entry{Name: leaveAction, Title: "Leave the fight", Rule: game + timeRule, Cast: row.Actor, Timing: rules.AnyTime},
			Rule[struct{}, S, R, D, C]{Resolve: leave[S, R, D, C]}),
		Declare(Entry{Name: waitAction, Title: "Let a round pass", Rule: game + timeRule, Timing: rules.AnyTime},
			Rule[struct{}, S, R, D, C]{Refuse: refuseWait[S, R, D, C], Resolve: wait[S, R, D, C]}),
		Declare(Entry{Name: EditAction, Title: "Edit a sheet", Rule: game + GMRule, Cast: row.Target, Timing: rules.AnyTime},
			Rule[Edit[S], S, R, D, C]{Faults: editFaults[S, R, D, C], Resolve: edit[S, R, D, C]}),
	}
}

func joinFaults[S rules.Sheet, R, D, C any](a Join[S], p *Play[S, R, D, C]) rules.Faults {
	sheet, faults := p.admit(&a.Combatant, nil)
	return Under("/combatant", append(faults, p.clashes(sheet)...))
}

func refuseJoin[S rules.Sheet, R, D, C any](_ Join[S], p *Play[S, R, D, C]) error {
	if len(p.Everyone) >= maxCombatants {
		return p.Refusef(rules.LimitReached, p.system.rule(limitsRule),
			"An encounter holds at most %d combatants. One must `leave` first.", maxCombatants)
	}
	return nil
}

func join[S rules.Sheet, R, D, C any](a Join[S], p *Play[S, R, D, C]) {
	sheet := new(p.system.Sheets.Complete(&a.Combatant))
	p.system.Sheets.Relink(sheet, p.meant)
	p.seat(sheet)
	p.Recast()
	p.declareOf(sheet, event.Joined, timeRule, "%s joins the fight.")
	p.system.Fight.Join(p, sheet)
}

func leave[S rules.Sheet, R, D, C any](_ struct{}, p *Play[S, R, D, C]) {
	p.declareOf(p.Actor, event.Left, timeRule, "%s leaves the fight.")
	p.system.Fight.Leave(p, p.Actor)
	p.unseat(p.Actor)
	p.Recast()
}

// declareOf concludes something that the GM does with a sheet, whose name the format has a %s for.
func (st *Stage[S, R, D, C]) declareOf(sheet *S, what event.Event, rule, format string) {
	st.Declaref(what, st.system.rule(rule), who(sheet), format, who(sheet))
}

func refuseWait[S rules.Sheet, R, D, C any](_ struct{}, p *Play[S, R, D, C]) error {
	if up, _ := p.system.Fight.Up(p); up != nil {
		return p.Refusef(rules.NotYourTurn, p.system.rule(timeRule), "`wait` is only for when nobody can act, and %s is up.", who(up))
	}
	return nil
}

func wait[S rules.Sheet, R, D, C any](_ struct{}, p *Play[S, R, D, C]) {
	p.Declaref(event.Declared, p.system.rule(timeRule), nil, "Nobody can act, and a round passes.")
	p.system.Fight.Wait(p)
}

// keepsRoster reports whether the action leaves the same combatants in the fight, with the same techniques and sides.
func (a *Action[S, R, D, C]) keepsRoster() bool {
	return a.Name != JoinAction && a.Name != leaveAction && a.Name != EditAction
}
