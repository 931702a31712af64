package spreadsheet_test

import (
	"errors"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee"
	"github.com/referee/referee/api/internal/contract"
	"github.com/referee/referee/api/internal/spreadsheet"
	"github.com/referee/referee/rules"
	"github.com/referee/referee/service"
)

func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

var spec = sync.OnceValue(func() *contract.Contract { return must(contract.Load(referee.OpenAPI())) })

func start(game string) contract.Schema {
	return must(spec().Request("/v1/" + game + "/encounter/start"))
}

var importers = sync.OnceValue(func() map[string]*spreadsheet.Importer {
	all := map[string]*spreadsheet.Importer{}
	for _, game := range service.New(service.Config{}).Games() {
		all[game.Rulebook.ID] = must(spreadsheet.New(game, start(game.Rulebook.ID)))
	}
	return all
})

func template(game string) string {
	return string(must(os.ReadFile("../../web/templates/" + game + ".csv")))
}

// read returns the answer to a spreadsheet that must be accepted, as JSON.
func read(t require.TestingT, game, spreadsheet string) string {
	result, err := importers()[game].Read([]byte(spreadsheet))
	require.NoError(t, err, spreadsheet)
	return string(must(json.Marshal(result, json.Deterministic(true))))
}

func faultsOf(err error) rules.Faults {
	if violations, ok := errors.AsType[*contract.Violations](err); ok {
		return violations.Faults
	}
	faults, _ := errors.AsType[rules.Faults](err)
	return faults
}

func TestCells(t *testing.T) {
	// Each is added to the headings "Name,HP" and the row "A,20".
	for _, c := range []struct{ game, headings, cells, want string }{
		{"envious", "Defence,Dex,Team,Frightened", "3,4,Red,2", `"defense":3,"dexterity":4,"side":"Red","statuses":{"frighten":2}`},
		{"envious", "Int,Intimidate,Persuade,Persuasion", "1,2,3,4", `"intelligence":1,"skills":{"intimidate":2,"persuasion":4},"statuses":{"persuade":3}`},
		{"envious", "Skill: Brawl,skills/ride,Fire (status),Strength (STR)", "1,2,3,4", `"skills":{"brawl":1,"ride":2},"statuses":{"fire":3},"strength":4`},
		{"envious", "Brawl,Ride,Bluff,Wits,Magic,Nature", `+3,−2,4.0,５,"6,00",007`, `"skills":{"brawl":3,"ride":-2,"bluff":4,"magic":6,"nature":7},"wits":5`},
		{"envious", "Speed (m)", `"7,5"`, `"speed":7.5`},
		{"faded", "Defense", "1.2E+03", `"defense":1200`},
		{"envious", "Speed", "7.5 M", `"speed":7.5`},
		{"envious", "Prone,Unseen", "x,TRUE", `"prone":true,"unseen":true`},
		{"envious", "Prone,Unseen,Weak,Side,Weapon,Cover,Dex", "No,-,none,—,n/a,None,", `"cover":"none"`},
		{"envious", "Kind,At 0 Health", "Monster,RAGE", `"kind":"npc","at_zero":"rage"`},
		{"envious", "Resists,Weak to", `fire/cold and acid,"water; air"`, `"strong":["fire","cold","acid"],"weak":["water","air"]`},
		{"envious", "Gear,Item 2", "\"rope (10 m, silk), 1,000 coins\nsalt and pepper\",map", `"inventory":["rope (10 m, silk)","1,000 coins","salt and pepper","map"]`},
		{"envious", "Skills,Statuses", `"Brawl +3, stealth: 2, Ride (1)",fear 4`, `"skills":{"brawl":3,"stealth":2,"ride":1},"statuses":{"frighten":4}`},
		{"envious", "Specialities,Speciality: Locks/traps,Meta: owner", "Deep diving 2,3,Kim", `"specialities":{"Deep diving":2,"Locks/traps":3},"meta":{"owner":"Kim"}`},
		{"envious", "X,Y,Size", "3,-4,1.5", `"position":{"x":3,"y":-4,"size":1.5}`},
		{"envious", "Position", `"(3, 4.5)"`, `"position":{"x":3,"y":4.5}`},
		{"envious", "Effects", `"[{""name"":""wet"",""defense"":-1,""rounds"":2}]"`, `"effects":[{"name":"wet","defense":-1,"rounds":2}]`},
		{"envious", "Weapon", "RANGED", `"techniques":[{"name":"Ranged","action":{"type":"attack","weapon":"ranged"}}]`},
		{"envious", "Weapon 1,Weapon 2,Attack spell", `"Flail (close), spear",Rock: thrown small,Ray (cold)`, `"techniques":[
			{"name":"Flail","action":{"type":"attack","weapon":"close"}},{"name":"Spear","action":{"type":"attack","weapon":"long"}},
			{"name":"Rock","action":{"type":"attack","weapon":"thrown_small"}},{"name":"Ray","action":{"type":"cast","status":"cold","harm":true}}]`},
		{"faded", "Weapon,Hakuda,Kido,Kidou Power", "8,0,30,20", `"skills":{"weapon":8,"hakuda":0,"kidou":30},"kidou_power":20`},
		{"faded", "Reiatsu,Defense,Kidou power", `"1,000,000",12 000,"1.500,00"`, `"max_reiatsu":1000000,"defense":12000,"kidou_power":1500`},
		{"faded", "Melee weapon,Kidou attack", "4,Spark (20)", `"techniques":[
			{"name":"Melee weapon","action":{"type":"attack","kind":"melee_weapon","weapon_dice":4}},{"name":"Spark","action":{"type":"power","reiatsu":20}}]`},
	} {
		t.Run(c.headings, func(t *testing.T) {
			pool := map[string]string{"envious": "max_health", "faded": "max_hits"}[c.game]
			assert.JSONEq(t, `{"sheets":[{"name":"A","`+pool+`":20,`+c.want+`}],"ignored":[]}`, read(t, c.game, "Name,HP,"+c.headings+"\nA,20,"+c.cells))
		})
	}
}

