// Package spectest checks that a game's table of actions, its Go types and
// openapi.yaml all say the same.
package spectest

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee"
	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/row"
)

// Check runs every comparison. extras names the fields that an encounter's
// actions may have besides their parameters.
func Check[S rules.Sheet, R, D, C any](t *testing.T, sys *engine.System[S, R, D, C], extras ...string) {
	t.Helper()
	spec, err := openapi3.NewLoader().LoadFromData(referee.OpenAPI())
	require.NoError(t, err)
	c := checker{spec: spec, base: "/v1/" + sys.Rulebook.ID + "/", extras: extras}
	game := sys.Game()

	routes := []string{"encounter/start", "encounter/act", "encounter/odds", "simulate", "rules"}
	var orders, tactics []string
	for _, action := range sys.Actions {
		params := fieldsOf(reflect.TypeOf(action.New().Params()))
		if action.Route {
			routes = append(routes, action.Name)
			c.route(t, &action.Entry, params, reflect.TypeOf(game.NewAction(action.Name)), reflect.TypeFor[rules.Result[S, R, D]]())
		}
		if action.Odds {
			routes = append(routes, action.Name+"/odds")
		}
		if action.Timing != rules.Never {
			orders = append(orders, action.Name)
			c.order(t, &action.Entry, params)
		}
		if action.Tactic {
			tactics = append(tactics, action.Name)
			tactic := c.variant(t, c.tactics(), action.Name)
			c.same(t, action.Name+" tactic", without(tactic.Properties, "type", "actor", "target", "targets", "modifiers"), params)
		}
		assert.True(t, slices.ContainsFunc(sys.Rulebook.Rules, func(r rules.Rule) bool { return r.ID == action.Rule }), action.Rule)
	}

	var specified []string
	for path := range spec.Paths.Map() {
		if route, ok := strings.CutPrefix(path, c.base); ok {
			specified = append(specified, route)
		}
	}
	assert.ElementsMatch(t, routes, specified, "routes")
	assert.ElementsMatch(t, orders, slices.Collect(maps.Keys(c.orders().Discriminator.Mapping)), "encounter actions")
	assert.ElementsMatch(t, tactics, slices.Collect(maps.Keys(c.tactics().Discriminator.Mapping)), "tactics")

	c.matches(t, "start", c.request("encounter/start"), reflect.TypeOf(game.NewStart()))
	c.matches(t, "act", c.request("encounter/act"), reflect.TypeOf(game.NewAct()))
	c.matches(t, "simulate", c.request("simulate"), reflect.TypeOf(game.NewBattle()))
	c.rulings(t, sys.Rulebook.Rulings)
}

type checker struct {
	spec   *openapi3.T
	base   string
	extras []string
}

func (c checker) request(route string) *openapi3.Schema {
	return c.spec.Paths.Value(c.base + route).Post.RequestBody.Value.Content["application/json"].Schema.Value
}

func (c checker) orders() *openapi3.Schema {
	return c.request("encounter/act").Properties["action"].Value
}

func (c checker) tactics() *openapi3.Schema {
	return c.request("simulate").Properties["tactics"].Value.AdditionalProperties.Schema.Value
}

func (c checker) variant(t *testing.T, union *openapi3.Schema, name string) *openapi3.Schema {
	t.Helper()
	at := slices.IndexFunc(union.OneOf, func(option *openapi3.SchemaRef) bool { return option.Ref == union.Discriminator.Mapping[name].Ref })
	require.GreaterOrEqual(t, at, 0, "the spec has no variant %s", name)
	assert.Equal(t, []any{name}, union.OneOf[at].Value.Properties["type"].Value.Enum)
	return union.OneOf[at].Value
}

var roles = []string{"actor", "target", "targets", "combatants"}

// cast checks that a schema has, and requires, the roles that the table says.
func cast(t *testing.T, entry *engine.Entry, schema *openapi3.Schema) {
	t.Helper()
	takes := []row.Cast{row.Actor, row.Target | row.MaybeTarget, row.Targets, row.Combatants}
	needs := []row.Cast{row.Actor, row.Target, 0, row.Combatants}
	for i, role := range roles {
		assert.Equal(t, entry.Cast.Has(takes[i]), schema.Properties[role] != nil, "%s takes %s", entry.Name, role)
		assert.Equal(t, entry.Cast.Has(needs[i]), slices.Contains(schema.Required, role), "%s needs %s", entry.Name, role)
	}
}

func (c checker) route(t *testing.T, entry *engine.Entry, params fields, envelope, result reflect.Type) {
	t.Helper()
	require.NotNil(t, c.spec.Paths.Value(c.base+entry.Name), entry.Name)
	request, operation := c.request(entry.Name), c.spec.Paths.Value(c.base+entry.Name).Post
	cast(t, entry, request)
	want := fieldsOf(envelope)
	maps.DeleteFunc(want, func(name string, _ reflect.Type) bool {
		return slices.Contains(roles, name) && request.Properties[name] == nil
	})
	maps.Copy(want, params)
	c.same(t, entry.Name, request.Properties, want)
	if entry.Odds {
		assert.Equal(t, refs(without(request.Properties, "seed", "rolls")), refs(c.request(entry.Name+"/odds").Properties), entry.Name+"/odds")
	}
	for _, pool := range entry.Rolls {
		assert.Contains(t, operation.Description, "`"+pool.Name+"`", "%s must name its rolls", entry.Name)
	}
	given := fieldsOf(result)
	for name, field := range operation.Responses.Value("200").Value.Content["application/json"].Schema.Value.Properties {
		if assert.Contains(t, given, name, "%s result", entry.Name) {
			c.matches(t, entry.Name+" result/"+name, field.Value, given[name])
		}
	}
}

func (c checker) order(t *testing.T, entry *engine.Entry, params fields) {
	t.Helper()
	order := c.variant(t, c.orders(), entry.Name)
	cast(t, entry, order)
	own := without(without(order.Properties, "type", "actor", "target", "targets", "modifiers"), c.extras...)
	c.same(t, entry.Name+" in an encounter", own, params)
	if entry.Route {
		route := without(without(c.request(entry.Name).Properties, roles...), "modifiers", "rolls", "seed", "rulings")
		assert.Equal(t, refs(route), refs(own), "%s must take the same parameters in an encounter", entry.Name)
	}
}

func (c checker) rulings(t *testing.T, rulings []rules.Ruling) {
	t.Helper()
	specified := c.request("encounter/start").Properties["rulings"].Value.Properties
	require.Len(t, specified, len(rulings))
	for _, ruling := range rulings {
		require.Contains(t, specified, ruling.Name)
		schema := specified[ruling.Name].Value
		assert.ElementsMatch(t, ruling.Choices, schema.Enum, ruling.Name)
		byDefault, err := json.Marshal(schema.Default)
		require.NoError(t, err)
		assert.JSONEq(t, string(byDefault), string(ruling.Default), ruling.Name)
	}
}

func without(properties openapi3.Schemas, names ...string) openapi3.Schemas {
	rest := maps.Clone(properties)
	for _, name := range names {
		delete(rest, name)
	}
	return rest
}

func refs(properties openapi3.Schemas) map[string]string {
	names := map[string]string{}
	for name, property := range properties {
		names[name] = property.Ref
	}
	return names
}
