package contract

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/referee/referee/api/internal/suggest"
)

// unknownField says what a member that schema does not have was likely meant to
// be: a field of some other part of the request, whose schema is root, or a misspelt one.
func unknownField(root, schema *openapi3.Schema, key string, value any) string {
	lead := fmt.Sprintf("`%s` is not a field here", suggest.Clip(key))
	if strings.Contains(schema.Description, "`"+key+"`") {
		return lead + ". " + strings.Join(strings.Fields(schema.Description), " ")
	}
	known := slices.Sorted(maps.Keys(schema.Properties))
	hint, homes := suggest.Hint(key, known), homesOf(key, root, schema)
	if i := slices.IndexFunc(homes, func(h place) bool { return fits(h.schema.Properties[key].Value, value) }); i >= 0 {
		if meant, likely := suggest.Nearest(key, known); likely && fits(schema.Properties[meant].Value, value) {
			return lead + hint + " If not, it belongs " + homes[i].where
		}
		return lead + ". It belongs " + homes[i].where
	}
	if hint != "" {
		return lead + hint
	}
	if i := slices.IndexFunc(homes, func(h place) bool { return isScalar(h.schema.Properties[key].Value) != isNested(value) }); i >= 0 {
		return lead + ". It belongs " + homes[i].where
	}
	return lead + ", where the fields are " + quoteAll(known)
}

func isScalar(schema *openapi3.Schema) bool {
	return !takes(schema, openapi3.TypeObject) && !takes(schema, openapi3.TypeArray)
}

// place is an object that a request may hold, and the words for where it is.
type place struct {
	schema *openapi3.Schema
	where  string
	// typed marks one of several types of action.
	typed bool
	// sheet marks a sheet, which is where a stray field most often belongs.
	sheet bool
}

// homesOf lists the places that have a field, the likeliest first: sheets, then
// what is just inside the object at hand, then the rest from the top down.
func homesOf(key string, root, here *openapi3.Schema) []place {
	const levels = 3 // an encounter, its sheets, their skills
	level := []place{{schema: root, where: "at the top of the request"}}
	places := append(inside(here), level...)
	for range levels {
		var next []place
		for _, p := range level {
			next = append(next, inside(p.schema)...)
		}
		// That some other type of action has a field says nothing of this one.
		level = slices.DeleteFunc(next, func(p place) bool { return p.typed })
		places = append(places, level...)
	}
	places = slices.DeleteFunc(places, func(p place) bool { return p.schema.Properties[key] == nil })
	if i := slices.IndexFunc(places, func(p place) bool { return p.sheet }); i > 0 && !places[0].typed {
		places[0], places[i] = places[i], places[0]
	}
	return places
}

// inside lists the objects that an object holds, directly or as the entries of a list or a map.
func inside(schema *openapi3.Schema) []place {
	var places []place
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		field, where := schema.Properties[name], "inside `"+name+"`"
		if field.Value.Items != nil {
			field, where = field.Value.Items, "in an entry of `"+name+"`"
		} else if isMap(field.Value) {
			field, where = field.Value.AdditionalProperties.Schema, "in an entry of `"+name+"`"
		}
		if strings.HasSuffix(field.Ref, "Sheet") {
			places = append(places, place{schema: field.Value, where: "on a sheet", sheet: true})
			continue
		}
		places = append(places, place{schema: field.Value, where: where})
		for _, option := range field.Value.OneOf {
			places = append(places, place{schema: option.Value, where: where, typed: true})
		}
	}
	return places
}