func TestPools(t *testing.T) {
	const full, hurt = `"max_hits":20`, `"max_hits":20,"hits":12`
	for spreadsheet, want := range map[string]string{
		"Hits\nA,20": full, "max_hits\nA,20": full, "Current HP\nA,20": full, "HP,Max HP\nA,,20": full, "HP,Max HP\nA,20,": full,
		"HP\nA,12/20": hurt, "Max HP\nA,12 / 20": hurt, "HP\nA,12 of 20": hurt, "HP,Max HP\nA,12/20,20": hurt,
		"HP,Max HP\nA,12,20": hurt, "HP (max),Hits\nA,20,12": hurt, "HP,HP left\nA,20,12": hurt, "Current Health,Total HP\nA,12,20": hurt,
		"HP,Max HP\nA,0,20": `"max_hits":20,"hits":0`,
	} {
		assert.JSONEq(t, `{"sheets":[{"name":"A",`+want+`}],"ignored":[]}`, read(t, "faded", "Name,"+spreadsheet), spreadsheet)
	}
}

func TestCopiesAreNumberedAndShareASide(t *testing.T) {
	assert.JSONEq(t, `{"ignored":[],"sheets":[
		{"name":"Rat 1","side":"Rat","max_hits":2},{"name":"Rat 2","side":"Rat","max_hits":2},
		{"name":"Wolf 1","id":"w 1","side":"Pack","max_hits":9},{"name":"Wolf 2","id":"w 2","side":"Pack","max_hits":9},
		{"name":"Wolf","id":"chief","max_hits":30}]}`,
		read(t, "faded", "Name,ID,Side,Qty,HP\nRat,,,2,2\nWolf,w,Pack,2,9\nWolf,chief,-,1,30\n"))
}

