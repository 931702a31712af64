package api

import (
	"context"
	"net"
	"net/http"
	"time"
)

// net/http cancels a request once the client has closed its sending side, but a
// client that does only that is still listening. Nothing tells it from one that
// has left until something is written, which the latter answers with a reset.

const (
	// hangUpGrace is how long work goes on regardless. Most is done by then.
	hangUpGrace = 200 * time.Millisecond
	// resetPoll is how often to look for the reset.
	resetPoll = 20 * time.Millisecond
)

type connKey struct{}

// ConnContext is for [http.Server.ConnContext]. With it, a client that closes
// its sending side gets its answer however long that takes. Without it, such a
// client is taken to have left after a fifth of a second.
func ConnContext(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

// whileAwaited returns a context that ends when the client has left. w must not
// be used until done has returned.
func whileAwaited(w http.ResponseWriter, r *http.Request) (ctx context.Context, done func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(r.Context()))
	watched := make(chan struct{})
	stop := context.AfterFunc(r.Context(), func() {
		watchClient(ctx, w, r)
		cancel()
		close(watched)
	})
	return ctx, func() {
		if cancel(); !stop() {
			<-watched
		}
	}
}

// watchClient returns when a client that has stopped sending proves to have left, or ctx ends.
func watchClient(ctx context.Context, w http.ResponseWriter, r *http.Request) {
	conn, known := ctx.Value(connKey{}).(*net.TCPConn)
	if !pause(ctx, hangUpGrace) || !known || r.Proto != "HTTP/1.1" { // 1.0 has no interim answers
		return
	}
	w.WriteHeader(http.StatusContinue)
	for pause(ctx, resetPoll) {
		if _, err := conn.Write(nil); err != nil {
			return
		}
	}
}

// pause reports whether the time passed before ctx ended.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
