package main

import (
	"fmt"
	"maps"
	"strings"

	"github.com/go-json-experiment/json"
)

// object is a JSON object that is being put together.
type object = map[string]any

const maxBody = 1 << 20

func encode(value any) []byte {
	text, _ := json.Marshal(value, json.Deterministic(true)) // it is given only what JSON has
	return text
}

// with returns a copy of an object in which one member is set.
func with(old object, key string, value any) object {
	changed := make(object, len(old)+1)
	maps.Copy(changed, old)
	changed[key] = value
	return changed
}

// long returns a distinct text of some length in characters, nearly all of four bytes.
func long(length, n int) string {
	number := fmt.Sprint(n)
	return strings.Repeat("🎲", max(length-len(number), 0)) + number
}

func listOf[T any](n int, entry func(i int) T) []T {
	list := make([]T, n)
	for i := range list {
		list[i] = entry(i)
	}
	return list
}
