package spectest

import (
	"maps"
	"reflect"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/assert"

	"github.com/referee/referee/rules/internal/field"
)

// fields holds the types of a struct's fields, by their names in JSON.
type fields map[string]reflect.Type

func bare(kind reflect.Type) reflect.Type {
	if kind.Kind() == reflect.Pointer {
		return kind.Elem()
	}
	return kind
}

func fieldsOf(kind reflect.Type) fields {
	found := fields{}
	for _, f := range field.List(bare(kind)) {
		found[f.Name] = f.Type
	}
	return found
}

// same is for what a Go caller fills in. It checks that a schema's properties are
// exactly a struct's fields, at every depth.
func (c checker) same(at string, properties openapi3.Schemas, want fields) {
	if !assert.Equal(c.t, slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(properties)), at) {
		return
	}
	for name, property := range properties {
		schema, kind := property.Value, bare(want[name])
		c.matches(at+"/"+name, schema, kind)
		if kind.Kind() == reflect.Slice && schema.Items != nil {
			schema, kind = schema.Items.Value, bare(kind.Elem())
		}
		if kind.Kind() == reflect.Struct && len(schema.OneOf) == 0 {
			c.same(at+"/"+name, schema.Properties, fieldsOf(kind))
		}
	}
}

var schemaTypes = map[reflect.Kind]string{
	reflect.Struct:  openapi3.TypeObject,
	reflect.Map:     openapi3.TypeObject,
	reflect.Slice:   openapi3.TypeArray,
	reflect.String:  openapi3.TypeString,
	reflect.Bool:    openapi3.TypeBoolean,
	reflect.Int:     openapi3.TypeInteger,
	reflect.Float64: openapi3.TypeNumber,
}

// pairing is a schema and a type that have been compared.
type pairing struct {
	schema *openapi3.Schema
	kind   reflect.Type
}

// matches checks that a Go type holds all that a schema describes. One type may
// serve several schemas, and so hold more.
func (c checker) matches(at string, schema *openapi3.Schema, kind reflect.Type) {
	kind = bare(kind)
	if schema.Type == nil || kind == reflect.TypeFor[jsontext.Value]() || c.seen[pairing{schema, kind}] { // an action is checked from its description, and other unions read themselves
		return
	}
	c.seen[pairing{schema, kind}] = true
	if !assert.Equal(c.t, []string{schemaTypes[kind.Kind()]}, schema.Type.Slice(), at) {
		return
	}
	switch kind.Kind() {
	case reflect.Struct:
		held := fieldsOf(kind)
		for name, property := range schema.Properties {
			if inner, ok := held[name]; assert.True(c.t, ok, "%s: %s has no field for `%s`", at, kind, name) {
				c.matches(at+"/"+name, property.Value, inner)
			}
		}
	case reflect.Slice:
		c.matches(at+"/0", schema.Items.Value, kind.Elem())
	case reflect.Map:
		if entries := schema.AdditionalProperties.Schema; entries != nil {
			c.matches(at+"/*", entries.Value, kind.Elem())
		}
	default:
	}
}
