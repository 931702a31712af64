package main

import (
	"embed"
	"fmt"
	"regexp"
	"strings"
	"text/template"

	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/row"
)

//go:embed templates
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"description": description,
	"events":      func() []event.Info { return event.All[:] },
	"example":     example,
	"list":        list,
	"lower":       strings.ToLower,
	"ref":         ref,
}).ParseFS(files, "templates/*"))

// part matches a stamped part: its first line, its name, and its last line.
var part = regexp.MustCompile(`(?ms)(^ *# BEGIN stamped (\w+)[^\n]*\n).*?(^ *# END stamped)`)

// stamp returns a specification with each stamped part written afresh by the
// template of its name. What those parts held before is never read.
func stamp(spec string, table func(game string) []row.Entry) (string, error) {
	games, err := readGames(part.ReplaceAllString(spec, "$1$3"), table)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	kept := 0
	for _, at := range part.FindAllStringSubmatchIndex(spec, -1) {
		name, begin, end := spec[at[4]:at[5]], at[3], at[6]
		out.WriteString(spec[kept:begin])
		if err := templates.ExecuteTemplate(&out, name+".tmpl", games); err != nil {
			return "", fmt.Errorf("stamping %s: %w", name, err)
		}
		kept = end
	}
	return out.String() + spec[kept:], nil
}
