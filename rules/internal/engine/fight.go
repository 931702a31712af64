package engine

import "github.com/referee/referee/rules"

// Fight is a game's rules of time: how its clock and its actions affect each other.
type Fight[S rules.Sheet, R, D, C any] struct {
	// Start sets up p.Clock for the first round.
	Start func(p *Play[S, R, D, C])
	// StartRolls is the entry whose rolls Start may make.
	StartRolls Entry
	// Resume sets p.Clock to a copy of a saved clock, and lists the faults that keep it from being used at all.
	Resume func(p *Play[S, R, D, C], saved *C) rules.Faults
	// Faults lists the ways in which a resumed clock could not have come about.
	Faults func(p *Play[S, R, D, C]) rules.Faults
	// Settle ends whatever has lost its other half, and runs the clock until
	// somebody is up or nobody can act.
	Settle func(p *Play[S, R, D, C])

	// Seat returns the place at an index in the turn order.
	Seat func(clock *C, i int) *Seat[S]
	// Turn says where the clock stands. The engine adds the winner.
	Turn func(p *Play[S, R, D, C]) rules.Turn
	// Up returns the first who is up, or nil, and the round.
	Up   func(p *Play[S, R, D, C]) (actor *S, round int)
	IsUp func(p *Play[S, R, D, C], sheet *S) bool
	// Marks adds the conditions that the clock holds for a sheet.
	Marks func(p *Play[S, R, D, C], sheet *S, marks *Marks)
	// Undecided reports whether it is too soon to name a winner. It may be nil.
	Undecided func(p *Play[S, R, D, C]) bool

	// Adapt gives a call whatever its order says that only an encounter has. It may be nil.
	Adapt func(call *Call[S, R, D, C], order *rules.Order) error
	// Answers lists the ways in which someone might meet a call. It may be nil.
	Answers func(call *Call[S, R, D, C], order rules.Order) []Answer[S]
	// Admit refuses a call that this is not the time for.
	Admit func(call *Call[S, R, D, C]) error
	// Carry performs a call and charges its cost.
	Carry func(call *Call[S, R, D, C])

	// Join and Leave give a sheet its place on the clock, and take it away.
	Join, Leave func(p *Play[S, R, D, C], sheet *S)
	// Wait lets one round pass while nobody can act.
	Wait func(p *Play[S, R, D, C])
}

// Answer is an order as it is with someone meeting it.
type Answer[S any] struct {
	By    *S
	Label string
	Order rules.Order
}

// Legal lists the actions for an actor's turn that their own state allows, and allowed too if it is not nil.
func (st *Stage[S, R, D, C]) Legal(actor *S, allowed func(*Entry) bool) []string {
	var legal []string
	for _, action := range st.system.Actions {
		if action.forActors() && action.isOpen(actor) && (allowed == nil || allowed(&action.Entry)) {
			legal = append(legal, action.Name)
		}
	}
	return legal
}

// NotUp returns the refusal for an actor whose turn it is not.
func (st *Stage[S, R, D, C]) NotUp(actor *S) error {
	rule := st.system.rule(timeRule)
	if up, _ := st.system.Fight.Up(&st.idle); up != nil {
		return st.Refusef(rules.NotYourTurn, rule, "It is not %s's turn: %s is up.", who(actor), who(up))
	}
	return st.Refusef(rules.NotYourTurn, rule, "Nobody can act. Send `wait` to let a round pass.")
}

// firstUp returns the first who is up and of whom wanted is true, or nil.
func (st *Stage[S, R, D, C]) firstUp(wanted func(*S) bool) *S {
	for i := range st.Everyone {
		seat := st.system.Fight.Seat(st.Clock, i)
		if seat.Turn == Acting && st.system.Fight.IsUp(&st.idle, seat.Sheet) && wanted(seat.Sheet) {
			return seat.Sheet
		}
	}
	return nil
}

// suppose gives a sheet a whole turn now, as if the clock had come to it. The
// clock is then good for asking and simulating, but not for handing out.
func (st *Stage[S, R, D, C]) suppose(sheet *S) {
	turn := Done
	for i := range st.Everyone {
		seat := st.system.Fight.Seat(st.Clock, i)
		if seat.Turn = turn; seat.Sheet == sheet {
			seat.Turn, seat.Used, turn = Acting, 0, Waiting
		}
	}
	st.adoptClock(st.Clock) // which forgets where it stood
}
