package rules_test

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/envious"
	"github.com/referee/referee/rules/faded"
)

// exported has a value of each exported struct that holds data, by folder. A generic one is met through a game's alias.
var exported = map[string][]any{
	".": {
		rules.Standing{}, rules.Pool{}, rules.Condition{}, rules.Position{}, rules.Public{}, rules.PublicTurn{}, rules.PublicActor{},
		rules.Refusal{}, rules.Fault{}, rules.Blow{}, rules.Change{}, rules.Choice{}, rules.Alternative{}, rules.Value{},
		rules.Odds{}, rules.Victim{}, rules.Distribution{}, rules.Chance{}, rules.Options{}, rules.Option{}, rules.Prospect{},
		rules.Effect{}, rules.EachRound{}, rules.Cue{}, rules.When{}, rules.Order{}, rules.Technique{}, rules.ScriptEntry{}, rules.Vary{}, rules.Copies{}, rules.Account{},
		rules.Orders{}, rules.Shrewdness{}, rules.Warning{},
		rules.Rulebook{}, rules.Rule{}, rules.Ruling{}, rules.Table{}, rules.Action{}, rules.Modifier{},
		rules.Trials{}, rules.Simulation{}, rules.Fate{}, rules.Balance{}, rules.Point{}, rules.Entrant{}, rules.Ending{}, rules.Showing{},
		rules.Step{}, rules.Term{}, rules.Turn{}, rules.Actor{}, rules.Prepared{},
		rules.Question{}, rules.PendingAction{}, rules.Attempt{}, rules.Sender{},
		rules.Commands{}, rules.CommandForm{}, rules.CommandAction{}, rules.AnswerWords{},
		faded.Scene{}, faded.Result{}, faded.Encounter{}, faded.Report{}, faded.Setup{}, faded.OptionsRequest{}, faded.PlayRequest{},
		faded.Replay{}, faded.BalanceRequest{}, rules.Played[faded.Sheet, faded.Rulings, faded.Details]{},
		envious.Scene{}, envious.Result{}, envious.Encounter{}, envious.Report{}, envious.Setup{}, envious.OptionsRequest{}, envious.PlayRequest{},
		envious.Replay{}, envious.BalanceRequest{},
	},
	"dice": {dice.Pool{}, dice.Roll{}, dice.Cup{}, dice.Thrown{}},
	"faded": {
		faded.Sheet{}, faded.Rulings{}, faded.Details{}, faded.Grappling{}, faded.Orders{}, faded.Abort{}, faded.Strike{},
		faded.Attack{}, faded.Power{}, faded.Gather{}, faded.Release{}, faded.Grab{}, faded.BreakFree{}, faded.Grapple{}, faded.Damage{},
		faded.Knockback{}, faded.Collision{}, faded.Recover{}, faded.Check{}, faded.TurnOrder{}, faded.Move{}, faded.Defend{},
		faded.Rest{}, faded.Heal{}, faded.Pass{}, faded.Other{}, faded.Use{}, faded.Restore{}, faded.Answer{},
		faded.AddEffect{}, faded.EndEffect{},
	},
	"envious": {
		envious.Sheet{}, envious.Rulings{}, envious.Details{}, envious.Grappling{}, envious.Orders{}, envious.Effect{}, envious.Modification{}, envious.Point{},
		envious.Attack{}, envious.Grab{}, envious.BreakFree{}, envious.Hide{}, envious.Distract{}, envious.Guard{}, envious.Stabilise{},
		envious.Cast{}, envious.Modify{}, envious.Damage{}, envious.Fall{}, envious.HoldBreath{}, envious.Check{}, envious.TurnOrder{},
		envious.Move{}, envious.GetItem{}, envious.Prepare{}, envious.EndTurn{}, envious.Trigger{}, envious.LetGo{},
		envious.AddEffect{}, envious.EndEffect{}, envious.Use{}, envious.Restore{}, envious.Answer{}, envious.Other{},
	},
}

// exportedStructs lists the names of those that a folder's source declares.
func exportedStructs(t *testing.T, folder string) (names []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	require.NoError(t, err)
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			if declared, ok := node.(*ast.TypeSpec); ok && declared.Name.IsExported() && declared.Name.Name != "Game" { // which holds functions
				if _, ok := declared.Type.(*ast.StructType); ok {
					names = append(names, declared.Name.Name)
				}
			}
		}
	}
	return names
}

