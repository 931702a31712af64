package faded_test

import (
	"context"
	"fmt"
	"log"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/faded"
)

// duellists returns Aoi, whose sword rolls 12d6, and a slower Hollow.
func duellists() []faded.Sheet {
	sword := rules.Technique{Name: "Sword", Action: faded.Do(faded.Attack{Kind: faded.MeleeWeapon, WeaponDice: 2})}
	return []faded.Sheet{
		{Name: "Hollow", MaxHits: 90, Defense: 12, Skills: map[faded.Skill]int{faded.Evasion: 25}},
		{Name: "Aoi", MaxHits: 120, Physical: 4, Skills: map[faded.Skill]int{faded.Zanjutsu: 30, faded.Weapon: 6, faded.Hohou: 5}, Techniques: []rules.Technique{sword}},
	}
}

func ExampleStart() {
	fight, err := faded.Start(duellists(), faded.Rulings{}, dice.Cup{Seed: "tonight"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fight.Turn.Actors[0].ID, "is up")
	// Output: Aoi is up
}

// The Hollow gives up its action to dodge, which is not enough: 70 + 30 against 50 + 25 + 15.
func ExampleAct() {
	fight, err := faded.Start(duellists(), faded.Rulings{}, dice.Cup{Seed: "tonight"})
	if err != nil {
		log.Fatal(err)
	}
	strike := faded.Do(faded.Use{Technique: "Sword"}).By("Aoi").At("Hollow")
	thrown := map[string]dice.Thrown{"attack": {Sum: 70}, "defense": {Sum: 50}, "damage": {Sum: 42}}
	fight, err = faded.Act(fight.Encounter, faded.Abort{By: "Hollow", Maneuver: faded.Dodge}.Meets(strike), dice.Cup{Seed: "tonight", Rolls: thrown})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fight.Summary)
	fmt.Println(fight.Encounter.Combatants[0])
	// Output:
	// Sword: Aoi hits Hollow for 30 damage.
	// Hollow: 60/90 Hits, dodge stance
}

// The Hollow rolls no damage dice, so it cannot win.
func ExampleSimulate() {
	simulation, err := faded.Simulate(context.Background(), faded.Setup{
		Combatants: duellists(),
		Trials:     rules.Trials{Runs: 200, Seed: "tonight"},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(simulation.Wins["Aoi"], simulation.Wins["Hollow"])
	// Output: 1 0
}
