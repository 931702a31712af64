package main

import (
	"cmp"
	"maps"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

// least makes a value with only what its schema requires, and one entry in each list.
func (g *grower) least(schema *openapi3.Schema, known map[*openapi3.Schema]string) any {
	switch {
	case len(schema.Enum) > 0:
		return schema.Enum[0]
	case len(schema.OneOf) > 0:
		return g.least(schema.OneOf[0].Value, known)
	case schema.Items != nil:
		return []any{g.least(schema.Items.Value, known)}
	case entrySchema(schema) != nil:
		return object{"1": g.least(entrySchema(schema), known)}
	case schema.Type.Is(openapi3.TypeObject):
		value := object{}
		for _, key := range schema.Required {
			value[key] = g.least(schema.Properties[key].Value, known)
		}
		return value
	case schema.Type.Is(openapi3.TypeString):
		return cmp.Or(known[schema], g.text(schema))
	case schema.Type.Is(openapi3.TypeBoolean):
		return true
	}
	return 1.0
}

// learn notes the texts of an answer.
func (g *grower) learn(schema *openapi3.Schema, value any) {
	switch value := value.(type) {
	case string:
		g.known[schema] = value
	case []any:
		for _, entry := range value {
			if schema.Items != nil {
				g.learn(schema.Items.Value, entry)
			}
		}
	case object:
		for _, key := range slices.Sorted(maps.Keys(schema.Properties)) {
			g.learn(schema.Properties[key].Value, value[key])
		}
	}
}

// text returns one that is as long as the schema allows, and unlike any before it.
func (g *grower) text(schema *openapi3.Schema) string {
	g.texts++
	return long(limit(schema), g.texts)
}

// lengthened fills a list or map with entries like its last.
func (g *grower) lengthened(schema *openapi3.Schema, old any, length int) any {
	entry := entrySchema(schema)
	if entries, ok := old.(object); ok {
		entries, model := maps.Clone(entries), found(old, []string{"*"})
		for len(entries) < length && model != nil {
			entries[g.text(openapi3.NewStringSchema())] = model
		}
		return entries
	}
	if len(entry.Enum) > 0 {
		return entry.Enum[:min(length, len(entry.Enum))]
	}
	list, _ := old.([]any)
	for list = slices.Clip(list); len(list) > 0 && len(list) < length; {
		list = append(list, g.another(entry, list[len(list)-1]))
	}
	return list
}

// another returns an entry like the model, under a name of its own.
func (g *grower) another(schema *openapi3.Schema, model any) any {
	switch model := model.(type) {
	case string:
		return g.text(schema)
	case object:
		for _, key := range []string{"id", "name"} {
			if field := schema.Properties[key]; field != nil && model[key] != nil {
				model = with(model, key, g.text(field.Value))
			}
		}
		return model
	}
	return model
}
