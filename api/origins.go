package api

import (
	"cmp"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/cors"
	"golang.org/x/net/idna"
)

// allowOrigins answers preflights, and lets pages read every answer, errors included.
func (s *server) allowOrigins(next http.Handler) http.Handler {
	forPages := cors.Handler(cors.Options{
		AllowedOrigins: s.origins(), // none means all
		// More methods than any route has, so that a page can read a 405.
		AllowedMethods: []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodOptions},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{
			headerRequestID, "Retry-After", "Allow", "WWW-Authenticate", "ETag", "X-RateLimit-Limit", "X-RateLimit-Remaining", headerRateReset,
		},
		MaxAge: int((2 * time.Hour).Seconds()),
	})(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && r.Header["Origin"] == nil { // not from a page, and never cached for one
			next.ServeHTTP(w, r)
		} else {
			forPages.ServeHTTP(w, r)
		}
	})
}

// origins returns the allowed origins as browsers write them. One that can never
// match is kept, with a warning, since an empty list would allow every page.
func (s *server) origins() []string {
	origins := slices.Clone(s.CORSOrigins)
	for i, given := range origins {
		if origin, err := asBrowsersSend(given); err != nil {
			s.Logger.Warn("this CORS origin can never match", "origin", given, "because", err.Error())
		} else {
			origins[i] = origin
		}
	}
	return origins
}

var defaultPorts = map[string]uint64{"http": 80, "https": 443}

// asBrowsersSend returns an origin in the one form that an Origin header has.
func asBrowsersSend(origin string) (string, error) {
	if origin == "*" || origin == "null" {
		return origin, nil
	}
	if strings.Count(origin, "*") > 1 {
		return "", errors.New("it has more than one `*`")
	}
	origin, anyPort := strings.CutSuffix(strings.TrimSuffix(origin, "/"), ":*")
	parts, err := url.Parse(origin)
	switch {
	case err != nil && strings.Contains(origin, "*"): // in the scheme, or in part of the port
		return origin, nil
	case err != nil || parts.Scheme == "" || parts.Hostname() == "" || parts.User != nil || parts.Path+parts.RawQuery+parts.Fragment != "":
		return "", errors.New("an origin is a scheme, a host and perhaps a port, and no more")
	case slices.Contains([]string{"file", "ws", "wss"}, parts.Scheme):
		return "", errors.New("no page has an origin with that scheme")
	}
	origin = parts.Scheme + "://" + hostAsBrowsersSend(parts.Hostname())
	port, err := strconv.ParseUint(cmp.Or(parts.Port(), "0"), 10, 16)
	switch {
	case err != nil:
		return "", errors.New("its port is over 65535")
	case anyPort:
		return origin + ":*", nil
	case port == 0 || port == defaultPorts[parts.Scheme]:
		return origin, nil
	}
	return origin + ":" + strconv.FormatUint(port, 10), nil
}

var hostNames = idna.New(idna.MapForLookup(), idna.StrictDomainName(false))

func hostAsBrowsersSend(host string) string {
	if address, err := netip.ParseAddr(host); err == nil && address.Is6() {
		return "[" + address.String() + "]"
	}
	if ascii, err := hostNames.ToASCII(host); err == nil {
		return ascii
	}
	return host
}
