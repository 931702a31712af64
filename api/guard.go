package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/httprate"
)

const (
	headerRateReset = "X-RateLimit-Reset"
	// rateWait is how long after a 429 a client is sure to be served. The limiter
	// counts part of the window before the current one, so both must pass.
	rateWait = 2 * time.Second
)

// guard puts the rate limit, then the token, in front of /v1 and /metrics. In
// that order, the limit also slows anyone who is guessing at the token.
func (s *server) guard(open http.Handler) http.Handler {
	guarded := s.limitRate(s.requireToken(open))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path := r.URL.Path; path == "/metrics" || path == "/v1" || strings.HasPrefix(path, "/v1/") {
			guarded.ServeHTTP(w, r)
		} else {
			open.ServeHTTP(w, r)
		}
	})
}

func (s *server) requireToken(next http.Handler) http.Handler {
	if s.Token == "" {
		return next
	}
	want := sha256.Sum256([]byte(s.Token)) // hashed, so that the time taken does not tell its length
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		got := sha256.Sum256([]byte(strings.TrimSpace(token)))
		switch {
		case !strings.EqualFold(scheme, "Bearer"):
			w.Header().Set("WWW-Authenticate", `Bearer realm="referee"`)
			newProblem(codeUnauthorized, "This server needs a token. Send it as `Authorization: Bearer <token>`.").write(w)
		case subtle.ConstantTimeCompare(got[:], want[:]) != 1:
			w.Header().Set("WWW-Authenticate", `Bearer realm="referee", error="invalid_token"`)
			newProblem(codeUnauthorized, "That is not this server's token.").write(w)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (s *server) limitRate(next http.Handler) http.Handler {
	if s.RateLimit <= 0 {
		return next
	}
	over := newProblem(codeRateLimited, fmt.Sprintf("This server takes %d requests a second from each client. Try again shortly.", s.RateLimit))
	return httprate.LimitBy(s.RateLimit, time.Second,
		func(r *http.Request) (string, error) { return httprate.CanonicalizeIP(client(r)), nil },
		httprate.WithLimitHandler(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", fmt.Sprint(rateWait.Seconds()))
			w.Header().Set(headerRateReset, strconv.FormatInt(time.Now().Add(rateWait).Unix()+1, 10)) // rounded up
			over.write(w)
		}),
	)(next)
}
