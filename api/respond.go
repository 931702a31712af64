package api

import (
	"bytes"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const (
	typeJSON    = "application/json"
	typeText    = "text/plain; charset=utf-8"
	typeProblem = "application/problem+json"
)

// Buffers are pooled in two sizes, so that a client that is slow to send or to
// read holds a long one only while the outbox counts it. Any longer is left to the collector.
const longBuffer = 1 << 20

var buffers, longBuffers = sync.Pool{New: newBuffer}, sync.Pool{New: newBuffer}

func newBuffer() any { return new(bytes.Buffer) }

func takeBuffer() *bytes.Buffer { return buffers.Get().(*bytes.Buffer) } //nolint:forcetypeassert // the pool holds nothing else

// lengthen swaps a buffer's room for one that has held a long answer, if there is one to spare.
func lengthen(buffer *bytes.Buffer) {
	long := longBuffers.Get().(*bytes.Buffer) //nolint:forcetypeassert // the pool holds nothing else
	*buffer, *long = *long, *buffer
	returnBuffer(long)
}

func returnBuffer(buffer *bytes.Buffer) {
	switch buffer.Reset(); {
	case buffer.Cap() <= smallAnswer:
		buffers.Put(buffer)
	case buffer.Cap() <= longBuffer:
		longBuffers.Put(buffer)
	}
}

// deliver sends the answer in buffer, unless there is no room for it to wait to be read.
func (s *server) deliver(w http.ResponseWriter, _ *http.Request, buffer *bytes.Buffer, contentType string) error {
	if contentType == typeText {
		escapeDisruptive(buffer)
	}
	content := buffer.Bytes()
	if cap(content) <= smallAnswer {
		respond(w, http.StatusOK, contentType, content)
		return nil
	}
	return s.outbox.hold(w, cap(content), func() { respond(w, http.StatusOK, contentType, content) })
}

// escapeDisruptive writes as \u202e and the like each character that a name may
// hold, but that would break or reorder a line of text.
func escapeDisruptive(buffer *bytes.Buffer) {
	text := buffer.String()
	buffer.Reset()
	for _, character := range text {
		if character > unicode.MaxLatin1 && unicode.In(character, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			fmt.Fprintf(buffer, `\u%04x`, character)
		} else {
			buffer.WriteRune(character)
		}
	}
}

func respond(w http.ResponseWriter, status int, contentType string, content []byte) {
	header := w.Header()
	header["Content-Type"] = []string{contentType}
	header["Content-Length"] = []string{strconv.Itoa(len(content))}
	w.WriteHeader(status)
	_, _ = w.Write(content) // a client that has gone cannot be told
}

// answerOptions sorts maps, so that a seed always gives the same bytes, and mends
// text that is not UTF-8, as a request's path may be. No answer has a name
// twice, so the encoder need not keep track of them.
var answerOptions = json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// writeJSON adds a value to the buffer as one line of JSON.
func writeJSON[T any](buffer *bytes.Buffer, value T) error {
	if err := json.MarshalWrite(buffer, value, answerOptions); err != nil {
		return fmt.Errorf("encoding the answer: %w", err)
	}
	return buffer.WriteByte('\n')
}