func TestHeadingsThatMeanNothingAreListed(t *testing.T) {
	assert.JSONEq(t, `{"sheets":[{"name":"A","max_health":9,"speed":6}],"ignored":["#","Notes","Size","Role","Dex mod","Speed (ft)","XP"]}`,
		read(t, "envious", "#,Name,Notes,HP,Size,Role,Dex mod,Speed,Speed (ft),Notes,XP,Per\n1,A,#REF!,9,Large,Tank,+1,6,20,more,,\n,,a remark\n"))
}

func TestEveryFieldHasAHeading(t *testing.T) {
	for game := range importers() {
		sheet, _ := start(game).List("combatants")
		for name, field := range sheet.Definition().Properties {
			headings := []string{name}
			if name == "orders" { // which, like "Target", may head a GM's own notes
				headings = nil
			} else if !field.Value.Type.Is("object") {
				headings = append(headings, field.Value.Title)
			}
			for member := range field.Value.Properties {
				if headings = append(headings, name+"/"+member); len(field.Value.Required) == 0 && name != "orders" {
					headings = append(headings, member)
				}
			}
			for _, heading := range headings {
				cell := map[bool]string{false: "1", true: "[]"}[name == "cues" || name == "effects"] // which count only if they read
				result, err := importers()[game].Read([]byte("Name,HP," + heading + "\nA,9," + cell))
				if err != nil { // 1 suits only some fields
					assert.NotContains(t, err.Error(), "could mean", heading)
				} else {
					assert.Empty(t, result.Ignored, heading)
				}
			}
		}
	}
}

