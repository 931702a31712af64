// Command stamp rewrites the repeated parts of openapi.yaml from the games'
// tables of actions, and from what the file's own x-stamp says of each action.
//
// Usage:
//
//	stamp openapi.yaml
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/referee/referee/rules/internal/row"
	_ "github.com/referee/referee/service" //nolint:depguard // its catalogue imports every game, and a game then gives its rows
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: stamp openapi.yaml")
	}
	if err := rewrite(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func rewrite(path string) error {
	spec, err := os.ReadFile(path) //nolint:gosec // whoever runs the command names the file
	if err != nil {
		return err
	}
	stamped, err := stamp(string(spec), row.Of)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, []byte(stamped), 0o600) //nolint:gosec // the same file
}
