// Package apitest drives the real handler as a client would, and holds every
// answer to openapi.yaml and to the promises that all results make.
package apitest

import (
	"bytes"
	"log/slog"
	"mime"
	"net/http"
	"net/http/httptest"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee"
	"github.com/referee/referee/api"
	"github.com/referee/referee/service"
	"github.com/referee/referee/service/servicetest"
)

// Spec returns openapi.yaml.
var Spec = sync.OnceValue(func() *openapi3.T { return must(openapi3.NewLoader().LoadFromData(referee.OpenAPI())) })

// Handler returns a handler with the default settings.
var Handler = sync.OnceValue(func() http.Handler { return NewHandler(service.Config{}, api.Config{}) })

// NewHandler returns a handler that logs nothing unless it is given a logger.
func NewHandler(limits service.Config, config api.Config) http.Handler {
	if config.Logger == nil {
		config.Logger = slog.New(slog.DiscardHandler)
	}
	return must(api.New(service.New(limits), config))
}

func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

// Answer is a response.
type Answer struct {
	Status int
	Header http.Header
	Raw    string
	// JSON is nil unless the body is a JSON object.
	JSON Object
}

// Post sends a body to the default handler. A string or bytes go as they are, and anything else as JSON.
func Post(t T, path string, body any) Answer {
	t.Helper()
	return Do(t, Handler(), NewRequest(http.MethodPost, path, body))
}

// HTTP sends data cases to the default handler.
var HTTP = servicetest.Client{ChecksSchema: true, Post: func(t T, path string, body any) Object { return Post(t, path, body).JSON }}

// Get asks the default handler for path.
func Get(t T, path string) Answer {
	t.Helper()
	return Do(t, Handler(), NewRequest(http.MethodGet, path, nil))
}

// OK posts a body that must be accepted, and returns the answer's JSON.
func OK(t T, path string, body any) Object {
	t.Helper()
	answer := Post(t, path, body)
	require.Equal(t, http.StatusOK, answer.Status, "POST %s: %s", path, answer.Raw)
	return answer.JSON
}

// NewRequest returns a request with a body as for [Post], and headers in pairs.
func NewRequest(method, path string, body any, headers ...string) *http.Request {
	request := httptest.NewRequest(method, path, bytes.NewReader(Encode(body))) //nolint:noctx // it goes straight to a handler
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	return request
}

// Do sends a request, and checks the answer.
func Do(t T, handler http.Handler, request *http.Request) Answer {
	t.Helper()
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, request)
	answer := Answer{Status: recorder.Code, Header: recorder.Header(), Raw: recorder.Body.String()}
	require.NotEqual(t, http.StatusInternalServerError, answer.Status, answer.Raw)

	mediaType, _, _ := mime.ParseMediaType(answer.Header.Get("Content-Type"))
	if mediaType == "application/json" || mediaType == "application/problem+json" {
		require.NoError(t, json.Unmarshal(recorder.Body.Bytes(), &answer.JSON), answer.Raw)
	}
	checkAgainstSpec(t, request, mediaType, answer)
	if answer.Status >= http.StatusBadRequest {
		require.EqualValues(t, answer.Status, answer.JSON["status"])
	}
	servicetest.CheckPromises(t, answer.JSON)
	return answer
}
