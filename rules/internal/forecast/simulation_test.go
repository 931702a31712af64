package forecast_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/envious"
	"github.com/referee/referee/rules/faded"
	"github.com/referee/referee/rules/internal/game"
	"github.com/referee/referee/rules/internal/initiative"
	"github.com/referee/referee/rules/testdata/d20"
)

type (
	clock = initiative.Clock[d20.Sheet]
	setup = rules.Setup[d20.Sheet, game.None, clock]
)

// In d20 those listed first go first. An attack hits (21 - armour) times in 20, and deals 1d8.
var (
	untouchable = d20.Sheet{Name: "Hero", MaxHP: 1, Armour: 21}
	ghost       = d20.Sheet{Name: "Ghost", MaxHP: 1, Armour: 21}
	// Each of these falls to half of all attacks.
	hero = d20.Sheet{Name: "Hero", MaxHP: 1, Armour: 11}
	rat  = d20.Sheet{Name: "Rat", MaxHP: 1, Armour: 11}
)

// luck is over 3.5 standard errors of a share of the runs that trials gives.
const luck = 0.04

func trials(maxRounds int) rules.Trials {
	return rules.Trials{Runs: 2000, MaxRounds: maxRounds, Seed: "s"}
}

func simulate(t *testing.T, s setup) *rules.Simulation {
	t.Helper()
	simulation, err := d20.Library.Simulate(t.Context(), s)
	require.NoError(t, err)
	return simulation
}

func begin(t *testing.T, sheets ...d20.Sheet) rules.Encounter[d20.Sheet, game.None, clock] {
	t.Helper()
	started, err := d20.Library.Start(sheets, game.None{}, dice.Cup{Seed: "s"})
	require.NoError(t, err)
	return started.Encounter
}

func TestWhoeverStrikesFirstWinsTwoEvenDuelsInThree(t *testing.T) {
	// A round ends the duel 3 times in 4: twice for the first, and once for the second.
	got := simulate(t, setup{Combatants: []d20.Sheet{hero, rat}, Trials: trials(50)})
	assert.InDeltaMapValues(t, map[string]float64{"Hero": 2.0 / 3, "Rat": 1.0 / 3}, got.Wins, luck)
	assert.Zero(t, got.Draws)
	assert.InDelta(t, 0.0207, got.Margin, 0.0005) // 1.96 x sqrt(2/3 x 1/3 / 2000)
	assert.Equal(t, []rules.Fate{{ID: "Hero", Down: got.Wins["Rat"]}, {ID: "Rat", Down: got.Wins["Hero"]}}, got.Combatants)
	assert.Equal(t, 1, got.Rounds.Min)
	assert.InDelta(t, 0.75, got.Rounds.Chances[0].P, luck)
	assert.InDelta(t, 4.0/3, got.Rounds.Mean, 0.05)
}

func TestDeathsCountTheRunsInWhichAnyOfASideDies(t *testing.T) {
	// One round: the hero's two blows each kill a rat if 2d6 is under 8, 21 times in 36. The corpse was dead already.
	rat := func(name string) envious.Sheet {
		return envious.Sheet{Name: name, Side: "rats", Kind: envious.NPC, MaxHealth: 1}
	}
	got, err := envious.Simulate(t.Context(), envious.Setup{
		Combatants: []envious.Sheet{
			{Name: "Hero", MaxHealth: 99, Dexterity: 8}, rat("Ann"), rat("Bo"), {Name: "Corpse", Side: "Hero", Kind: envious.NPC, MaxHealth: 1, Health: new(0)},
		},
		Include: []rules.Inclusion{rules.IncludeDeaths}, Trials: trials(1),
	})
	require.NoError(t, err)
	assert.InDeltaMapValues(t, map[string]float64{"Hero": 0, "rats": 1 - 15.0/36*15/36}, got.Deaths, luck)
}

