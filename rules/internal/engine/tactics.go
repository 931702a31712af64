package engine

import "github.com/referee/referee/rules"

// AutoTactic is the type of the tactic that leaves each choice to Referee.
const AutoTactic = "auto"

// Tactics is what playing a combatant needs to know of a game, besides its rows.
type Tactics[S rules.Sheet, R, D, C any] struct {
	// Attack and Pass name the actions to fall back on, in that order, and Plain words the first.
	Attack, Pass, Plain string
	// Forced returns the only foe that an actor may go for, or nil. It may be nil.
	Forced func(p *Play[S, R, D, C], actor *S) *S
	// Unready is the refusal that taking the action that Ready returns, often enough, overcomes.
	Unready rules.Code
	// Ready returns the parameters of that action, given the play that was refused.
	Ready func(p *Play[S, R, D, C]) any

	// Stamina returns the damage that it takes to stop a combatant who can act.
	Stamina func(*S) int
	// Key sums up all that can change in a fight, besides pools, and that bears on the
	// odds of what an actor does to a target. Odds are remembered under it.
	Key func(actor, target *S) uint64

	// Actions returns how many actions a combatant can take in a round.
	Actions func(*S) int
	// Bulk returns the work that a sheet's lists add to an action, and Growth the most
	// that repeating an action can add to that, among so many combatants. Either may be nil.
	Bulk   func(*S) int
	Growth func(action *Entry, combatants int) int
}

func (t *Tactics[S, R, D, C]) bulk(sheet *S) int {
	if t.Bulk == nil {
		return 0
	}
	return t.Bulk(sheet)
}

// Hash folds numbers into a key.
func Hash(key uint64, numbers ...int) uint64 {
	for _, n := range numbers {
		key = (key ^ uint64(n)) * 0x9e3779b97f4a7c15 //nolint:gosec // only the bits matter
		key ^= key >> 32
	}
	return key
}

// HashText folds texts into a key.
func HashText[T ~string](key uint64, texts ...T) uint64 {
	for _, text := range texts {
		key = Hash(key, len(text))
		for i := range len(text) {
			key = (key ^ uint64(text[i])) * 0x100000001b3
		}
	}
	return key
}

// Bit returns 1 for true.
func Bit(is bool) int {
	if is {
		return 1
	}
	return 0
}

// plain returns a call of the named action with no parameters.
func (st *Stage[S, R, D, C]) plain(name string, actor *S) Call[S, R, D, C] {
	action := st.system.action(name)
	return st.newCall(action, action.New(), actor)
}

// delay returns how many actions would make ready a call that take refused with err, or 0.
func (c *Call[S, R, D, C]) delay(err error) int {
	if refusal, ok := err.(*rules.Refusal); !ok || refusal.Code != c.system.Tactics.Unready { //nolint:errorlint // take wraps nothing
		return 0
	}
	return c.Move.delay(&c.Play)
}

// readying returns the call that makes ready one that has a delay.
func (c *Call[S, R, D, C]) readying() Call[S, R, D, C] {
	action, move := c.system.adopt(c.system.Tactics.Ready(&c.Play))
	return c.newCall(action, move, c.Taker())
}
