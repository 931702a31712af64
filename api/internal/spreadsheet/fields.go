package spreadsheet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// The fields that this package knows by name. Every game's sheet has the first three.
const (
	nameField       = "name"
	idField         = "id"
	sideField       = "side"
	techniquesField = "techniques"
	ordersField     = "orders"
	countField      = "count"
)

// field is something that a heading can mean.
type field struct {
	// name is the field's place in a sheet, as "skills/brawl", or the heading of a recipe.
	name   string
	schema *openapi3.Schema
	// values finds each value of an enumeration, or of a list of one, by the key of any name for it.
	values map[string]value
	terms  *terms
	// members finds the fields of an object by key, and parent leads back from them.
	members map[string]*field
	parent  *field
	pool    *pool
	recipe  *recipe
	// recipes are the kinds of technique that the entries of a mixed list may be.
	recipes []*field
	// number is set for a list of effects. It names the number that a heading would mean.
	number func(heading string) string
}

// value is one of an enumeration, and the name that it was found by.
type value struct{ is, called string }

// pool is something that is spent, such as Hits: a field beside one named "max_" and its name. A heading that says neither
// "current" nor "max" means either, which the spreadsheet's other headings settle.
type pool struct{ current, most, either *field }

func (f *field) is(kind string) bool { return f.schema.Type.Is(kind) }

// numeric reports whether a field's cell is one number.
func (f *field) numeric() bool {
	return f.recipe == nil && (f.is(openapi3.TypeInteger) || f.is(openapi3.TypeNumber))
}

// titled reports whether the schema's title is a heading for the field. That of
// a map, such as "Notes", is what people call a column of free text.
func (f *field) titled() bool {
	return f.schema.Title != "" && f.recipe == nil && !f.is(openapi3.TypeObject)
}

// repeats reports whether several headings may each add to the field.
func (f *field) repeats() bool { return f.recipe != nil || f.is(openapi3.TypeArray) }

// entry returns the field for one key of a map, or nil if f is no map.
func (f *field) entry(name string) *field {
	if rest := f.schema.AdditionalProperties.Schema; rest != nil {
		return &field{name: f.name + "/" + pointerEscaper.Replace(name), schema: rest.Value}
	}
	return nil
}

var (
	pointerEscaper   = strings.NewReplacer("~", "~0", "/", "~1")
	pointerUnescaper = strings.NewReplacer("~0", "~", "~1", "/")
)

// vocabulary is all that the headings of one game's spreadsheets can mean.
type vocabulary struct {
	words
	fields map[string]*field
	// meanings finds fields by the key of a heading.
	meanings map[string][]*field
	// loose finds the field of a loose heading by its key.
	loose map[string]*field
	// partial has the members of objects such as a position. "Size" means one
	// only in a spreadsheet that has the rest of the object too.
	partial  map[string]*field
	required []*field
	pools    []*pool
}