func TestByDefaultAStalemateIsAThousandDrawsOfFiftyRounds(t *testing.T) {
	got := simulate(t, setup{Combatants: []d20.Sheet{untouchable, ghost}, Trials: rules.Trials{Seed: "s"}})
	assert.Equal(t, 1000, got.Runs)
	assert.Equal(t, map[string]float64{"Hero": 0, "Ghost": 0}, got.Wins)
	assert.InDelta(t, 1, got.Draws, 0)
	assert.Equal(t, rules.Distribution{Mean: 50, Min: 50, Max: 50, Chances: []rules.Chance{{Value: 50, P: 1}}}, got.Rounds)
	assert.InDelta(t, 0.0019135, got.Margin, 1e-7) // Wilson's interval for none in n is from 0 to z²/(n + z²)
}

func TestAnEncounterGoesOnFromItsPresentRoundAndTurn(t *testing.T) {
	pass := d20.Library.Order(d20.Pass{})
	second, err := d20.Library.Play(t.Context(), rules.PlayRequest[d20.Sheet, game.None, clock]{
		Encounter: begin(t, untouchable, rat), Seed: "s",
		Script: []rules.ScriptEntry{{Action: pass.By("Hero")}, {Action: pass.By("Rat")}, {Action: pass.By("Hero")}},
	})
	require.NoError(t, err)

	// The hero has had this round's turn, so three rounds leave two attacks.
	got := simulate(t, setup{Encounter: &second.Encounter, Trials: trials(3)})
	assert.InDelta(t, 0.75, got.Wins["Hero"], luck)
	assert.Equal(t, []int{2, 3}, []int{got.Rounds.Min, got.Rounds.Max})
}

func TestASeedFixesTheAnswerOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	on := func(cores int, seed string) *rules.Simulation {
		runtime.GOMAXPROCS(cores)
		return simulate(t, setup{
			Combatants: []d20.Sheet{hero, rat, {Name: "Ogre", MaxHP: 9}}, Tactics: map[string]rules.Order{"Hero": {Type: "auto"}},
			Trials: rules.Trials{Runs: 100, Seed: seed},
		})
	}
	one := on(1, "s")
	assert.Equal(t, one, on(3, "s"))
	assert.NotEqual(t, one.Rounds, on(1, "another").Rounds)
}

func TestTargetingPicksAmongTheFoesWhoCanAct(t *testing.T) {
	// The one attack drops the rat if it is aimed at it.
	sheets := []d20.Sheet{
		untouchable, {Name: "Ogre", Side: "foes", MaxHP: 9}, {Name: "Rat", Side: "foes", MaxHP: 20, HP: new(1)},
		{Name: "Fallen", Side: "foes", MaxHP: 9, HP: new(0)}, {Name: "Ally", Side: "Hero", MaxHP: 1, Armour: 21, Bonus: -20},
	}
	for targeting, want := range map[string]float64{"": 0.5, "random": 0.5, "weakest": 1} {
		got := simulate(t, setup{Combatants: sheets, Targeting: targeting, Trials: trials(1)})
		assert.InDelta(t, want, got.Combatants[2].Down, luck, targeting)
	}
}

func TestAFixedTacticGathersForItsPowerOrGivesWayToAnAttack(t *testing.T) {
	// The power cannot fail, and drops the ogre. It is drawn 30 at a time, in a Round of four Phases.
	for name, c := range map[string]struct {
		reiatsu, rounds int
		refused         float64
	}{
		"three Phases of gathering": {120, 1, 0},
		"four Phases of gathering":  {121, 2, 0},
		"more than the pool holds":  {151, 1, 1}, // nor does the ogre stand a punch, which misses 1 time in 100
	} {
		t.Run(name, func(t *testing.T) {
			got, err := faded.Simulate(t.Context(), faded.Setup{
				Combatants: []faded.Sheet{
					{Name: "Hero", MaxHits: 9, Physical: 1, Mental: 15, MaxReiatsu: 150, KidouPower: 30, Skills: map[faded.Skill]int{faded.Hakuda: 100}},
					{Name: "Ogre", MaxHits: 1},
				},
				Tactics: map[string]rules.Order{
					"Hero": faded.Do(faded.Power{Reiatsu: c.reiatsu, Strike: faded.Strike{Stationary: new(true)}}), "Ogre": {Type: "pass"},
				},
				Trials: rules.Trials{Runs: 20, Seed: "s"},
			})
			require.NoError(t, err)
			assert.Equal(t, []rules.Fate{{ID: "Hero", Refused: c.refused}, {ID: "Ogre", Down: 1}}, got.Combatants)
			assert.Equal(t, c.rounds, got.Rounds.Max)
		})
	}
}

