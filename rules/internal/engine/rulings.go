package engine

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
)

// Choice describes a ruling that is one of a few readings, the default first.
func Choice[T ~string](name, title, reason string, choices ...T) rules.Ruling {
	ruling := rules.Ruling{Name: name, Title: title, Reason: reason, Default: []byte(`"` + choices[0] + `"`)}
	for _, choice := range choices {
		ruling.Choices = append(ruling.Choices, string(choice))
	}
	return ruling
}

// Number describes a ruling that is a number.
func Number(name, title, reason string, byDefault float64) rules.Ruling {
	return rules.Ruling{Name: name, Title: title, Reason: reason, Default: jsontext.AppendFloat(nil, byDefault, 64)}
}

// Consult returns the reading in force, and notes that it was asked for.
func Consult[T ~string](noted *T, chosen, byDefault T) T {
	*noted = cmp.Or(chosen, byDefault)
	return *noted
}

// ListRulings writes the rulings that are set as "name = value, name = value".
func ListRulings[R any](rulings R) string { return listMembers(encode(rulings)) }

// listMembers writes a JSON object as "name = value, name = value".
func listMembers(object jsontext.Value) string {
	tokens := jsontext.NewDecoder(bytes.NewReader(object))
	_, _ = tokens.ReadToken()
	var parts []string
	for tokens.PeekKind() == '"' {
		name, _ := tokens.ReadToken()
		part := name.String()
		value, _ := tokens.ReadValue()
		text := string(value)
		_ = json.Unmarshal(value, &text) // to unquote it, if it is a text
		parts = append(parts, part+" = "+text)
	}
	return strings.Join(parts, ", ")
}

// Or returns the value of an optional field, or its default if it was left out.
func Or[T any](field *T, byDefault T) T {
	if field == nil {
		return byDefault
	}
	return *field
}