func newVocabulary(sheet *openapi3.Schema, w words) (*vocabulary, error) {
	v := &vocabulary{words: w, fields: map[string]*field{}, meanings: map[string][]*field{}, loose: map[string]*field{},
		partial: map[string]*field{}}
	for _, name := range slices.Sorted(maps.Keys(sheet.Properties)) {
		v.addMembers(v.add(name, sheet.Properties[name].Value))
	}
	v.add(countField, openapi3.NewIntegerSchema())
	v.addInventions(sheet)
	for _, name := range slices.Sorted(maps.Keys(w.Techniques)) {
		recipe := w.Techniques[name]
		schema := parameterOf(sheet, recipe)
		if schema == nil {
			return nil, fmt.Errorf("the heading %s makes no technique that the specification has", name)
		}
		v.add(name, schema).recipe = &recipe
		v.fields[techniquesField].recipes = append(v.fields[techniquesField].recipes, v.fields[name])
	}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(w.Headings)), slices.Collect(maps.Keys(w.Values)), slices.Collect(maps.Keys(w.Terms))) {
		if v.fields[name] == nil {
			return nil, fmt.Errorf("there are words for %s, which is no field of a sheet", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(sheet.Properties)) {
		if most := v.fields["max_"+name]; most != nil {
			v.addPool(v.fields[name], most)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(v.fields)) {
		v.teach(v.fields[name])
		v.teachLoose(v.fields[name])
	}
	for _, name := range sheet.Required {
		v.required = append(v.required, v.fields[name])
	}
	return v, nil
}

func (v *vocabulary) add(name string, schema *openapi3.Schema) *field {
	f := &field{name: name, schema: schema, values: map[string]value{}, terms: v.Terms[name]}
	choices := schema.Enum
	if schema.Items != nil {
		choices = schema.Items.Value.Enum
	}
	for _, choice := range choices {
		is := fmt.Sprint(choice)
		for _, called := range append([]string{is}, v.Values[name][is]...) {
			f.values[key(called)] = value{is, called}
		}
	}
	v.fields[name] = f
	return f
}

func (v *vocabulary) addMembers(parent *field) {
	parent.members = map[string]*field{}
	for name, schema := range parent.schema.Properties {
		member := v.add(parent.name+"/"+name, schema.Value)
		member.parent = parent
		for _, called := range v.names(member) {
			parent.members[key(called)] = member
		}
	}
}

func (v *vocabulary) addPool(current, most *field) {
	p := &pool{current: current, most: most, either: &field{name: current.name, schema: current.schema}}
	current.pool, most.pool, p.either.pool, v.pools = p, p, p, append(v.pools, p)
	for _, name := range v.names(current) {
		v.learn(name, p.either)
		for f, qualifiers := range map[*field][]string{
			most:    {"max", "maximum", "total", "full"},
			current: {"current", "cur", "curr", "now", "left", "remaining"},
		} {
			for _, qualifier := range qualifiers {
				v.learn(qualifier+name, f)
				v.learn(name+qualifier, f)
			}
		}
	}
}

// names lists what a field is called: by the schema, by its title, and commonly.
func (v *vocabulary) names(f *field) []string {
	names := append([]string{f.name[strings.LastIndexByte(f.name, '/')+1:]}, v.Headings[f.name]...)
	if f.titled() {
		names = append(names, f.schema.Title)
	}
	return names
}

// teach learns the headings of a field. A member's may name its parent: "Skill: Brawl".
func (v *vocabulary) teach(f *field) {
	for _, name := range v.names(f) {
		switch {
		case f.pool != nil && f == f.pool.current: // its bare names mean either
		case strings.HasPrefix(f.name, ordersField): // "Orders" and "Target" head people's own notes, so only "Orders: target" will do
		case slices.ContainsFunc(v.Loose[f.name], func(loose string) bool { return key(loose) == key(name) }):
		case f.parent != nil && len(f.parent.schema.Required) > 0:
			v.partial[key(name)] = f
		default:
			v.learn(name, f)
		}
		if f.parent != nil {
			for _, group := range v.names(f.parent) {
				v.learn(group+name, f)
				v.learn(name+group, f)
			}
		}
	}
}

// teachLoose learns the loose headings of a field. That of a recipe is a mixed list of techniques.
func (v *vocabulary) teachLoose(f *field) {
	for _, heading := range v.Loose[f.name] {
		k := key(heading)
		if f.recipe == nil {
			v.loose[k] = f
			continue
		}
		if v.loose[k] == nil {
			v.loose[k] = &field{name: techniquesField, schema: v.fields[techniquesField].schema}
		}
		v.loose[k].recipes = append(v.loose[k].recipes, f)
	}
}

// looseMeaningOf returns the field that a loose heading may mean, or nil.
func (v *vocabulary) looseMeaningOf(heading string) *field {
	if len(heading) > longestHeading {
		return nil
	}
	k := key(heading)
	if f := v.loose[strings.TrimRight(k, "0123456789")]; f != nil && f.repeats() { // "Spell 2"
		return f
	}
	return v.loose[k]
}

func (v *vocabulary) learn(heading string, f *field) {
	if k := key(heading); !slices.Contains(v.meanings[k], f) {
		v.meanings[k] = append(v.meanings[k], f)
	}
}

// parameterOf returns the schema of what a recipe's cell gives, or nil if there is none.
func parameterOf(sheet *openapi3.Schema, r recipe) *openapi3.Schema {
	techniques := sheet.Properties[techniquesField]
	if techniques == nil {
		return nil
	}
	for _, action := range techniques.Value.Items.Value.Properties["action"].Value.OneOf {
		fields := action.Value.Properties
		if slices.Contains(fields["type"].Value.Enum, r.Action["type"]) && fields[r.Parameter] != nil {
			return fields[r.Parameter].Value
		}
	}
	return nil
}

// meaningsOf returns the fields that a heading could mean.
func (v *vocabulary) meaningsOf(heading string) []*field {
	if len(heading) > longestHeading {
		return nil
	}
	k := key(heading)
	if found := v.meanings[k]; found != nil {
		return found
	}
	if f := v.only(strings.TrimRight(k, "0123456789")); f != nil && f.repeats() { // "Weapon 2"
		return []*field{f}
	}
	if cut := strings.IndexAny(heading, ":/."); cut > 0 { // "Speciality: Lockpicking"
		if f, name := v.only(key(heading[:cut])), tidy(heading[cut+1:]); f != nil && name != "" && f.entry(name) != nil {
			return []*field{f.entry(name)}
		}
	}
	if stem, note, ok := bracketed(heading); ok && v.only(key(stem)) == v.only(key(note)) { // "Strength (STR)"
		return v.meanings[key(stem)]
	}
	return nil
}

// only returns the one field that a key means, or nil.
func (v *vocabulary) only(k string) *field {
	if found := v.meanings[k]; len(found) == 1 {
		return found[0]
	}
	return nil
}

// bracketed parts "Longbow (ranged)".
func bracketed(text string) (stem, note string, ok bool) {
	open := strings.LastIndexByte(text, '(')
	if open <= 0 || !strings.HasSuffix(text, ")") {
		return "", "", false
	}
	return tidy(text[:open]), tidy(text[open+1 : len(text)-1]), true
}
