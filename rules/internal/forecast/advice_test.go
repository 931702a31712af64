package forecast_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/envious"
	"github.com/referee/referee/rules/faded"
	"github.com/referee/referee/rules/internal/game"
	"github.com/referee/referee/rules/testdata/d20"
)

func TestAdviceIsTheChanceThatTheActorsSideWinsAfterEachOption(t *testing.T) {
	// The rat cannot miss, so the hero has this one attack.
	menu, err := d20.Library.Options(t.Context(), rules.OptionsRequest[d20.Sheet, game.None, clock]{
		Encounter: begin(t, rat, d20.Sheet{Name: "Hero", MaxHP: 1, Initiative: 1}), Advise: true, Trials: trials(50),
	})
	require.NoError(t, err)
	wins := map[string]float64{}
	for _, option := range menu.Options {
		wins[option.Action.Type] = *option.Win
	}
	assert.InDeltaMapValues(t, map[string]float64{"attack": 0.5, "pass": 0}, wins, luck)
	assert.InDelta(t, 0.0219, *menu.Margin, 0.0005) // the attack's, which is the wider: 1.96 x sqrt(1/2 x 1/2 / 2000)
}

// A simulation plays each run to its end, so it shows what advice must find where it lets one run stand for another.
func TestAdviceIsExactlyASimulationOfWhatEachOptionLeadsTo(t *testing.T) {
	var sheets []faded.Sheet
	for i, name := range []string{"Aoi", "Ox", "Ren", "Imp"} {
		sheets = append(sheets, faded.Sheet{
			Name: name, Side: []string{"a", "b"}[i%2], MaxHits: 90, Hits: new(60), Physical: 9, MaxReiatsu: 9, KidouPower: 3, Skills: map[faded.Skill]int{faded.Hohou: 9 - i},
		})
	}
	started, err := faded.Start(sheets, faded.Rulings{}, dice.Cup{Seed: "s"})
	require.NoError(t, err)
	trials, tactics := rules.Trials{Runs: 150, Seed: "s"}, map[string]rules.Order{}
	for _, sheet := range sheets {
		tactics[sheet.Name] = rules.Order{Type: "auto"}
	}
	menu, err := faded.Options(t.Context(), faded.OptionsRequest{Encounter: started.Encounter, Advise: true, Trials: trials})
	require.NoError(t, err)

	wins := map[float64]bool{}
	for _, option := range menu.Options {
		if option.Win == nil || len(option.Rolls) > 0 { // whose dice a simulation from after it would not have drawn
			continue
		}
		after, err := faded.Act(started.Encounter, option.Action, dice.Cup{Seed: "s"})
		require.NoError(t, err)
		simulation, err := faded.Simulate(t.Context(), faded.Setup{Encounter: &after.Encounter, Tactics: tactics, Trials: trials})
		require.NoError(t, err)
		assert.InDelta(t, simulation.Wins["a"], *option.Win, 0, option.Label)
		wins[*option.Win] = true
	}
	assert.GreaterOrEqual(t, len(wins), 3, "passing, a stance and healing differ")
}

func TestFollowingAdviceKeepsAnArcherAway(t *testing.T) {
	// The ogre's next turn is a move and a blow that cannot fail to kill, unless she has left its 7 m behind.
	started, err := envious.Start([]envious.Sheet{
		{Name: "Wren", MaxHealth: 1, Dexterity: 9, Speed: 12, Position: &rules.Position{}, Techniques: []rules.Technique{{Name: "Bow", Action: envious.Do(envious.Attack{Weapon: envious.Ranged})}}},
		{Name: "Ogre", MaxHealth: 60, Strength: 12, Speed: 5, Position: &rules.Position{X: 3}, Techniques: []rules.Technique{{Name: "Club", Action: envious.Do(envious.Attack{Weapon: envious.Close})}}},
	}, envious.Rulings{}, dice.Cup{Seed: "s"})
	require.NoError(t, err)
	shot, err := envious.Act(started.Encounter, envious.Do(envious.Guard{}).By("Wren"), dice.Cup{Seed: "s"})
	require.NoError(t, err)
	menu, err := envious.Options(t.Context(), envious.OptionsRequest{Encounter: shot.Encounter, Advise: true, Shrewd: []string{"Wren"}, Trials: rules.Trials{Seed: "s"}})
	require.NoError(t, err)
	wins := map[string]float64{}
	for _, option := range menu.Options {
		if option.Win != nil {
			wins[option.Label] = *option.Win
		}
	}
	assert.InDelta(t, 1, wins["Step back from Ogre"], 0)
	assert.Less(t, wins["Bow at Ogre"], 0.1)
	assert.Contains(t, menu.PlanWords["Wren"], "m away")
}

func TestAdviceGivesTwoHundredRunsToEachOptionThatCanBeSentAsItIs(t *testing.T) {
	started, err := envious.Start([]envious.Sheet{
		{Name: "Hero", MaxHealth: 1, Dexterity: 8, Speed: 6, Position: &rules.Position{}},
		{Name: "Rat", MaxHealth: 1, Position: &rules.Position{X: 5}},
	}, envious.Rulings{}, dice.Cup{Seed: "s"})
	require.NoError(t, err)
	menu, err := envious.Options(t.Context(), envious.OptionsRequest{Encounter: started.Encounter, Advise: true, Trials: rules.Trials{Seed: "s"}})
	require.NoError(t, err)
	assert.Equal(t, 200, menu.Runs)

	advised := map[string]bool{}
	for _, option := range menu.Options {
		advised[option.Label] = option.Win != nil
	}
	// The attack is out of range, and a move needs its place.
	assert.Subset(t, advised, map[string]bool{"Move toward Rat": true, "Guard": true, "Attack Rat": false, "Move to a place": false})
}