func TestOrdersNeedTheirFullHeading(t *testing.T) {
	result, err := importers()["envious"].Read([]byte("Name,HP,Orders,Target,Hide,Orders: keep away,orders/lie_low,Orders: guard under\nA,9,Guard the door,The king,yes,15,yes,30 %"))
	require.NoError(t, err)
	assert.Equal(t, []string{"Orders", "Target", "Hide"}, result.Ignored)
	assert.JSONEq(t, `[{"name": "A", "max_health": 9, "orders": {"keep_away": 15, "lie_low": true, "guard_under": 0.3}}]`, string(must(json.Marshal(result.Sheets))))
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ game, spreadsheet, pointer, says string }{
		{"envious", "Name,HP,Dex\nA,9,high", "/C2", `row 2, column C ("Dex") must be a number, not "high"`},
		{"envious", "Title\n\n\nName,HP,Notes\nA,9,\"two\nlines\"\n\nB,?", "/B7", `row 7, column B ("HP")`},
		{"envious", "sep=;\nName;HP\nA;?", "/B2", "row 2, column B"},
		{"envious", "Name,A,B\nHP,9,9\nDex,3,30", "/C3", `row 3, column C ("Dex") must be from 0 to 20, not 30`},
		{"envious", "Name,HP" + strings.Repeat(",", 26) + "Dex\nA,9" + strings.Repeat(",", 26) + "?", "/AB2", "column AB"},
		{"envious", "Name,HP,Dex\nA,9,-", "/C2", "write 0 if you mean that"},
		{"envious", "Name,HP,Dex\nA,9,2.5", "/C2", "whole number"},
		{"envious", "Name,HP,Dex\nA,9,3²", "/C2", "must be a number"},
		{"envious", "Name,HP,Dex\nA,9,NaN", "/C2", "must be a number"},
		{"envious", "Name,HP,Dex\nA,9,14 (+2)", "/C2", "must be a number"},
		{"envious", "Name,HP\nA,2d6", "/B2", "must be a number"},
		{"envious", "Name,HP\nA,1.200", "/B2", "could be 1200 or 1.2"},
		{"envious", "Name,HP\nA,20-Dec", "/B2", "made a date"},
		{"envious", "Name,HP\nA,12/20/2025", "/B2", "made a date"},
		{"envious", "Name,HP\nA,=C2*3", "/B2", "values of formulas"},
		{"envious", "Name,HP\n#REF!,9", "/A2", "error of a formula"},
		{"envious", "Name,HP\nA,20/12", "/B2", "more than"},
		{"envious", "Name,HP,Max HP\nA,12/20,25", "/C2", "row 2, column B gives 20"},
		{"envious", "Name,HP,Speed\nA,9,30 ft", "/C2", "Its unit is m"},
		{"envious", "Name,HP,Speed (ft)\nA,9,30", "/C1", `"ft" may change what it means`},
		{"envious", "Name,HP,Prone\nA,9,maybe", "/C2", "yes or no"},
		{"envious", "Name,HP,Kind\nA,9,undead", "/C2", "`player`, `npc`, `object`"},
		{"envious", "Name,HP,Weapon\nA,9,Moonfang", "/C2", `write it as "Longbow (ranged)"`},
		{"envious", "Name,HP,Weapon\nA,9,\"bow, Bow\"", "/C2", "Bow"},
		{"faded", "Name,HP,Melee\nA,9,Katana", "/C2", `write it as "Katana (4)"`},
		{"faded", "Name,HP,Melee\nA,9,Katana (4000)", "/C2", "not 4000"},
		{"envious", "Name,HP,Skills\nA,9,Brawll 2", "/C2", "Did you mean `brawl`"},
		{"envious", "Name,HP,Skills\nA,9,Brawl", "/C2", "without its value"},
		{"envious", "Name,HP,Effects\nA,9,poisoned", "/C2", "JSON list"},
		{"envious", "Name,HP,Position\nA,9,front", "/C2", "must be x, y"},
		{"envious", "Name,HP,X,Y\nA,9,3,", "/D2", "is empty"},
		{"envious", "Name,HP,Strong,Weak\nA,9,fire,\"cold, Fire\"", "/D2", "`strong` too"},
		{"envious", "Name,HP,State,Count\nA,9,dead,3", "/C2", "cannot be `dead` with 9 Health"},
		{"envious", "Name,HP,Per\nA,9,2", "/C1", `could mean "Skills performance" or "Skills persuasion" or "Statuses persuade"`},
		{"faded", "Name,HP,Power\nA,9,2", "/C1", `could mean "Kidou power" or "Skills kidou"`},
		{"envious", "Name,HP,Dex,dexterity\nA,9,1,1", "/D1", `means the same as "Dex" in column C`},
		{"envious", "Name,HP,Health\nA,9,9", "/C1", `means the same as "HP"`},
		{"envious", "Name,Life\nA,9", "", `no heading for "Max Health" in row 1, where its headings are: add one, or rename one of those that mean nothing to the game: "Life"`},
		{"envious", "Who,HP\nA,9", "", `no heading for "Name"`},
		{"envious", ",Who,HP\n0,A,9", "", `no heading for "Name"`},
		{"envious", "Name,HP,Dex\nA,,3", "/B1", "nothing under it"},
		{"envious", "Name,HP,Dex\nA,9,3\nB,,3", "/B3", "is empty"},
		{"envious", "Name,HP\nA,9\n,9", "/A3", "is empty"},
		{"envious", "Name,HP\nA,9\nMonsters,\nB,9", "/A3", "section's title"},
		{"envious", "Name,HP\nA,9\nB,9\nTOTAL:,18", "/A4", "row of sums"},
		{"envious", "Name,HP\nA,9\nB,9\nA,8", "/A4", `gives "A", as row 2 does`},
		{"envious", "Name,HP,Count\nRat 2,9,\nRat,8,3", "/A3", `gives "Rat 2", as row 2 does`},
		{"envious", "Name,HP,Count\nA,9,0", "/C2", "from 1 to 200, not 0"},
		{"envious", "Name,HP,Count\n" + strings.Repeat("x", 98) + ",9,10", "/A2", "not 101"},
		{"envious", "Name,HP,Weak\nA,9,fire,cold", "/D2", "under no heading"},
		{"envious", "A,9,3\nName,HP,Dex\nB,9,3", "/A1", "before the headings"},
		{"envious", "Name,HP,Dex\nA,9,3\n\nName,Dex,HP\nB,3,9", "/A4", "second set of headings"},
		{"envious", "Name,HP\nHP,9", "", "either way"},
		{"envious", "Name,HP,Notes\nA,9,\"open\nB,9,\n", "", "quote in row 2"},
		{"envious", "Name,HP,Notes\nA \"x\" B,9,\"open\nB,9,\n", "", "quote in row 2"},
		{"envious", "Name,HP\n", "", "no character"},
		{"envious", "Name,HP,DexA,9,3B,9,3", "", "--data-binary"},
		{"envious", "Name  HP\nA  9\n", "", "commas, semicolons or tabs"},
		{"envious", "sep=;\n", "", "no headings"},
		{"envious", " \n", "", "is empty"},
		{"envious", `{"name": "A", "max_health": 9}`, "", "is JSON"},
		{"envious", "PK\x03\x04\x14\x00", "", "is a workbook"},
		{"envious", "Name,HP\nZo\xeb,9", "", "CSV UTF-8"},
		{"envious", "\xef\xbb\xbfName,HP\nZo\xeb,9", "", "CSV UTF-8"},
		{"envious", "N\x00a\x00m\x00e\x00", "", "byte-order mark"},
		{"envious", "Name,HP\nA,9" + strings.Repeat(",", 250_000), "", "more than 250000 cells"},
		{"envious", "Name,HP" + strings.Repeat(",note", 499) + "\nA,9", "", "501 headings"},
		{"envious", "Name,HP" + strings.Repeat("\nA,9", 1001), "", "1001 rows"},
		{"envious", "Name,HP,Weapon\nA,9," + strings.Repeat("bow|", 2000), "/C2", "past 1000 values"},
		{"envious", "Name,HP,Count\nA,1,200\nB,1,200\nC,1,200\nD,1,200\nE,1,200\nF,1,1", "", "1000 sheets, or of 2 MiB of them, at row 7"},
		{"envious", "Name,HP,Count,Gear\nA,1,200," + strings.Repeat(strings.Repeat("x", 99)+"|", 200), "", "2 MiB of them, at row 2"},
	} {
		t.Run(c.says, func(t *testing.T) {
			_, err := importers()[c.game].Read([]byte(c.spreadsheet))
			faults := faultsOf(err)
			require.Len(t, faults, 1, "%v", err)
			assert.Equal(t, c.pointer, faults[0].Pointer)
			assert.Contains(t, faults[0].Detail, c.says)
		})
	}
}

