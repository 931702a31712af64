package generate

import (
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

// maxWords keeps the example's words likely, however long a run goes on.
const maxWords = 8

// vocabulary holds text seen in accepted requests and in answers. No schema says
// which ids and roll names exist, and one made up at random would never do.
type vocabulary struct {
	bySchema map[*openapi3.Schema][]string
	// names holds what things were called, wherever they were seen.
	names []string
	// uses counts the values seen of each schema.
	uses map[*openapi3.Schema]int
}

func (v *vocabulary) learn(schema *openapi3.Schema, key string, value any) {
	if schema == nil || schema.Type == nil && len(schema.OneOf) == 0 { // the schema says nothing of it
		return
	}
	schema = branch(schema, value)
	v.uses[schema]++
	switch value := value.(type) {
	case Object:
		for _, key := range keys(value) {
			v.learn(member(schema, key), key, value[key])
		}
	case []any:
		for _, item := range value {
			v.learn(schema.Items.Value, key, item)
		}
	case string:
		v.bySchema[schema] = remember(v.bySchema[schema], value)
		if key == "name" || key == "id" || key == "side" {
			v.names = remember(v.names, value)
		}
	}
}

func remember(words []string, word string) []string {
	if len(words) == maxWords || slices.Contains(words, word) {
		return words
	}
	return append(words, word)
}
