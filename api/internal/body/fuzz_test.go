package body_test

import (
	"bytes"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/api/internal/body"
)

// FuzzParse checks that Parse changes no value, and places every error inside the text.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{"a": [1, 2.5, -0, 5.0, 1e999, true, null, "\u970a"], "b": {}}`, `{"a": 1, "a": 2}`, `[[[`, `{} {}`, `{"a": 1,}`, "",
		"\xef\xbb\xbf{}", "\xff\xfe{\x00}\x00", "\xfe\xff\x00{\x00}", "\"\xe9\"",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		tree, text, err := body.Parse(data)
		if err == nil {
			hasMark := data[0] >= 0xef
			require.True(t, hasMark || jsontext.Value(data).IsValid(), "invalid JSON was accepted")
			for _, source := range [][]byte{data, text} {
				var plain any
				if json.Unmarshal(source, &plain) == nil {
					require.Equal(t, plain, tree)
				}
			}
			return
		}
		var syntax *body.SyntaxError
		require.ErrorAs(t, err, &syntax)
		require.True(t, syntax.Line >= 1 && syntax.Column >= 1 && syntax.Line+syntax.Column <= len(data)+2, err)
		tooDeep := bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) > body.MaxDepth
		require.True(t, tooDeep || !jsontext.Value(data).IsValid(), "valid JSON was refused: %v", err)
	})
}
