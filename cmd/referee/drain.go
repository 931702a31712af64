package main

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

const (
	// settle is the time that the listener gets to empty its queue.
	settle = 100 * time.Millisecond
	// linger is the time that an open connection gets to send one last request.
	linger = time.Second
)

// drain stops a server without losing a request that was sent. On its own,
// [http.Server.Shutdown] resets connections that wait to be accepted, and drops
// any request that arrives as it closes an idle one.
type drain struct {
	server  *http.Server
	open    atomic.Int64 // connections
	closing atomic.Bool
	deaf    chan struct{} // closed with the listener
}

// newDrain takes over the server's handler and its ConnState.
func newDrain(server *http.Server) *drain {
	d, next := &drain{server: server, deaf: make(chan struct{})}, server.Handler
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if d.closing.Load() {
			<-d.deaf // a client that is kept waiting does not queue another connection
			w.Header().Set("Connection", "close")
		}
		next.ServeHTTP(w, r)
	})
	server.ConnState = func(_ net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			d.open.Add(1)
		case http.StateClosed, http.StateHijacked:
			d.open.Add(-1)
		default:
		}
	}
	return d
}

// stop closes the listener, and returns when every request has its answer or ctx ends.
func (d *drain) stop(ctx context.Context, listener net.Listener, served <-chan error) error {
	d.closing.Store(true)
	time.Sleep(settle)
	err := listener.Close()
	close(d.deaf)
	if err != nil {
		return err
	}
	if err := <-served; !errors.Is(err, net.ErrClosed) { // by now every connection has been counted
		return err
	}
	for began := time.Now(); d.open.Load() > 0 && time.Since(began) < linger; {
		time.Sleep(linger / 100)
	}
	return d.server.Shutdown(ctx)
}
