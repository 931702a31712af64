package rules

// Encounter is the whole state of a fight, which the caller keeps. S is a
// game's sheet, R its rulings and C its clock.
type Encounter[S, R, C any] struct {
	Format int    `json:"format"`
	System string `json:"system"`
	// Step counts the actions so far.
	Step       int `json:"step"`
	Rulings    R   `json:"rulings"`
	Combatants []S `json:"combatants"`
	// Clock is Referee's own business: hand it back as it came.
	Clock C `json:"clock"`
	// Pending is nil unless a question is open.
	Pending *PendingAction `json:"pending,omitzero"`
}

// Report is the answer to a request about an encounter.
type Report[S, R, D, C any] struct {
	// Action is how a command was read. It is nil if none was sent.
	Action *Order `json:"action,omitzero"`
	Result[S, R, D]
	Turn      Turn               `json:"turn"`
	Encounter Encounter[S, R, C] `json:"encounter"`
	// Warnings is nil unless they were asked for, as the fight started.
	Warnings []Warning `json:"warnings,omitzero"`
}

// Account implements [Answer].
func (r *Report[S, R, D, C]) Account() Account {
	account := r.Result.Account()
	account.Turn, account.Sheets, account.Warnings = &r.Turn, lines(r.Encounter.Combatants), r.Warnings
	return account
}

// Stop says why a script, and whatever was played after it, came to an end.
type Stop string

// The reasons to stop.
const (
	StoppedDone   Stop = "done"   // the script is over, and no side was left to Referee
	StoppedTurn   Stop = "turn"   // someone else is up, or nobody
	StoppedWinner Stop = "winner" // one side is left
	StoppedLimit  Stop = "limit"  // one answer holds no more

	StoppedQuestion Stop = "question" // someone is asked, whom Referee does not answer for
	StoppedRefused  Stop = "refused"  // the rules forbid an entry of a partial script
)

// Replay is the answer to a [Script].
type Replay[S, R, D, C any] struct {
	Results []Played[S, R, D] `json:"results"`
	Stopped Stop              `json:"stopped"`
	// Refusal is set if that is why it stopped.
	Refusal   *Refusal           `json:"refusal,omitzero"`
	Board     []Standing         `json:"board,omitzero"`
	Public    *Public            `json:"public,omitzero"`
	Turn      Turn               `json:"turn"`
	Encounter Encounter[S, R, C] `json:"encounter"`
	Seed      string             `json:"seed"`
	Text      string             `json:"text,omitzero"`
}

// Played is one action of a [Replay], and its result.
type Played[S, R, D any] struct {
	Action Order `json:"action"`
	Result[S, R, D]
}

// Account implements [Answer].
func (r *Replay[S, R, D, C]) Account() Account {
	account := Account{Stopped: r.Stopped, Refusal: r.Refusal, Public: r.Public, Turn: &r.Turn, Sheets: lines(r.Encounter.Combatants), Seed: r.Seed}
	for i := range r.Results {
		account.Actions = append(account.Actions, r.Results[i].Account())
	}
	return account
}
