package api

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stalled is a client that reads nothing until it is cut off.
type stalled struct {
	http.ResponseWriter
	cut chan struct{}
}

func (s *stalled) SetWriteDeadline(time.Time) error {
	close(s.cut)
	return nil
}

func (s *stalled) isCut() bool {
	select {
	case <-s.cut:
		return true
	default:
		return false
	}
}

func TestUnreadAnswersGiveWayOnlyWhenTheirMemoryIsNeeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const third = maxUnread / 3
		var box outbox
		clients := make([]*stalled, 3)
		for i := range clients {
			client := &stalled{cut: make(chan struct{})}
			clients[i] = client
			wrapped := &recorder{ResponseWriter: client}
			go func() { assert.NoError(t, box.hold(wrapped, third, func() { <-client.cut })) }()
			synctest.Wait()
		}
		sent := 0
		send := func(size int) error { return box.hold(httptest.NewRecorder(), size, func() { sent++ }) }

		require.ErrorIs(t, send(1), errUnread, "they have not yet had their time")
		time.Sleep(time.Hour)
		assert.False(t, clients[0].isCut(), "nobody needs the memory")

		require.NoError(t, send(third+1))
		require.NoError(t, send(2*third), "what was sent is no longer counted")
		assert.Equal(t, []bool{true, true, false}, []bool{clients[0].isCut(), clients[1].isCut(), clients[2].isCut()})

		require.NoError(t, send(maxUnread+1), "any answer can be sent alone")
		synctest.Wait()
		assert.Equal(t, 3, sent)
		assert.Zero(t, box.held)
	})
}
