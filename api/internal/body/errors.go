package body

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/api/internal/suggest"
)

// SyntaxError says why a body is not JSON, and where. Lines and columns count
// from 1, and columns are in characters.
type SyntaxError struct {
	Line, Column int
	Reason       string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Reason)
}

func errorAt(text []byte, offset int, reason string) *SyntaxError {
	before := text[:min(offset, len(text))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return &SyntaxError{Line: bytes.Count(before, []byte("\n")) + 1, Column: utf8.RuneCount(line) + 1, Reason: reason}
}

// notText explains data of which only the part that was read is text.
func notText(data, read []byte) *SyntaxError {
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return errorAt(nil, 0, "it is compressed with gzip: send it uncompressed")
	}
	return errorAt(read, len(read), mustBeUTF8)
}

// firstFault returns a [*SyntaxError] unless text is one JSON value, within [MaxDepth].
func firstFault(text []byte, options ...jsontext.Options) error {
	tokens := jsontext.NewDecoder(bytes.NewBuffer(text), options...)
	for begun := false; !begun || tokens.StackDepth() > 0; begun = true {
		if _, err := tokens.ReadToken(); err != nil {
			return explain(text, err)
		}
		if tokens.StackDepth() > MaxDepth {
			return errorAt(text, int(tokens.InputOffset())-1, fmt.Sprintf("it is nested more than %d deep, which is the limit", MaxDepth))
		}
	}
	if rest := bytes.TrimLeft(text[tokens.InputOffset():], " \t\r\n"); len(rest) > 0 {
		return errorAt(text, len(text)-len(rest), "there is more after the JSON value has ended: send exactly one")
	}
	return nil
}

// explain turns the decoder's error into one that says how to mend it.
func explain(text []byte, err error) *SyntaxError {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return errorAt(text, 0, "it is empty: send a JSON object")
	case !ok || errors.Is(err, io.ErrUnexpectedEOF):
		return errorAt(text, len(text), "it is cut short: a closing quote, `]` or `}` is missing")
	}
	offset := min(int(syntax.ByteOffset), len(text))
	if errors.Is(err, jsontext.ErrDuplicateName) {
		key := suggest.Clip(syntax.JSONPointer.LastToken())
		return errorAt(text, offset, fmt.Sprintf("the key %q is a duplicate: give it once in each object", key))
	}
	return errorAt(text, offset, reason(text[offset:], syntax.Err))
}

// reason names the usual slips, from the text at the error.
func reason(rest []byte, err error) string {
	at, size := utf8.DecodeRune(rest)
	following := bytes.TrimSpace(rest[size:])
	switch {
	case at == 0 || at == utf8.RuneError:
		return mustBeUTF8
	case bytes.HasPrefix(rest, []byte("@{")):
		return "found PowerShell's `@{`: pass the body through `ConvertTo-Json -Depth 20`"
	case at == ',' && (bytes.HasPrefix(following, []byte("}")) || bytes.HasPrefix(following, []byte("]"))):
		return "there is a comma after the last entry: remove it"
	case strings.ContainsRune("'“”‘’„", at):
		return fmt.Sprintf("found %c, but JSON takes only straight double quotes", at)
	case bytes.HasPrefix(rest, []byte("```")):
		return "found a Markdown code fence: send only what is inside it"
	case bytes.HasPrefix(rest, []byte("NaN")) || bytes.HasPrefix(rest, []byte("Infinity")):
		return "JSON has no NaN or Infinity: give a finite number, or leave the field out"
	case at == '/' || at == '#':
		return "JSON has no comments: remove it"
	case at == '\u00a0':
		return "found a no-break space: replace it with an ordinary one"
	}
	return err.Error()
}