func TestEveryBadCellIsCounted(t *testing.T) {
	_, err := importers()["faded"].Read([]byte("Name,HP,Mental\n" + strings.Repeat("A,?,-1\n", 40)))
	violations, _ := errors.AsType[*contract.Violations](err)
	require.NotNil(t, violations)
	assert.Equal(t, 80, violations.Count)
	assert.Len(t, violations.Faults, contract.MaxListed)
}

func TestAFaultPastTheFirstFightOfSheetsKeepsItsRow(t *testing.T) {
	_, err := importers()["faded"].Read([]byte("Name,HP,Count,State\nA,9,200,\nB,9,,\nC,9,,dead"))
	require.Len(t, faultsOf(err), 1)
	assert.Equal(t, "/D4", faultsOf(err)[0].Pointer)
}

// FuzzRead holds that any spreadsheet gives sheets that fit the schema, or faults.
func FuzzRead(f *testing.F) {
	for game := range importers() {
		f.Add(template(game))
	}
	f.Add("sep=;\n;A;B\nHP;1/2;3\nSkills;brawl 2;\nPosition;\"1,2\";\nMeta: a;b;\nEffects;[];\n")
	f.Fuzz(func(t *testing.T, spreadsheet string) {
		for game, importer := range importers() {
			result, err := importer.Read([]byte(spreadsheet))
			if err != nil {
				require.NotEmpty(t, faultsOf(err), "%v", err)
				continue
			}
			schema, _ := start(game).List("combatants")
			for _, sheet := range result.Sheets {
				var value any
				require.NoError(t, json.Unmarshal(must(json.Marshal(sheet)), &value))
				require.Nil(t, schema.Check(value))
			}
		}
	})
}
