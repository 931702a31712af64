package api_test

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/api"
	. "github.com/referee/referee/api/internal/apitest"
	"github.com/referee/referee/service"
)

// serve sends a request, and checks nothing.
func serve(handler http.Handler, request *http.Request) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, request)
	return recorder
}

func hit(headers ...string) *http.Request {
	return NewRequest(http.MethodPost, "/v1/faded/damage", blow, headers...)
}

func preflight(origin string) *http.Request {
	return NewRequest(http.MethodOptions, "/v1/faded/damage", nil, "Origin", origin,
		"Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization,content-type")
}

func TestAnyOriginMayCallByDefault(t *testing.T) {
	t.Parallel()
	const origin = "https://vtt.example"
	guarded := NewHandler(service.Config{}, api.Config{Token: "secret"})
	asked := Do(t, guarded, preflight(origin))
	assert.Equal(t, http.StatusOK, asked.Status)
	assert.Equal(t, "Authorization, Content-Type", asked.Header.Get("Access-Control-Allow-Headers"))

	for _, answer := range []Answer{
		asked,
		Do(t, Handler(), hit("Origin", origin)),
		Do(t, Handler(), NewRequest(http.MethodPost, "/v1/faded/damage", "{", "Origin", origin)),
		Do(t, Handler(), NewRequest(http.MethodGet, "/nowhere", nil, "Origin", origin)),
		Do(t, Handler(), NewRequest(http.MethodPut, "/v1/faded/damage", nil, "Origin", origin)),
		Do(t, guarded, hit("Origin", origin)),
	} {
		assert.Equal(t, "*", answer.Header.Get("Access-Control-Allow-Origin"), answer.Status)
	}
}

func TestOriginsCanBeNarrowed(t *testing.T) {
	t.Parallel()
	handler := NewHandler(service.Config{}, api.Config{CORSOrigins: []string{"https://vtt.example"}})
	for origin, want := range map[string]string{"https://vtt.example": "https://vtt.example", "https://vtt.example.evil": "", "http://vtt.example": ""} {
		assert.Equal(t, want, Do(t, handler, preflight(origin)).Header.Get("Access-Control-Allow-Origin"))
		assert.Equal(t, want, Do(t, handler, hit("Origin", origin)).Header.Get("Access-Control-Allow-Origin"))
	}
}

func TestToken(t *testing.T) {
	t.Parallel()
	var logs bytes.Buffer
	handler := NewHandler(service.Config{}, api.Config{Token: "s3cret", AccessLog: true, Logger: slog.New(slog.NewTextHandler(&logs, nil))})
	for header, want := range map[string]int{
		"Bearer s3cret": 200, "bearer s3cret": 200, "": 401, "s3cret": 401, "Basic s3cret": 401, "Bearer": 401, "Bearer s3cre": 401, "Bearer s3cret2": 401,
	} {
		assert.Equal(t, want, Do(t, handler, hit("Authorization", header)).Status, header)
	}
	for path, want := range map[string]int{
		"/v1/systems": 401, "/v1/systems?token=s3cret": 401, "/v1/nowhere": 401, "/metrics": 401, "/%761/systems": 401, "//v1/systems": 404,
		"/healthz": 200, "/openapi.json": 200, "/openapi.yaml": 200,
	} {
		assert.Equal(t, want, Do(t, handler, NewRequest(http.MethodGet, "http://referee"+path, nil)).Status, path)
	}
	assert.Contains(t, logs.String(), "status=401")
	assert.NotContains(t, logs.String(), "s3cre")
}