// fill gives every field that a caller can see a value that is not its zero.
func fill(value reflect.Value, depth int) {
	switch at := value.Addr().Interface().(type) {
	case *jsontext.Value, *json.RawMessage:
		value.SetBytes([]byte(`{"weapon_dice":10}`))
		return
	case *dice.Thrown: // it is one or the other, as is a Value
		at.Faces = []int{3, 4}
		return
	case *rules.Value:
		at.Number = 2.5
		return
	}
	switch value.Kind() {
	case reflect.Struct:
		for field, inner := range value.Fields() {
			// A place on a clock points at its sheet only inside the engine, and an Account may hold others without end.
			if field.IsExported() && (field.Name != "Sheet" || field.Tag.Get("json") != "-") && (field.Name != "Actions" || depth == 0) {
				fill(inner, depth+1)
			}
		}
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		fill(value.Elem(), depth)
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		fill(value.Index(0), depth)
	case reflect.Map:
		key, entry := reflect.New(value.Type().Key()).Elem(), reflect.New(value.Type().Elem()).Elem()
		fill(key, depth)
		fill(entry, depth)
		value.Set(reflect.MakeMap(value.Type()))
		value.SetMapIndex(key, entry)
	case reflect.String:
		value.SetString("text")
	case reflect.Bool:
		value.SetBool(true)
	default:
		value.Set(reflect.ValueOf(7).Convert(value.Type()))
	}
}

func TestEveryExportedTypeGoesThroughEncodingJSONAndBackWhole(t *testing.T) {
	for folder, values := range exported {
		var tried []string
		for _, value := range values {
			kind := reflect.TypeOf(value)
			name, _, _ := strings.Cut(kind.Name(), "[")
			tried = append(tried, name)

			whole, back := reflect.New(kind).Elem(), reflect.New(kind)
			fill(whole, 0)
			text, err := json.Marshal(whole.Interface())
			require.NoError(t, err, name)
			require.NoError(t, json.Unmarshal(text, back.Interface()), name)
			assert.Equal(t, whole.Interface(), back.Elem().Interface(), name)
		}
		assert.Subset(t, tried, exportedStructs(t, folder), "each struct of %s must be tried", folder)
	}
}

const katana = `{"name": "Aoi", "max_hits": 9, "physical": 1,
	"techniques": [{"name": "Katana", "action": {"type": "attack", "kind": "melee_weapon", "weapon_dice": 9}}]}`

func TestASheetReadWithEncodingJSONKeepsItsTechniques(t *testing.T) {
	nested := strings.NewReplacer(`"kind"`, `"Params": {"kind"`, `9}}`, `9}}}`).Replace(katana)
	for form, text := range map[string]string{"as the service has it": katana, "as encoding/json wrote it in release 2": nested} {
		var aoi faded.Sheet
		require.NoError(t, json.Unmarshal([]byte(text), &aoi), form)
		odds, err := faded.Odds(faded.Use{Technique: "Katana"}, faded.Scene{Actor: &aoi, Target: &faded.Sheet{Name: "Ren", MaxHits: 99}})
		require.NoError(t, err, form)
		assert.Contains(t, odds.Rolls, dice.Pool{Name: "damage", Count: 1 + 9, Sides: 6}, form)

		written, err := json.Marshal(aoi)
		require.NoError(t, err)
		assert.JSONEq(t, katana, string(written), form)
	}
}

func TestAnOrderReadWithEncodingJSONLosesNothing(t *testing.T) {
	order := rules.Order{Actor: "Aoi"}
	for _, text := range []string{`{"type": "attack", "weapon_dice": 9}`, `null`} {
		require.NoError(t, json.Unmarshal([]byte(text), &order))
		assert.Equal(t, rules.Order{Type: "attack", Actor: "Aoi", Params: jsontext.Value(`{"weapon_dice":9}`)}, order, text)
	}
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"type": "attack", "weapon_dice": 9, "params": {}}`), &order), "not also under `Params`")
}

func TestAStructThatEmbedsAResultKeepsItsOwnFields(t *testing.T) {
	type entry struct {
		Room string
		envious.Report
	}
	var kept, back entry
	kept.Room, kept.Details.CV = "cellar", new(9)
	text, err := json.Marshal(kept)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &back))
	assert.Equal(t, kept, back)
}

func TestAnEncounterThatWasReturnedEqualsItsJSON(t *testing.T) {
	fight, err := envious.Start([]envious.Sheet{{Name: "Mara", MaxHealth: 9, Dexterity: 1}, {Name: "Bram", MaxHealth: 9}}, envious.Rulings{}, dice.Cup{})
	require.NoError(t, err)
	wait := envious.Prepare{Trigger: "he moves", Action: envious.Do(envious.Attack{Weapon: envious.Long})}
	for _, order := range []rules.Order{envious.Do(wait).By("Mara"), envious.Do(envious.EndTurn{}).By("Mara")} {
		fight, err = envious.Act(fight.Encounter, order, dice.Cup{})
		require.NoError(t, err)
	}
	text, err := json.Marshal(fight.Encounter)
	require.NoError(t, err)
	var back envious.Encounter
	require.NoError(t, json.Unmarshal(text, &back))
	assert.Equal(t, fight.Encounter, back)
}
