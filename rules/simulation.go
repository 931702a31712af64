package rules

// Setup is a fight to simulate. S is a game's sheet, R its rulings and C its clock.
type Setup[S, R, C any] struct {
	// Combatants begin a fight afresh. An Encounter, in their place, goes on from where it stands.
	Combatants []S                 `json:"combatants,omitzero"`
	Encounter  *Encounter[S, R, C] `json:"encounter,omitzero"`
	// Tactics holds, by id, the action to repeat. The type "auto" leaves each
	// choice to Referee, and is the default for a sheet with techniques or orders.
	Tactics map[string]Order `json:"tactics,omitzero"`
	// Targeting is how a repeated action's target is picked: "random" or "weakest".
	Targeting string `json:"targeting,omitzero"`
	// Rulings that are set override an encounter's.
	Rulings R `json:"rulings,omitzero"`
	// Shrewd lists the sides whose best orders are to be found, and played.
	Shrewd  []string    `json:"shrewd,omitzero"`
	Include []Inclusion `json:"include,omitzero"`
	Trials
}

// Trials says how often, and for how long, to play a fight.
type Trials struct {
	// Runs is by default 1,000, or fewer if those would be over budget. MaxRounds is by default 50.
	Runs      int `json:"runs,omitzero"`
	MaxRounds int `json:"max_rounds,omitzero"`
	// Seed is drawn at random if it is empty.
	Seed string `json:"seed,omitzero"`
}

// Simulation is how a fight went, over all of its runs.
type Simulation struct {
	Runs int `json:"runs"`
	// Wins holds every side's share of the runs.
	Wins  map[string]float64 `json:"wins"`
	Draws float64            `json:"draws"`
	// Margin is how far the least certain of Wins may be off, at 95% confidence.
	Margin     float64      `json:"margin"`
	Rounds     Distribution `json:"rounds"`
	Combatants []Fate       `json:"combatants"`
	Seed       string       `json:"seed"`
	// Deaths holds, if it was asked for, each side's share of the runs in which any of them died.
	Deaths map[string]float64 `json:"deaths,omitzero"`
	// Shrewdness is empty unless a side played shrewdly, and Warnings nil unless they were asked for.
	Shrewdness
	Warnings []Warning `json:"warnings,omitzero"`
	// Tactics words what each of Combatants fought with. An object's is empty.
	Tactics []string `json:"tactics,omitzero"`
}

// Fate is how one combatant fared.
type Fate struct {
	ID string `json:"id"`
	// Down and Dead are the share of runs that they ended so. The dead are down too.
	Down float64 `json:"down"`
	Dead float64 `json:"dead"`
	// Refused is the share of their actions in which the rules refused their tactic.
	Refused float64 `json:"refused,omitzero"`
	// FoughtWith is their entry in [Simulation.Tactics], if facts were asked for.
	FoughtWith string `json:"fought_with,omitzero"`
}

// Balance is how one side fares as one thing about a fight is varied.
type Balance struct {
	Side   string  `json:"side"`
	Aim    float64 `json:"aim"`
	Runs   int     `json:"runs"`
	Points []Point `json:"points"`
	// Best is the value of the first point whose Win is nearest the Aim.
	Best Value  `json:"best"`
	Seed string `json:"seed"`
	// Shrewdness is empty unless a side played shrewdly. It then has the plans of the Best point.
	Shrewdness
	// Warnings is nil unless they were asked for. They are of the fight as it was sent.
	Warnings []Warning `json:"warnings,omitzero"`
	// Varied words what the values are of.
	Varied string `json:"varied,omitzero"`
	// FewestRuns is 0 if the budget gave every point all its Runs. Otherwise it is the fewest that one had, and Runs the most.
	FewestRuns int `json:"fewest_runs,omitzero"`
}

// Point is how a side fared with one value.
type Point struct {
	Value  Value   `json:"value"`
	Win    float64 `json:"win"`
	Margin float64 `json:"margin"`
	// Rounds, and how many of the side ended Down, are means.
	Rounds float64 `json:"rounds"`
	Down   float64 `json:"down"`
	// Death is, if deaths were asked for, the share of the runs in which any of the side died.
	Death *float64 `json:"death,omitzero"`
}
