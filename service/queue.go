package service

import (
	"context"
	"runtime"
	"time"

	"github.com/referee/referee/rules"
)

const (
	// lightWork is what a request may do before it must queue: about 5 ms, and more than an ordinary menu.
	lightWork = 1_250_000
	// maxWaiting is how many may queue, and longestWait for how long.
	maxWaiting  = 128
	longestWait = 20 * time.Second
)

// queue keeps heavy work apart, so that plain actions never wait for it. Nobody
// need guess what is heavy: a request joins once it has done a certain amount.
// Each channel holds a token for every request that has such a place.
type queue struct {
	waiting, working, simulating chan struct{}
}

func newQueue(simulations int) *queue {
	return &queue{
		waiting:    make(chan struct{}, maxWaiting),
		working:    make(chan struct{}, max(runtime.GOMAXPROCS(0)-1, 1)), // one core is left to everyone else
		simulating: make(chan struct{}, simulations),
	}
}

// queued runs a request under the queue's oversight.
func queued[A any](ctx context.Context, q *queue, run func(context.Context) (A, error)) (A, error) {
	t := &ticket{queue: q, done: ctx.Done, cause: func() error { return context.Cause(ctx) }}
	defer t.leave()
	return run(rules.WithOverseer(ctx, t))
}

// ticket is one request's standing in the queue. It is a [rules.Overseer].
type ticket struct {
	*queue
	done  func() <-chan struct{}
	cause func() error
	held  chan struct{} // where it has a token, or nil
}

func (t *ticket) Working(done int) error {
	runtime.Gosched() // let waiting requests go first
	if done < lightWork || t.held != nil {
		return nil
	}
	if !t.take(t.waiting) {
		return ErrBusy
	}
	select {
	case t.working <- struct{}{}:
		t.leave()
		t.held = t.working
		return nil
	case <-t.done():
		return t.cause()
	case <-time.After(longestWait):
		return ErrBusy
	}
}

func (t *ticket) Simulating() error {
	if t.leave(); !t.take(t.simulating) {
		return ErrBusy
	}
	return nil
}

// take takes a place if one is free now.
func (t *ticket) take(places chan struct{}) bool {
	select {
	case places <- struct{}{}:
		t.held = places
		return true
	default:
		return false
	}
}

func (t *ticket) leave() {
	if t.held != nil {
		<-t.held
		t.held = nil
	}
}