func TestRateLimit(t *testing.T) {
	t.Parallel()
	Spec()
	synctest.Test(t, func(t *testing.T) { // the clock moves only when told to
		handler := NewHandler(service.Config{}, api.Config{RateLimit: 2, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.0/28")}})
		statuses := func(peer string, forwarded ...string) (got []int) {
			for _, client := range forwarded {
				request := hit("X-Forwarded-For", client)
				request.RemoteAddr = peer + ":1234"
				got = append(got, Do(t, handler, request).Status)
			}
			return got
		}
		assert.Equal(t, []int{200, 200, 429}, statuses("198.51.100.1", "203.0.113.1", "203.0.113.2", "203.0.113.3"), "an untrusted peer cannot name itself")
		assert.Equal(t, []int{200}, statuses("198.51.100.2", ""), "each client has its own limit")
		assert.Equal(t, []int{200, 200, 429, 200, 429},
			statuses("192.0.2.1", "203.0.113.1", "203.0.113.1", "203.0.113.1", "203.0.113.2", "203.0.113.9, 203.0.113.1"), "a trusted proxy names the last hop")
		for range 5 {
			assert.Equal(t, http.StatusOK, Do(t, handler, NewRequest(http.MethodGet, "/healthz", nil)).Status)
		}
		time.Sleep(2 * time.Second)
		assert.Equal(t, []int{200}, statuses("198.51.100.1", ""))
	})
}

func TestMetricsCountByRouteAndStatus(t *testing.T) {
	t.Parallel()
	handler := NewHandler(service.Config{}, api.Config{})
	for _, request := range []*http.Request{hit(), hit(), NewRequest(http.MethodPost, "/v1/faded/damage", "{}"), NewRequest(http.MethodGet, "/chosen-by-a-caller", nil)} {
		Do(t, handler, request)
	}
	metrics := Do(t, handler, NewRequest(http.MethodGet, "/metrics", nil)).Raw
	assert.Contains(t, metrics, `referee_http_requests_total{route="/v1/faded/damage",status="200"} 2`)
	assert.Contains(t, metrics, `referee_http_requests_total{route="/v1/faded/damage",status="422"} 1`)
	assert.Contains(t, metrics, `referee_http_requests_total{route="unmatched",status="404"} 1`)
	assert.Contains(t, metrics, `referee_http_request_duration_seconds_count{route="/v1/faded/damage"} 3`)
	assert.NotContains(t, metrics, "chosen-by-a-caller")
}

func TestLogs(t *testing.T) {
	t.Parallel()
	var logs bytes.Buffer
	logger := slog.New(slog.NewTextHandler(&logs, nil))
	Do(t, NewHandler(service.Config{}, api.Config{Logger: logger}), hit())
	assert.Empty(t, logs.String(), "the access log is off by default")

	handler := NewHandler(service.Config{}, api.Config{Logger: logger, AccessLog: true})
	assert.Equal(t, "from-a-proxy", Do(t, handler, hit("X-Request-Id", "from-a-proxy")).Header.Get("X-Request-Id"))
	assert.Contains(t, logs.String(), "request_id=from-a-proxy method=POST path=/v1/faded/damage status=200")

	id := Do(t, handler, NewRequest(http.MethodGet, "/a%0Aforged=line", nil, "X-Request-Id", "<b> no")).Header.Get("X-Request-Id")
	assert.Regexp(t, `^[0-9a-f]{16}$`, id)
	assert.Contains(t, logs.String(), "request_id="+id)
	assert.Equal(t, 2, strings.Count(logs.String(), "\n"))
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestAPanicIsA500AndALogLine(t *testing.T) {
	t.Parallel()
	var logs bytes.Buffer
	handler := NewHandler(service.Config{}, api.Config{Logger: slog.New(slog.NewTextHandler(&logs, nil))})
	request := hit("Origin", "https://vtt.example", "X-Request-Id", "the-id")
	request.Body = io.NopCloser(readerFunc(func([]byte) (int, error) { panic("inner workings") }))

	answer := serve(handler, request)
	assert.Equal(t, http.StatusInternalServerError, answer.Code)
	assert.Equal(t, "application/problem+json", answer.Header().Get("Content-Type"))
	assert.Equal(t, "*", answer.Header().Get("Access-Control-Allow-Origin"))
	assert.Equal(t, "internal_error", Decode(answer.Body.Bytes())["code"])
	assert.Contains(t, answer.Body.String(), "the-id")
	assert.NotContains(t, answer.Body.String(), "inner workings")
	assert.Regexp(t, `^[^\n]*level=ERROR msg=panic request_id=the-id [^\n]*inner workings[^\n]*\n$`, logs.String())
	assert.Equal(t, http.StatusOK, Do(t, handler, hit()).Status)
}

func TestStalledLargeBodiesDoNotHoldUpSmallOnes(t *testing.T) {
	t.Parallel()
	handler := NewHandler(service.Config{}, api.Config{})
	large := blow + strings.Repeat(" ", 100<<10)
	var stalled, finished sync.WaitGroup
	resume := make(chan struct{})
	for range 32 {
		request := NewRequest(http.MethodPost, "/v1/faded/damage", large)
		request.Body = io.NopCloser(io.MultiReader(request.Body, readerFunc(func([]byte) (int, error) {
			stalled.Done()
			<-resume
			return 0, io.EOF
		})))
		stalled.Add(1)
		finished.Go(func() { assert.Equal(t, http.StatusOK, serve(handler, request).Code) })
	}
	stalled.Wait()
	expect(t, Do(t, handler, NewRequest(http.MethodPost, "/v1/faded/damage", large)), Object{"status": 503, "code": "busy"})
	require.Equal(t, http.StatusOK, Do(t, handler, hit()).Status)

	close(resume)
	finished.Wait()
	require.Equal(t, http.StatusOK, Do(t, handler, NewRequest(http.MethodPost, "/v1/faded/damage", large)).Status)
}

func TestADrainingServerFailsOnlyItsHealthCheck(t *testing.T) {
	t.Parallel()
	draining := make(chan struct{})
	handler := NewHandler(service.Config{}, api.Config{Draining: draining})
	assert.Equal(t, http.StatusOK, Do(t, handler, NewRequest(http.MethodGet, "/healthz", nil)).Status)
	close(draining)
	expect(t, Do(t, handler, NewRequest(http.MethodGet, "/healthz", nil)), Object{"status": 503, "code": "busy"})
	assert.Equal(t, http.StatusOK, Do(t, handler, hit()).Status)
}
