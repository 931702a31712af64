package suite

import (
	"context"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json"

	"github.com/referee/referee/cmd/contract/internal/generate"
)

const (
	// answerTimeout is longer than a server's default time for a simulation.
	answerTimeout = 90 * time.Second
	maxAnswer     = 64 << 20
	// maxShown is the longest body that a failure prints.
	maxShown = 8 << 10
)

// request is what the suite sends.
type request struct {
	// about says what it is meant to be, for the report.
	about              string
	method, path, body string
	// mediaType is the body's.
	mediaType string
	// header is one more, as "Name: value".
	header string
	token  string
}

// answer is what came back.
type answer struct {
	status    int
	header    http.Header
	mediaType string
	body      []byte
}

type client struct {
	http *http.Client
	base string
}

func newClient(config Config) client {
	return client{base: strings.TrimSuffix(config.URL, "/"), http: &http.Client{
		Timeout:       answerTimeout,
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, ExpectContinueTimeout: 5 * time.Second},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (c client) send(ctx context.Context, r request) (answer, error) {
	out, err := http.NewRequestWithContext(ctx, r.method, c.base+r.path, strings.NewReader(r.body))
	if err != nil {
		return answer{}, err
	}
	if r.body != "" {
		out.Header.Set("Content-Type", r.mediaType)
	}
	if r.token != "" {
		out.Header.Set("Authorization", "Bearer "+r.token)
	}
	if name, value, ok := strings.Cut(r.header, ": "); ok {
		out.Header.Set(name, value)
	}
	in, err := c.http.Do(out)
	if err != nil {
		return answer{}, err
	}
	defer in.Body.Close()
	got := answer{status: in.StatusCode, header: in.Header}
	got.mediaType, _, _ = mime.ParseMediaType(in.Header.Get("Content-Type")) // a bad one matches nothing in the contract
	got.body, err = io.ReadAll(io.LimitReader(in.Body, maxAnswer))
	return got, err
}

// object returns the body, or nil if it is not a JSON object.
func (a answer) object() (object generate.Object) {
	_ = json.Unmarshal(a.body, &object)
	return object
}

// retryAfter returns how long the server has asked a client to wait, if it has.
func (a answer) retryAfter() (time.Duration, bool) {
	seconds, err := strconv.Atoi(a.header.Get("Retry-After"))
	putOff := a.status == http.StatusTooManyRequests || a.status == http.StatusServiceUnavailable
	return time.Duration(max(seconds, 1)) * time.Second, putOff && err == nil
}

// curl returns a shell command that sends the request. It never holds the real token.
func (c client) curl(r request) string {
	command := "curl -i -X " + r.method + " " + Quote(c.base+r.path)
	switch r.token {
	case "":
	case wrongToken:
		command += " -H " + Quote("Authorization: Bearer "+wrongToken)
	default:
		command += ` -H "Authorization: Bearer $REFEREE_TOKEN"`
	}
	if r.header != "" {
		command += " -H " + Quote(r.header)
	}
	switch {
	case r.body == "":
		return command
	case len(r.body) > maxShown || !utf8.ValidString(r.body):
		return command + fmt.Sprintf(" # with %d bytes that cannot be shown here", len(r.body))
	case r.mediaType != typeJSON:
		return command + " -H " + Quote("Content-Type: "+r.mediaType) + " --data-binary " + Quote(r.body)
	default:
		return command + " --json " + Quote(r.body)
	}
}

// Quote returns text as one word of a POSIX shell.
func Quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
