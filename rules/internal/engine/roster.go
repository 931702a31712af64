package engine

import (
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/row"
)

const joinAction = "join"

// arrival holds the parameters of join.
type arrival[S any] struct {
	Combatant S `json:"combatant"`
}

// RosterActions returns join, leave and wait, which every game has. rule is
// the id of the game's rule of time.
func RosterActions[S rules.Sheet, R, D, C any](rule string) []*Action[S, R, D, C] {
	return []*Action[S, R, D, C]{
		Declare(Entry{Name: joinAction, Title: "Join the fight", Rule: rule, Timing: rules.AnyTime},
			Rule[arrival[S], S, R, D, C]{Faults: joinFaults[S, R, D, C], Refuse: refuseJoin[S, R, D, C], Resolve: join[S, R, D, C]}),
		Declare(Entry{Name: "leave", Title: "Leave the fight", Rule: rule, Cast: row.Actor, Timing: rules.AnyTime},
			Rule[struct{}, S, R, D, C]{Resolve: leave[S, R, D, C]}),
		Declare(Entry{Name: "wait", Title: "Let a round pass", Rule: rule, Timing: rules.AnyTime},
			Rule[struct{}, S, R, D, C]{Refuse: refuseWait[S, R, D, C], Resolve: wait[S, R, D, C]}),
	}
}

func joinFaults[S rules.Sheet, R, D, C any](a arrival[S], p *Play[S, R, D, C]) rules.Faults {
	sheet, faults := p.admit(&a.Combatant)
	return Under("/combatant", append(faults, p.clashes(sheet)...))
}

func refuseJoin[S rules.Sheet, R, D, C any](_ arrival[S], p *Play[S, R, D, C]) error {
	if len(p.Everyone) >= maxCombatants {
		return Refusef(rules.LimitReached, p.system.limitsRule(),
			"An encounter holds at most %d combatants. One must `leave` first.", maxCombatants)
	}
	return nil
}

func join[S rules.Sheet, R, D, C any](a arrival[S], p *Play[S, R, D, C]) {
	sheet := new(p.system.Sheets.Complete(&a.Combatant))
	p.seat(sheet)
	p.Declaref(p.system.timeRule(), "%s joins the fight.", p.system.Sheets.Name(sheet))
	p.system.Fight.Join(p, sheet)
}

func leave[S rules.Sheet, R, D, C any](_ struct{}, p *Play[S, R, D, C]) {
	p.Declaref(p.system.timeRule(), "%s leaves the fight.", p.system.Sheets.Name(p.Actor))
	p.system.Fight.Leave(p, p.Actor)
	p.Everyone = slices.DeleteFunc(p.Everyone, func(sheet *S) bool { return sheet == p.Actor })
	delete(p.byID, p.system.Sheets.ID(p.Actor))
}

func refuseWait[S rules.Sheet, R, D, C any](_ struct{}, p *Play[S, R, D, C]) error {
	if up, _ := p.system.Fight.Up(p); up != nil {
		return Refusef(rules.NotYourTurn, p.system.timeRule(),
			"`wait` is only for when nobody can act, and %s is up.", p.system.Sheets.Name(up))
	}
	return nil
}

func wait[S rules.Sheet, R, D, C any](_ struct{}, p *Play[S, R, D, C]) {
	p.Declaref(p.system.timeRule(), "Nobody can act, and a round passes.")
	p.system.Fight.Wait(p)
}
