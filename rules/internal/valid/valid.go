// Package valid checks values against their struct tags, with validator.
//
// A "validate" tag states a range that one field sets another, which no schema
// can, and holds for every caller. A "schema" tag restates a range of
// openapi.yaml, for values that have not been checked against it: a Go caller's,
// and those that balance tries. A test holds those tags to the specification.
package valid

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/go-playground/validator/v10"

	"github.com/referee/referee/rules"
)

var schemas = newValidator("schema")

func newValidator(tag string) *validator.Validate {
	validate := validator.New(validator.WithRequiredStructEnabled())
	validate.SetTagName(tag)
	validate.RegisterTagNameFunc(jsonName)
	return validate
}

// embedded stands for the name of a struct whose fields JSON counts as its parent's.
const embedded = "_"

func jsonName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return cmp.Or(name, embedded)
}

// Sheets returns a function that checks an S against its "validate" tags.
func Sheets[S any]() func(*S) rules.Faults {
	validate, untagged := newValidator("validate"), map[string]string{}
	for field := range reflect.TypeFor[S]().Fields() {
		if field.Tag.Get("validate") == "" {
			untagged[field.Name] = "-" // spares every request a visit to it
		}
	}
	validate.RegisterStructValidationMapRules(untagged, *new(S))
	return func(sheet *S) rules.Faults { return faultsOf(validate.Struct(sheet), reflect.ValueOf(sheet).Elem()) }
}

// Schema checks a struct, or a pointer to one, against its "schema" tags.
func Schema[T any](value T) rules.Faults {
	return faultsOf(schemas.Struct(value), reflect.Indirect(reflect.ValueOf(value)))
}

func faultsOf(err error, checked reflect.Value) rules.Faults {
	if err == nil {
		return nil
	}
	broken, _ := errors.AsType[validator.ValidationErrors](err)
	var faults rules.Faults
	for _, field := range broken {
		path := strings.TrimPrefix(field.Namespace(), checked.Type().Name()+".")
		fault := rules.Fault{Pointer: "/" + toPointer.Replace(path), Detail: explain(field, checked)}
		if field.ActualTag() == "oneof" {
			fault.Given, fault.Known = fmt.Sprint(field.Value()), strings.Fields(field.Param())
		}
		faults = append(faults, fault)
	}
	return faults
}

var toPointer = strings.NewReplacer(embedded+".", "", ".", "/", "[", "/", "]", "")

func explain(field validator.FieldError, parent reflect.Value) string {
	bound, counted := map[string]string{"min": "least", "max": "most"}[field.ActualTag()], field.Kind() == reflect.Slice || field.Kind() == reflect.Map
	switch {
	case field.ActualTag() == "ltefield":
		limit, _ := parent.Type().FieldByName(field.Param())
		return fmt.Sprintf("is %v, but cannot be more than `%s`, which is %v", field.Value(), jsonName(limit), parent.FieldByIndex(limit.Index))
	case field.ActualTag() == "oneof":
		return fmt.Sprintf("must be one of `%s`, not `%.60v`", strings.ReplaceAll(field.Param(), " ", "`, `"), field.Value())
	case counted:
		return fmt.Sprintf("must have at %s %s entries", bound, field.Param())
	case field.Kind() == reflect.String:
		return fmt.Sprintf("must be at %s %s characters long", bound, field.Param())
	}
	return fmt.Sprintf("must be at %s %s, not %v", bound, field.Param(), field.Value())
}

// Enum names a "schema" tag that allows only the given values, and returns them.
// A game calls it as it is initialised.
func Enum[T ~string](name string, values ...T) []T {
	schemas.RegisterAlias(name, "oneof="+strings.Trim(fmt.Sprint(values), "[]"))
	return values
}
