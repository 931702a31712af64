// Command fight plays a fight of any game at the terminal, and knows no rules. See ../README.md.
//
//nolint:gosec,noctx,bodyclose // the player names the file and the server, Ctrl-C cancels, and `must` hides the close from the linter
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"text/template"
)

type object = map[string]any

// reply is any answer. What is not typed here is only shown, or sent back.
type reply struct {
	Detail, Steps, Board, Encounter, Seed any
	Turn                                  struct{ Winner string }
	Choices                               []object
	Options                               []struct {
		Label, Allowed, Odds any
		Action               object
		Needs                []string
		Rolls                []struct{ Name, Count, Sides any }
	}
}

var keys, screen = bufio.NewScanner(os.Stdin), template.Must(template.New("").Parse(`{{with .Detail}}{{println .}}{{end}}
{{- range .Steps}}{{println .text}}{{end}}{{range .Board}}{{printf "| %-16s" .name}}
	{{- range .pools}} {{.label}} {{.value}}/{{.max}}{{end}}{{range .conditions}}, {{.label}}{{end}}{{println}}{{end}}
{{- range $n, $_ := .Options}}{{if .Allowed}}{{printf "%3d %-36s" $n .Label}}
	{{- with .Odds}}{{range $outcome, $p := .outcomes}}{{printf " %s %.2f" $outcome $p}}{{end}}
	{{- range .victims}}{{printf ", %.1f damage" .damage_mean}}{{end}}{{end}}{{println}}{{end}}{{end}}
{{- range .Choices}}{{.id}}: {{.label}}{{with .max}}, up to {{.}}{{end}}{{range .options}}, {{.value}}{{end}}{{println}}{{end}}`))

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: fight http://127.0.0.1:8080/v1/GAME sheets.json")
	}
	fight := call("start", object{"combatants": json.RawMessage(must(os.ReadFile(os.Args[2]))), "include": []string{"board"}})
	for fight.Encounter != nil && fight.Turn.Winner == "" {
		menu, rolls, decide := call("options", object{"encounter": fight.Encounter}).Options, object{}, object{}
		n, ok := ask(object{}, "", "Number").(float64)
		if !ok || n < 0 || n >= float64(len(menu)) {
			continue
		}
		for _, name := range menu[int(n)].Needs {
			ask(menu[int(n)].Action, name, name)
		}
		for _, roll := range menu[int(n)].Rolls {
			ask(rolls, roll.Name, fmt.Sprintf("%s, %vd%v (Enter rolls it)", roll.Name, roll.Count, roll.Sides))
		}
		act := object{"encounter": fight.Encounter, "action": menu[int(n)].Action, "rolls": rolls, "seed": fight.Seed, "include": []string{"board", "choices"}}
		got := call("act", act)
		for _, choice := range got.Choices {
			if answer := (object{}); ask(answer, choice["field"], fmt.Sprintf("%s (Enter keeps %v)", choice["id"], choice["chosen"])) != "" {
				decide[fmt.Sprint(choice["id"])] = answer
			}
		}
		if act["decide"] = decide; len(decide) > 0 {
			got = call("act", act) // the same seed gives the same dice
		}
		if got.Encounter != nil { // an error changes nothing
			fight = got
		}
	}
}

// ask reads a line, as JSON if it is any, and keeps it under the key unless it is empty.
func ask(into object, key any, prompt string) (value any) {
	if fmt.Print(prompt, "? "); !keys.Scan() {
		os.Exit(0)
	}
	value = keys.Text()
	if _ = json.Unmarshal(keys.Bytes(), &value); value != "" {
		into[fmt.Sprint(key)] = value
	}
	return value
}

// call posts to a route of the encounter, and shows the answer.
func call(route string, body object) (got reply) {
	response := must(http.Post(os.Args[1]+"/encounter/"+route, "application/json", bytes.NewReader(must(json.Marshal(body)))))
	defer response.Body.Close()
	must(0, json.NewDecoder(response.Body).Decode(&got))
	return must(got, screen.Execute(os.Stdout, got))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
