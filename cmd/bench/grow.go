package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json"
)

// grower makes a route's largest request from its example. It takes each field
// of the schema towards its limit, and keeps a change if the server still
// answers 200 and the exchange is no smaller. So it knows no rule of any game.
type grower struct {
	route
	url     string
	until   time.Time
	request any
	got     answer
	sent    int
	// lists are lengthened last, outermost first, so that the other changes are tried on small bodies.
	lists []spot
	texts int
	// known has a text that the server used for each schema, such as the name of a roll.
	known map[*openapi3.Schema]string
	err   error
}

// ungrown are the fields that are left alone. The first four add time, not size, and `strain` tries them.
// The next three are the server's, and a command has to mean something: see inWords.
var ungrown = []string{"runs", "max_rounds", "advise", "shrewd", "clock", "step", "pending", "command"}

// spot is a place in a request, and its schema. The key "*" stands for every entry of a list or map.
type spot struct {
	keys   []string
	schema *openapi3.Schema
}

func (s spot) inside(key string, schema *openapi3.Schema) spot {
	return spot{append(slices.Clip(s.keys), key), schema}
}

// largestOf returns the largest requests that it finds for a route by some time. There are two where
// it can play a fight: one with the largest encounter, and one with the longest fight.
func largestOf(ctx context.Context, url string, r route, until time.Time) ([]any, error) {
	g := &grower{route: r, url: url, until: until, known: map[*openapi3.Schema]string{}}
	if example, ok := r.example.(object); ok && r.schema.Properties["seed"] != nil {
		g.example = with(example, "seed", "1") // so that the size of an answer is no matter of luck
	}
	if example, ok := g.example.(object); ok && r.schema.Properties["max_rounds"] != nil {
		g.example = with(example, "max_rounds", 1)
	}
	if !g.try(ctx, g.example) && g.err == nil {
		return nil, fmt.Errorf("%s refuses its own example", r.path)
	}
	if spreadsheet, ok := g.request.(string); ok {
		g.growSpreadsheet(ctx, spreadsheet)
		return []any{g.request}, g.err
	}
	var first any
	if err := json.Unmarshal(g.got.body, &first); err != nil {
		return nil, errors.Join(g.err, err)
	}
	g.learn(r.answer, first)
	g.lengthenNames(ctx)
	g.shareTechniques(ctx)
	g.grow(ctx, spot{schema: r.schema})
	g.watch(ctx)
	slices.SortStableFunc(g.lists, func(a, b spot) int { return len(a.keys) - len(b.keys) })

	var requests []any
	if r.schema.Properties["auto"] != nil {
		fight := *g
		fight.prolong(ctx)
		requests, g.err = append(requests, fight.request), fight.err
	}
	g.crowdEncounter(ctx)
	g.lengthenLists(ctx, g.lists)
	return append(requests, g.request), g.err
}

// lengthenLists makes each list about as long as the server will have it.
func (g *grower) lengthenLists(ctx context.Context, lists []spot) {
	for _, list := range lists {
		short := g.request
		most(limit(list.schema), func(length int) bool {
			return g.try(ctx, replaced(short, list.keys, func(old any) any { return g.lengthened(list.schema, old, length) }))
		})
	}
}

// most tries a limit, and then closes in on the most below it that fits, to within a sixteenth.
func most(limit int, fits func(n int) bool) {
	for low, high, n := 1, limit+1, limit; high-low > 1+low/16; n = (low + high) / 2 {
		if fits(n) {
			low = n
		} else {
			high = n
		}
	}
}

// try sends a request, and reports whether it is kept.
func (g *grower) try(ctx context.Context, request any) bool {
	if g.err != nil || time.Now().After(g.until) {
		return false
	}
	body := g.body(request)
	if len(body) > maxBody {
		return false
	}
	got, err := post(ctx, g.url+g.path, body)
	if err != nil || !slices.Contains([]int{http.StatusOK, http.StatusConflict, http.StatusUnprocessableEntity}, got.status) {
		g.err = errors.Join(fmt.Errorf("%s answered %d: %.300s", g.path, got.status, got.body), err)
	}
	if g.err != nil || got.status != http.StatusOK || len(body)+len(got.body) < g.sent+len(g.got.body) {
		return false
	}
	g.request, g.got, g.sent = request, got, len(body)
	return true
}

func (g *grower) change(ctx context.Context, at spot, to func(old any) any) bool {
	return g.try(ctx, replaced(g.request, at.keys, to))
}

func (g *grower) grow(ctx context.Context, at spot) {
	schema := at.schema
	add := func(known map[*openapi3.Schema]string) bool {
		return g.change(ctx, at, func(any) any { return g.least(schema, known) })
	}
	if found(g.request, at.keys) == nil && !add(nil) && !add(g.known) {
		return
	}
	switch value := found(g.request, at.keys); {
	case len(schema.Enum) > 0:
	case len(schema.OneOf) > 0:
		if i := slices.IndexFunc(schema.OneOf, func(form *openapi3.SchemaRef) bool { return form.Value.VisitJSON(value) == nil }); i >= 0 {
			g.grow(ctx, spot{at.keys, schema.OneOf[i].Value})
		}
	case entrySchema(schema) != nil:
		g.lists = append(g.lists, at)
		g.grow(ctx, at.inside("*", entrySchema(schema)))
	case schema.Type.Is(openapi3.TypeObject):
		for _, key := range slices.Sorted(maps.Keys(schema.Properties)) {
			if !slices.Contains(ungrown, key) {
				g.grow(ctx, at.inside(key, schema.Properties[key].Value))
			}
		}
	case schema.Type.Is(openapi3.TypeString):
		g.change(ctx, at, func(any) any { return g.text(schema) })
	case schema.Max != nil:
		old, _ := value.(float64)
		for n := int(*schema.Max); float64(n) > max(old, 0); n /= 4 {
			if g.change(ctx, at, func(any) any { return float64(n) }) {
				break
			}
		}
	}
}

// growSpreadsheet repeats the row of a spreadsheet's first combatant, under the longest names.
func (g *grower) growSpreadsheet(ctx context.Context, spreadsheet string) {
	lines := strings.Split(spreadsheet, "\n")
	_, rest, _ := strings.Cut(lines[1], ",")
	most(4000, func(rows int) bool {
		return g.try(ctx, lines[0]+"\n"+strings.Join(listOf(rows, func(i int) string { return long(100, i) + "," + rest }), "\n"))
	})
}
