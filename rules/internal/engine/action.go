package engine

import (
	"cmp"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/row"
)

// Entry is what the table says about an action.
type Entry = row.Entry

// Rule is the code of an action whose parameters are an A. Only Resolve is
// required. No function but Resolve may change the stage.
type Rule[A any, S rules.Sheet, R, D, C any] struct {
	// Open reports whether an actor who is up could take the action at all.
	Open func(*S) bool
	// Stands is for an action that stands for another, and returns the call of that
	// one. Resolve then only leads into it.
	Stands func(A, *Play[S, R, D, C]) (Call[S, R, D, C], error)
	// Faults lists how the parameters contradict each other or the cast.
	Faults func(A, *Play[S, R, D, C]) rules.Faults
	// Pools gives the size of each pool that varies and can be reached.
	Pools func(A, *Play[S, R, D, C]) []dice.Pool
	// Free reports whether the action, taken on one's turn, costs nothing.
	Free    func(A) bool
	Refuse  func(A, *Play[S, R, D, C]) error
	Resolve func(A, *Play[S, R, D, C])

	// Offers lists what a menu offers the actor. By default that is the action
	// under its title, with no parameters.
	Offers func(*Play[S, R, D, C]) []Offer[A]
	// Aim stands in for the row's, where that depends on the parameters.
	Aim func(A) row.Aim
	// Delay returns how many of [Tactics.Ready] would overcome the refusal
	// [Tactics.Unready], or 0 if no number would.
	Delay func(A, *Play[S, R, D, C]) int
	// Worth is for an action that does good by other means than damage. It
	// returns how much, where the actor's best blow is worth 1.
	Worth func(A, *Play[S, R, D, C], Chances) float64
}

// Offer is one form of an action, for a menu.
type Offer[A any] struct {
	// Label is followed by the name of any target, after Joint if there is one.
	Label, Joint string
	Params       A
	// Needs names the parameters that only the caller can give. Params is then not sent.
	Needs []string
	// About is the id of whoever it concerns, other than as a target.
	About string
}

// Needing returns the Offers of an action whose named parameters only the caller can give.
func Needing[A any, S rules.Sheet, R, D, C any](label, joint string, needs ...string) func(*Play[S, R, D, C]) []Offer[A] {
	return func(*Play[S, R, D, C]) []Offer[A] { return []Offer[A]{{Label: label, Joint: joint, Needs: needs}} }
}

// Chances holds the chance of each outcome of an action.
type Chances map[rules.Outcome]float64

// Move is an action with its parameters.
type Move[S rules.Sheet, R, D, C any] interface {
	// Params returns a pointer to the parameters.
	Params() any
	Free() bool
	Refuse(*Play[S, R, D, C]) error

	standsFor(*Play[S, R, D, C]) (Call[S, R, D, C], error)
	faults(*Play[S, R, D, C]) rules.Faults
	pools(*Play[S, R, D, C]) []dice.Pool
	resolve(*Play[S, R, D, C])
	aim() row.Aim
	delay(*Play[S, R, D, C]) int
	worth(*Play[S, R, D, C], Chances) float64
}

// Action is one row of a game's table of actions.
type Action[S rules.Sheet, R, D, C any] struct {
	Entry
	// New returns a move with default parameters.
	New func() Move[S, R, D, C]

	open func(*S) bool
	// stands and weighed are whether its rule has a Stands, and a Worth.
	stands, weighed bool
	// adopt returns a move with the given parameters, or nil if they are another action's.
	adopt  func(params any) Move[S, R, D, C]
	offers func(*Play[S, R, D, C]) []Offer[Move[S, R, D, C]]
}

// Declare joins an entry to its code.
func Declare[A any, S rules.Sheet, R, D, C any](entry Entry, rule Rule[A, S, R, D, C]) *Action[S, R, D, C] {
	entry.Timing = cmp.Or(entry.Timing, rules.Never)
	if entry.Cast.Has(row.Target | row.MaybeTarget | row.Targets) {
		entry.Aim = cmp.Or(entry.Aim, row.Foes)
	}
	with := func(params A) Move[S, R, D, C] { return &move[A, S, R, D, C]{rule: &rule, params: params} }
	return &Action[S, R, D, C]{
		Entry: entry, open: rule.Open, stands: rule.Stands != nil, weighed: rule.Worth != nil,
		New: func() Move[S, R, D, C] { return with(*new(A)) },
		adopt: func(params any) Move[S, R, D, C] {
			if pointer, ok := params.(*A); ok && pointer != nil {
				return with(*pointer)
			}
			if params, ok := params.(A); ok {
				return with(params)
			}
			return nil
		},
		offers: func(p *Play[S, R, D, C]) (moves []Offer[Move[S, R, D, C]]) {
			offers := []Offer[A]{{Label: entry.Title}}
			if rule.Offers != nil {
				offers = rule.Offers(p)
			}
			for _, o := range offers {
				moves = append(moves, Offer[Move[S, R, D, C]]{o.Label, o.Joint, with(o.Params), o.Needs, o.About})
			}
			return moves
		},
	}
}

// isOpen reports whether the actor's own state allows the action.
func (a *Action[S, R, D, C]) isOpen(actor *S) bool { return a.open == nil || a.open(actor) }

// forActors reports whether it is something that a combatant does, rather than the GM.
func (a *Action[S, R, D, C]) forActors() bool { return a.Timing == rules.OnTurn || a.open != nil }

// adopt returns the row whose parameters these are, and its move, or nils.
func (sys *System[S, R, D, C]) adopt(params any) (*Action[S, R, D, C], Move[S, R, D, C]) {
	for _, action := range sys.Actions {
		if move := action.adopt(params); move != nil {
			return action, move
		}
	}
	return nil, nil
}
