package body

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const mustBeUTF8 = "the text must be UTF-8, or UTF-16 with a byte-order mark; save it as UTF-8"

// Text returns a body as UTF-8 with no byte-order mark, or a [*SyntaxError].
func Text(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return nil, notText(data, text)
	}
	return text, nil
}
