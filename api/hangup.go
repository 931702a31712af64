package api

import (
	"context"
	"net"
	"net/http"
	"sync"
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

// awaited is a context that ends when the client has left. It starts to watch
// only when first asked, since most work is too short to ask.
type awaited struct {
	w       http.ResponseWriter
	r       *http.Request
	start   sync.Once
	watched context.Context
	stop    func()
}

// whileAwaited returns the context for a request's work. w must not be used until its end has been called.
func whileAwaited(w http.ResponseWriter, r *http.Request) *awaited { return &awaited{w: w, r: r} }

func (a *awaited) Deadline() (time.Time, bool) { return time.Time{}, false }
func (a *awaited) Done() <-chan struct{}       { return a.watch().Done() }
func (a *awaited) Err() error                  { return a.watch().Err() }
func (a *awaited) Value(key any) any           { return a.watch().Value(key) }

func (a *awaited) watch() context.Context {
	a.start.Do(func() {
		ctx, cancel := context.WithCancel(context.WithoutCancel(a.r.Context()))
		finished := make(chan struct{})
		forestall := context.AfterFunc(a.r.Context(), func() {
			watchClient(ctx, a.w, a.r)
			cancel()
			close(finished)
		})
		a.watched, a.stop = ctx, func() {
			if cancel(); !forestall() {
				<-finished
			}
		}
	})
	return a.watched
}

func (a *awaited) end() {
	a.start.Do(func() { a.watched, a.stop = a.r.Context(), func() {} })
	a.stop()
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
