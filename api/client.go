package api

import (
	"net/http"
	"net/netip"
	"strings"

	"github.com/go-chi/chi/v5/middleware"
)

const headerForwardedFor = "X-Forwarded-For"

// identify works out who is behind any trusted proxies, for [client] to report.
func (s *server) identify(next http.Handler) http.Handler {
	if len(s.TrustedProxies) == 0 {
		return next
	}
	proxies := make([]string, len(s.TrustedProxies))
	for i, prefix := range s.TrustedProxies {
		proxies[i] = unmapped(prefix).String()
	}
	identified := middleware.ClientIPFromXFF(proxies...)(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if hops := strings.Join(r.Header[headerForwardedFor], ","); strings.Contains(hops, ":") {
			r = r.Clone(r.Context())
			r.Header.Set(headerForwardedFor, withoutPorts(hops))
		}
		identified.ServeHTTP(w, r)
	})
}

// unmapped turns ::ffff:10.0.0.0/104 into 10.0.0.0/8, which is how chi compares addresses.
func unmapped(prefix netip.Prefix) netip.Prefix {
	const mappingBits = 96
	if prefix.Addr().Is4In6() && prefix.Bits() >= mappingBits {
		return netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-mappingBits)
	}
	return prefix
}

// withoutPorts drops the ports and brackets that some proxies add to addresses, and chi cannot read.
func withoutPorts(hops string) string {
	addresses := strings.Split(hops, ",")
	for i, hop := range addresses {
		addresses[i] = strings.Trim(hop, " \t[]")
		if withPort, err := netip.ParseAddrPort(strings.TrimSpace(hop)); err == nil {
			addresses[i] = withPort.Addr().String()
		}
	}
	return strings.Join(addresses, ",")
}

// client returns the address that the rate limit counts and the log names: the
// one that a trusted proxy gave, or else the peer's.
func client(r *http.Request) string {
	if forwarded := middleware.GetClientIP(r.Context()); forwarded != "" {
		return forwarded
	}
	if peer, err := netip.ParseAddrPort(r.RemoteAddr); err == nil {
		return peer.Addr().Unmap().String()
	}
	return r.RemoteAddr
}