func TestAFixedTacticGoesForTheNearestFoeOrTheDistracter(t *testing.T) {
	// The hero has two actions, moves 6 m and reaches 2 m. Any hit drops a foe, and a CV of 7 hits 15 times in 36.
	const once, twice = 15.0 / 36, 1 - 21.0/36*21/36
	for name, c := range map[string]struct {
		weakestAt, otherAt float64
		distractedBy       string
		otherDown          float64
	}{
		"the weakest is in reach, and falls first": {2, 2, "", once * once},
		"only the other is in reach":               {8, 2, "", twice},
		"the other is fewer moves away":            {9, 8, "", once},
		"the other has distracted the hero":        {2, 2, "Other", twice},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := envious.Simulate(t.Context(), envious.Setup{
				Combatants: []envious.Sheet{
					{Name: "Hero", MaxHealth: 9, Strength: 7, Dexterity: 1, Speed: 6, Position: &rules.Position{}, DistractedBy: c.distractedBy},
					{Name: "Weakest", Side: "foes", MaxHealth: 1, Position: &rules.Position{X: -c.weakestAt}},
					{Name: "Other", Side: "foes", Kind: envious.NPC, MaxHealth: 2, Position: &rules.Position{X: c.otherAt}},
				},
				Tactics: map[string]rules.Order{
					"Hero": envious.Do(envious.Attack{Weapon: envious.Close}), "Weakest": {Type: "end-turn"}, "Other": {Type: "end-turn"},
				},
				Targeting: "weakest", Trials: trials(1),
			})
			require.NoError(t, err)
			assert.Zero(t, got.Combatants[0].Refused)
			assert.InDelta(t, c.otherDown, got.Combatants[2].Down, luck)
			assert.InDelta(t, c.otherDown, got.Combatants[2].Dead, luck, "an NPC dies at 0")
			assert.Zero(t, got.Combatants[1].Dead, "a player has 6 rounds to bleed")
		})
	}
}

func TestASimulationSaysWhatEachFoughtWith(t *testing.T) {
	axe := []rules.Technique{{Name: "Axe", Action: envious.Do(envious.Attack{Weapon: envious.Close})}}
	got, err := envious.Simulate(t.Context(), envious.Setup{
		Combatants: []envious.Sheet{
			{Name: "Bare", MaxHealth: 1}, {Name: "Armed", MaxHealth: 1, Techniques: axe}, {Name: "Told", MaxHealth: 1, Techniques: axe},
			{Name: "Archer", MaxHealth: 1}, {Name: "Wary", MaxHealth: 1}, {Name: "Door", Kind: envious.Object, MaxHealth: 1},
		},
		Tactics: map[string]rules.Order{
			"Told": envious.Do(envious.Use{Technique: "Axe"}), "Archer": envious.Do(envious.Attack{Weapon: envious.Ranged}), "Wary": {Type: "guard"},
		},
		Trials: rules.Trials{Runs: 1, MaxRounds: 1, Seed: "s"},
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"an unarmed attack", "auto: the best of Axe, an unarmed attack", "Axe", "attack (weapon = ranged)", "guard", ""}, got.Tactics)
	assert.NotContains(t, got.Wins, "Door")
}
