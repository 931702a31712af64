package spectest

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/valid"
)

// probe is a JSON value at the edge of a range, on one side of it or the other.
type probe struct {
	value  any
	within bool
}

// bounded checks that a field's "schema" tag takes and refuses what its schema does.
func (c checker) bounded(at string, schema *openapi3.Schema, field reflect.StructField) {
	tag := field.Tag.Get("schema")
	alone := reflect.StructOf([]reflect.StructField{{Name: "V", Type: field.Type, Tag: reflect.StructTag(`json:"v" schema:"` + tag + `"`)}})
	nested := schema.Items != nil && schema.Items.Value.Type.Is(openapi3.TypeObject)
	if nested {
		assert.Contains(c.t, tag, "dive", "%s must have its entries checked", at)
	}
	edges := probes(schema)
	if len(schema.Properties) > 0 && field.Type.Kind() == reflect.Map {
		edges = scoreProbes(schema)
	}
	for _, p := range edges {
		text, err := json.Marshal(map[string]any{"v": p.value})
		require.NoError(c.t, err)
		holder := reflect.New(alone)
		require.NoError(c.t, json.Unmarshal(text, holder.Interface()), at)
		if !p.within && holder.Elem().IsZero() {
			continue // which is how Go leaves a field out
		}
		refused := slices.ContainsFunc(valid.Schema(holder.Interface()), func(f rules.Fault) bool { return !nested || f.Pointer == "/v" })
		assert.Equal(c.t, !p.within, refused, "%s, whose tag is %q, must refuse %.80s only if the spec does", at, tag, text)
	}
}

func probes(schema *openapi3.Schema) []probe {
	switch {
	case schema.Type.Is(openapi3.TypeString):
		return textProbes(schema)
	case schema.Type.Is(openapi3.TypeArray):
		return listProbes(schema)
	case schema.AdditionalProperties.Schema != nil:
		return mapProbes(schema)
	case schema.Min != nil && schema.Max != nil:
		return []probe{{*schema.Min, true}, {*schema.Max, true}, {*schema.Min - 1, false}, {*schema.Max + 1, false}}
	}
	return nil
}

func textProbes(schema *openapi3.Schema) (found []probe) {
	if schema.MaxLength != nil {
		longest := strings.Repeat("é", count(*schema.MaxLength))
		return []probe{{longest, true}, {longest + "e", false}}
	}
	for _, value := range schema.Enum {
		found = append(found, probe{value, true})
	}
	return append(found, probe{"no such value", false})
}

func listProbes(schema *openapi3.Schema) (found []probe) {
	var item any = struct{}{}
	for _, p := range probes(schema.Items.Value) {
		if found = append(found, probe{[]any{p.value}, p.within}); p.within {
			item = p.value
		}
	}
	if !schema.UniqueItems {
		found = append(found, probe{slices.Repeat([]any{item}, count(*schema.MaxItems)), true})
	}
	return append(found, probe{slices.Repeat([]any{item}, count(*schema.MaxItems)+1), false})
}

func mapProbes(schema *openapi3.Schema) (found []probe) {
	values := probes(schema.AdditionalProperties.Schema.Value)
	if len(values) == 0 {
		return nil
	}
	for _, p := range values {
		found = append(found, probe{map[string]any{"key": p.value}, p.within})
	}
	longest, _ := schema.Extensions["x-key-max-length"].(float64)
	for _, past := range []int{0, 1} {
		crowded := map[string]any{}
		for i := range count(*schema.MaxProps) + past {
			crowded[strconv.Itoa(i)] = values[0].value
		}
		found = append(found, probe{crowded, past == 0}, probe{map[string]any{strings.Repeat("é", int(longest)+past): values[0].value}, past == 0})
	}
	return found
}

// scoreProbes is for an object that Go holds as a map, such as a sheet's skills.
func scoreProbes(schema *openapi3.Schema) []probe {
	found := []probe{{map[string]any{"no such key": 0}, false}}
	for name, property := range schema.Properties {
		for _, p := range probes(property.Value) {
			found = append(found, probe{map[string]any{name: p.value}, p.within})
		}
	}
	return found
}

// count returns a limit on a length as an int.
func count(limit uint64) int { return int(min(limit, 1<<20)) }
