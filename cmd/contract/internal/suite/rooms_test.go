package suite_test

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/api"
	"github.com/referee/referee/cmd/contract/internal/suite"
)

func TestRoomsPassOnlyBehindAProxyThatIsSetUpForThem(t *testing.T) {
	replicas := []http.Handler{realHandler(t, api.Config{Token: token}), realHandler(t, api.Config{Token: token})}
	var handshakes atomic.Int64
	for why, proxy := range map[string]http.HandlerFunc{
		"": replicas[0].ServeHTTP,
		"426": func(w http.ResponseWriter, r *http.Request) {
			r.Header.Del("Upgrade")
			replicas[0].ServeHTTP(w, r)
		},
		"The GM is away": func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Upgrade") != "" { // the other operation's requests come at any time, and must not put the GM and a guest together
				handshakes.Add(1)
			}
			replicas[handshakes.Load()%2].ServeHTTP(w, r)
		},
	} {
		report, err := suite.Run(t.Context(), against(t, proxy, "createRoom|connectToRoom"))
		require.NoError(t, err)
		assert.Empty(t, report[0].Failures)
		if failures := report[1].Failures; why == "" {
			assert.Empty(t, failures)
		} else if assert.Len(t, failures, 1, why) {
			assert.Equal(t, suite.RoomRelays, failures[0].Check)
			assert.Contains(t, failures[0].Why, why)
		}
	}
}
