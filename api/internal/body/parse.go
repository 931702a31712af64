// Package body reads a request's JSON strictly, and says where it goes wrong.
package body

import (
	"bytes"
	"cmp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth is how deeply objects and lists may be nested.
const MaxDepth = 32

var (
	// anyNames spares a pass the search for duplicate keys, which building the tree finds for nothing.
	anyNames = jsontext.AllowDuplicateNames(true)
	// plainNumbers writes 5.0 and 5e0 as 5, which is all that an int field reads,
	// -0 as 0, and a number too large for a float64 as the largest that is not.
	plainNumbers = json.JoinOptions(anyNames, jsontext.CanonicalizeRawInts(true), jsontext.CanonicalizeRawFloats(true))
)

// Parse reads exactly one JSON value, or returns a [*SyntaxError]. It returns
// the value twice: as a tree for a schema to check, and as text for a request to read.
func Parse(data []byte) (tree any, plain jsontext.Value, err error) {
	text, err := Text(data)
	if err != nil {
		return nil, nil, err
	}
	// The library's own limit on depth is 10,000, and cannot be set.
	if bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("[")) > MaxDepth {
		err = firstFault(text, anyNames)
	}
	if plain = text; err == nil && mayHaveUnusualNumber(text) {
		plain, err = jsontext.AppendFormat(nil, text, plainNumbers)
	}
	if err == nil {
		err = json.Unmarshal(plain, &tree)
	}
	if err != nil {
		return nil, nil, cmp.Or(firstFault(text), err) // placed in the text as it was sent
	}
	return tree, plain, nil
}

// mayHaveUnusualNumber spares most bodies a pass: it looks for a fraction, an exponent, -0 or a great many digits.
func mayHaveUnusualNumber(text []byte) bool {
	digits := 0
	for _, c := range text {
		switch {
		case '0' <= c && c <= '9':
			digits++
		case digits > 15 || (digits > 0 && (c == '.' || c == 'e' || c == 'E')):
			return true
		default:
			digits = 0
		}
	}
	return digits > 0 || bytes.Contains(text, []byte("-0"))
}
