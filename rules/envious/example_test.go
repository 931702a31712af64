package envious_test

import (
	"context"
	"fmt"
	"log"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/envious"
)

// ambush returns a quick archer, and a troll 12 m from her that has no speed.
func ambush() []envious.Sheet {
	bow := rules.Technique{Name: "Longbow", Action: envious.Do(envious.Attack{Weapon: envious.Ranged})}
	return []envious.Sheet{
		{Name: "Troll", Kind: envious.NPC, MaxHealth: 20, Defense: 6, Position: &envious.Position{X: 12}},
		{Name: "Wren", MaxHealth: 14, Dexterity: 6, Skills: map[envious.Skill]int{envious.Athletics: 3}, Position: &envious.Position{}, Techniques: []rules.Technique{bow}},
	}
}

func ExampleStart() {
	fight, err := envious.Start(ambush(), envious.Rulings{}, dice.Cup{Seed: "tonight"})
	if err != nil {
		log.Fatal(err)
	}
	up := fight.Turn.Actors[0]
	fmt.Println(up.ID, "has", up.ActionsLeft, "actions")
	// Output: Wren has 2 actions
}

// A 7 is under her Check Value of 9, and the bow takes 1 off the troll's Defense.
func ExampleAct() {
	fight, err := envious.Start(ambush(), envious.Rulings{}, dice.Cup{Seed: "tonight"})
	if err != nil {
		log.Fatal(err)
	}
	shot := envious.Do(envious.Use{Technique: "Longbow"}).By("Wren").At("Troll")
	fight, err = envious.Act(fight.Encounter, shot, dice.Cup{Seed: "tonight", Rolls: map[string]dice.Thrown{"check": {Sum: 7}, "damage": {Sum: 9}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fight.Summary)
	fmt.Println(fight.Encounter.Combatants[0])
	// Output:
	// Longbow: Wren hits Troll for 4 damage.
	// Troll: 16/20 Health, at (12, 0)
}

// Positions count: the troll can never reach her.
func ExampleSimulate() {
	simulation, err := envious.Simulate(context.Background(), envious.Setup{
		Combatants: ambush(),
		Trials:     rules.Trials{Runs: 200, Seed: "tonight"},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(simulation.Wins["Wren"], simulation.Wins["Troll"])
	// Output: 1 0
}
