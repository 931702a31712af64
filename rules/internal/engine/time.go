package engine

import (
	"iter"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/choice"
)

// Time is a game's rules of time, as game.Time describes them.
type Time struct {
	StartRolls []dice.Pool
	Start      func(*Fight)
	Settle     func(*Fight)
	Wait       func(*Fight)

	// Places yields everyone in turn order, with their place on the clock.
	Places  func(*Fight) iter.Seq2[*Combatant, *Place]
	Turn    func(*Fight) rules.Turn
	Up      func(*Fight) (actor *Combatant, round int)
	IsUp    func(*Fight, *Combatant) bool
	Marks   func(*Fight, *Combatant, *Marks)
	Join    func(*Fight, *Combatant)
	Leave   func(*Fight, *Combatant)
	Actions func(*Combatant) int

	Admit func(*Call) error
	Carry func(*Call)

	// These may be nil.
	Phase     func(*Fight) (now, of int)
	Gained    func(f *Fight, bearer *Combatant, effect string)
	Undecided func(*Fight) bool
	Adapt     func(*Call, *rules.Order) error
	Responses func(*Call, rules.Order) []Response
}

// Progress says whether a place has had its turn this time round.
type Progress string

// How far a turn has got. Along the order they run from done to waiting.
const (
	Done    Progress = "done"
	Acting  Progress = "acting"
	Waiting Progress = "waiting"
)

// Place is the part of a place in the turn order that every game has.
type Place struct {
	ID   string   `json:"id"`
	Turn Progress `json:"turn"`
	// Used counts the actions spent this time round.
	Used int `json:"used,omitzero"`
}

// Response is an order as it is with someone meeting it.
type Response struct {
	// By is the id of whoever meets it.
	By    string
	Label string
	Order rules.Order
	// Topic is what they are asked about it, or nil. Answer is then the value of its first member that makes this response.
	Topic  *choice.Topic
	Answer string
}

// Up returns the first who is up, or nil, and the round.
func (f *Fight) Up() (actor *Combatant, round int) { return f.Game.Time.Up(f) }

// IsUp reports whether a combatant may act now.
func (f *Fight) IsUp(c *Combatant) bool { return f.Game.Time.IsUp(f, c) }

// FirstUp returns the first who is up and of whom wanted is true, or nil.
func (f *Fight) FirstUp(wanted func(*Combatant) bool) *Combatant {
	for c, place := range f.Game.Time.Places(f) {
		if place.Turn == Acting && f.IsUp(c) && wanted(c) {
			return c
		}
	}
	return nil
}

// InOrder returns everyone in turn order or, outside an encounter, as they were sent.
func (f *Fight) InOrder() []*Combatant {
	if !f.Timed {
		return f.Everyone
	}
	order := make([]*Combatant, 0, len(f.Everyone))
	for c := range f.Game.Time.Places(f) {
		order = append(order, c)
	}
	return order
}

// Start sets up the clock for the first round.
func (f *Fight) Start() {
	f.Timed = true
	for _, c := range f.Everyone {
		c.setOpened(false)
	}
	f.Game.Time.Start(f)
}

// CopyClock gives the fight a copy of the clock of one with the same ids, which may be itself.
func (f *Fight) CopyClock(from *Fight) {
	f.Timed = true
	f.Backstage.CopyClock(from)
}

// Settle fires the cues that are due, and runs the clock until somebody is up or nobody can act.
func (f *Fight) Settle() {
	if f.Inventive {
		f.Inventions().Settle()
	} else {
		f.Game.Time.Settle(f)
	}
}

// quietCup is where dice come from that nobody is shown, and that must not make two answers differ.
var quietCup = dice.Cup{Seed: "unseen"}

// SettleQuietly is [Fight.Settle] for a request that tells no steps.
func (f *Fight) SettleQuietly() {
	f.OpenSilent(quietCup)
	f.Settle()
}

// Legal lists the actions for an actor's turn that their own state allows, and allowed too if it is not nil.
func (f *Fight) Legal(actor rules.Sheet, allowed func(*action.Info) bool) []string {
	var legal []string
	for _, a := range f.Game.Actions {
		if a.Listed(actor) && (allowed == nil || allowed(&a.Info)) {
			legal = append(legal, a.Name)
		}
	}
	return legal
}

// NotUp returns the refusal for an actor whose turn it is not.
func (f *Fight) NotUp(actor *Combatant) error {
	rule := f.Game.Rule(TimeRule)
	if up, _ := f.Up(); up != nil {
		return f.Refusef(rules.NotYourTurn, rule, "It is not %s's turn: %s is up.", actor.Sheet, up.Sheet)
	}
	return f.Refusef(rules.NotYourTurn, rule, "Nobody can act. Send `wait` to let a round pass.")
}

// RoundSpent returns the share of its first round that an effect which begins now will miss. Only a round of Phases has any.
func (f *Fight) RoundSpent() float64 {
	if f.Game.Time.Phase == nil {
		return 0
	}
	now, of := f.Game.Time.Phase(f)
	return float64(now) / float64(of)
}
