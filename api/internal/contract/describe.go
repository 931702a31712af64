package contract

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/api/internal/suggest"
)

// describe says what is wrong with a value itself, rather than with its parts.
func describe(schema *openapi3.Schema, value any) string {
	if value == nil {
		return "must be " + expected(schema) + ", not null"
	}
	if !hasType(schema, value) {
		return "must be " + expected(schema) + ", not " + mistaken(schema, value)
	}
	broken, _ := errors.AsType[*openapi3.SchemaError](schema.VisitJSON(value))
	if broken == nil {
		return "is not valid"
	}
	switch broken.SchemaField {
	case "enum":
		return describeEnum(schema, value)
	case "minimum", "maximum":
		return fmt.Sprintf("must be from %s to %s, not %s", show(*schema.Min), show(*schema.Max), show(value))
	case "minLength", "maxLength":
		text, _ := value.(string)
		return fmt.Sprintf("must be %d to %d characters long, not %d", schema.MinLength, *schema.MaxLength, utf8.RuneCountInString(text))
	case "pattern":
		return "must not hold control characters, such as a line break or a tab"
	case "minItems", "maxItems":
		list, _ := value.([]any)
		return fmt.Sprintf("must have %d to %d entries, not %d", schema.MinItems, *schema.MaxItems, len(list))
	case "maxProperties":
		object, _ := value.(map[string]any)
		return fmt.Sprintf("must have at most %d entries, not %d", *schema.MaxProps, len(object))
	case "uniqueItems":
		return "must not list anything twice"
	}
	return broken.Reason
}

func describeEnum(schema *openapi3.Schema, value any) string {
	if len(schema.Enum) == 1 {
		return fmt.Sprintf("must be %s, not %s. %s", show(schema.Enum[0]), show(value), strings.Join(strings.Fields(schema.Description), " "))
	}
	names := make([]string, len(schema.Enum))
	for i, choice := range schema.Enum {
		names[i] = fmt.Sprint(choice)
	}
	return notAmong(value, names)
}

func notAmong(value any, names []string) string {
	detail := fmt.Sprintf("must be one of %s, not %s", quoteAll(names), show(value))
	if text, ok := value.(string); ok {
		detail += suggest.Hint(text, names)
	}
	return detail
}

func quoteAll(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

// typeOf names a parsed value's type as a schema would.
func typeOf(value any) string {
	switch value := value.(type) {
	case map[string]any:
		return openapi3.TypeObject
	case []any:
		return openapi3.TypeArray
	case string:
		return openapi3.TypeString
	case bool:
		return openapi3.TypeBoolean
	case float64:
		if value == math.Trunc(value) {
			return openapi3.TypeInteger
		}
		return openapi3.TypeNumber
	}
	return openapi3.TypeNull
}

func hasType(schema *openapi3.Schema, value any) bool {
	kind := typeOf(value)
	return schema.Type.Is(kind) || (kind == openapi3.TypeInteger && schema.Type.Is(openapi3.TypeNumber))
}

var typeNames = map[string]string{
	openapi3.TypeObject:  "an object",
	openapi3.TypeArray:   "a list",
	openapi3.TypeString:  "text",
	openapi3.TypeBoolean: "true or false",
	openapi3.TypeInteger: "a whole number",
	openapi3.TypeNumber:  "a number",
}

func expected(schema *openapi3.Schema) string {
	if schema.Discriminator != nil {
		return typeNames[openapi3.TypeObject]
	}
	var names []string
	for _, option := range schema.OneOf {
		names = append(names, expected(option.Value))
	}
	for _, kind := range schema.Type.Slice() {
		names = append(names, typeNames[kind])
	}
	return strings.Join(names, " or ")
}

// mistaken names a value of the wrong type, and the slip that it looks like.
func mistaken(schema *openapi3.Schema, value any) string {
	wanted := expected(schema)
	switch value := value.(type) {
	case string:
		if _, err := strconv.ParseFloat(strings.TrimSpace(value), 64); err == nil && strings.Contains(wanted, "number") {
			return "the quoted number " + show(value) + ": remove the quotes"
		}
		if (value == "true" || value == "false") && schema.Type.Is(openapi3.TypeBoolean) {
			return "the text " + show(value) + ": remove the quotes"
		}
		return "the text " + show(value) + flattened(schema, value)
	case float64:
		switch {
		case schema.Type.Is(openapi3.TypeBoolean) && (value == 0 || value == 1):
			return fmt.Sprintf("the number %s: write %t", show(value), value == 1)
		case schema.Type.Is(openapi3.TypeString):
			return "the number " + show(value) + ": put it in quotes"
		}
		return "the number " + show(value)
	}
	return show(value)
}

// byPowerShell matches what ConvertTo-Json leaves of an object or a list that is past its -Depth, by default 2.
var byPowerShell = regexp.MustCompile(`^(@\{|System\.(Collections\.|\w+\[\]))`)

// flattened names the way in which an object or a list became text, if it can be told.
func flattened(schema *openapi3.Schema, text string) string {
	switch {
	case isScalar(schema):
		return ""
	case byPowerShell.MatchString(text):
		return ": PowerShell flattened it, so give `ConvertTo-Json` a larger `-Depth`, such as 20"
	case text == "[object Object]":
		return ": JavaScript turned it into text before it was written as JSON"
	case strings.IndexAny(text, "{[") == 0 && jsontext.Value(text).IsValid():
		return ": it was written as JSON twice, so send it without the quotes"
	}
	return ""
}

// show writes a value for a message, briefly.
func show(value any) string {
	switch value := value.(type) {
	case string:
		return strconv.Quote(suggest.Clip(value))
	case float64:
		if math.Abs(value) == math.MaxFloat64 { // what the parser makes of anything larger
			return "a number of that size"
		}
		if size := math.Abs(value); size != 0 && (size < 1e-6 || size >= 1e15) {
			return strconv.FormatFloat(value, 'g', -1, 64)
		}
		return strconv.FormatFloat(value, 'f', -1, 64)
	case map[string]any, []any:
		return typeNames[typeOf(value)]
	case nil:
		return "null"
	}
	return fmt.Sprint(value)
}
