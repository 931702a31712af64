package api

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// work stands for a request's: it goes on until it is told to finish, or is stopped.
type work struct {
	hungUp, finish, stopped chan struct{}
}

// startWork sends a request to a server of its own, and returns the connection.
func startWork(t *testing.T, protocol string) (*work, *net.TCPConn) {
	t.Helper()
	job := &work{make(chan struct{}), make(chan struct{}), make(chan struct{})}
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx := whileAwaited(w, r)
		context.AfterFunc(r.Context(), func() { close(job.hungUp) })
		status := http.StatusOK
		select {
		case <-job.finish:
		case <-t.Context().Done():
		case <-ctx.Done():
			status = http.StatusServiceUnavailable
			close(job.stopped)
		}
		ctx.end()
		w.WriteHeader(status)
	}))
	server.Config.ConnContext = ConnContext
	server.Start()
	t.Cleanup(server.Close)

	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(time.Minute))) // only so that a failure does not hang
	_, err = io.WriteString(conn, "GET / "+protocol+"\r\nHost: referee\r\n\r\n")
	require.NoError(t, err)
	return job, conn.(*net.TCPConn)
}

func nextStatus(t *testing.T, reader *bufio.Reader) int {
	t.Helper()
	response, err := http.ReadResponse(reader, nil)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	return response.StatusCode
}

func TestAClientThatHalfClosesGetsItsAnswer(t *testing.T) {
	t.Parallel()
	job, conn := startWork(t, "HTTP/1.1")
	require.NoError(t, conn.CloseWrite())
	<-job.hungUp
	reader := bufio.NewReader(conn)
	require.Equal(t, http.StatusContinue, nextStatus(t, reader))
	time.Sleep(5 * resetPoll) // in which it must not be taken to have left
	close(job.finish)
	assert.Equal(t, http.StatusOK, nextStatus(t, reader))
}

func TestHTTP10GetsNoInterimAnswer(t *testing.T) {
	t.Parallel()
	_, conn := startWork(t, "HTTP/1.0")
	require.NoError(t, conn.CloseWrite())
	assert.Equal(t, http.StatusServiceUnavailable, nextStatus(t, bufio.NewReader(conn)))
}

func TestWorkStopsWhenItsClientHasLeft(t *testing.T) {
	t.Parallel()
	job, conn := startWork(t, "HTTP/1.1")
	require.NoError(t, conn.Close())
	select {
	case <-job.stopped:
	case <-time.After(time.Minute):
		assert.Fail(t, "the work goes on")
	}
}
