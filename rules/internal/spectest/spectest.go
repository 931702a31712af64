// Package spectest checks that a game's Go types and openapi.yaml say the same:
// the same fields, of the same types, with the same ranges. Routes, roles and
// unions need no check here, since they are stamped from the table of actions.
package spectest

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee"
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
)

// Check runs every comparison.
func Check[S rules.Sheet, R, D, C any](t *testing.T, sys *engine.System[S, R, D, C]) {
	t.Helper()
	spec, err := openapi3.NewLoader().LoadFromData(referee.OpenAPI())
	require.NoError(t, err)
	c, game := checker{t: t, spec: spec, base: "/v1/" + sys.Rulebook.ID + "/", seen: map[pairing]bool{}}, sys.Game()

	for _, action := range sys.Actions {
		params := fieldsOf(reflect.TypeOf(action.New().Params()))
		if action.Route {
			envelope := fieldsOf(reflect.TypeOf(game.NewAction(action.Name)))
			c.parameters(action.Name, c.request(action.Name), envelope, params)
			c.matches(action.Name+" result", c.answer(action.Name), reflect.TypeFor[rules.Result[S, R, D]]())
		}
		if action.Timing != rules.Never {
			c.parameters(action.Name+" in an encounter", c.order(action.Name), fieldsOf(reflect.TypeFor[rules.Order]()), params)
		}
		assert.True(t, slices.ContainsFunc(sys.Rulebook.Rules, func(r rules.Rule) bool { return r.ID == action.Rule }), action.Rule)
	}

	for route, types := range map[string]struct{ request, answer any }{
		"encounter/start":   {game.NewStart(), rules.Report[S, R, D, C]{}},
		"encounter/act":     {game.NewAct(), rules.Report[S, R, D, C]{}},
		"encounter/odds":    {game.NewAct(), rules.Odds{}},
		"encounter/options": {game.NewMenu(), rules.Options{}},
		"encounter/play":    {game.NewScript(), rules.Replay[S, R, D, C]{}},
		"simulate":          {game.NewBattle(), rules.Simulation{}},
		"balance":           {game.NewTuning(), rules.Balance{}},
	} {
		c.matches(route, c.request(route), reflect.TypeOf(types.request))
		c.matches(route+" answer", c.answer(route), reflect.TypeOf(types.answer))
	}

	start := c.request("encounter/start").Properties
	c.same("sheet", start["combatants"].Value.Items.Value.Properties, fieldsOf(reflect.TypeFor[S]()))
	c.same("rulings", start["rulings"].Value.Properties, fieldsOf(reflect.TypeFor[R]()))
	c.rulings(start["rulings"].Value.Properties, sys.Rulebook.Rulings)
}

type checker struct {
	t    *testing.T
	spec *openapi3.T
	base string
	seen map[pairing]bool
}

func (c checker) post(route string) *openapi3.Operation {
	path := c.spec.Paths.Value(c.base + route)
	require.NotNil(c.t, path, "the spec has no %s: run `make spec`", route)
	return path.Post
}

func (c checker) request(route string) *openapi3.Schema {
	return c.post(route).RequestBody.Value.Content["application/json"].Schema.Value
}

func (c checker) answer(route string) *openapi3.Schema {
	return c.post(route).Responses.Value("200").Value.Content["application/json"].Schema.Value
}

// order returns the schema of an action in an encounter.
func (c checker) order(name string) *openapi3.Schema {
	union := c.request("encounter/act").Properties["action"].Value
	at := slices.IndexFunc(union.OneOf, func(option *openapi3.SchemaRef) bool { return option.Ref == union.Discriminator.Mapping[name].Ref })
	require.GreaterOrEqual(c.t, at, 0, "the spec has no action %s: run `make spec`", name)
	return union.OneOf[at].Value
}

// byTrait names what a row's traits add to its action in an encounter.
var byTrait = []string{"abort", "obstacle"}

// parameters checks that what a schema has besides its envelope is exactly an action's parameters.
func (c checker) parameters(at string, schema *openapi3.Schema, envelope, params fields) {
	own, want := openapi3.Schemas{}, maps.Clone(params)
	for name, property := range schema.Properties {
		switch field, enveloped := envelope[name]; {
		case enveloped:
			c.field(at+"/"+name, property.Value, field)
		case !slices.Contains(byTrait, name):
			own[name] = property
		}
	}
	maps.DeleteFunc(want, func(name string, _ reflect.StructField) bool { return slices.Contains(byTrait, name) })
	c.same(at, own, want)
}

func (c checker) rulings(specified openapi3.Schemas, rulings []rules.Ruling) {
	require.Len(c.t, specified, len(rulings))
	for _, ruling := range rulings {
		require.Contains(c.t, specified, ruling.Name)
		schema := specified[ruling.Name].Value
		assert.ElementsMatch(c.t, ruling.Choices, schema.Enum, ruling.Name)
		byDefault, err := json.Marshal(schema.Default)
		require.NoError(c.t, err)
		assert.JSONEq(c.t, string(byDefault), string(ruling.Default), ruling.Name)
	}
}
