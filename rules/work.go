package rules

import (
	"context"
	"errors"
)

// ErrOverBudget accompanies the [Faults] of a request that asks for too much work.
var ErrOverBudget = errors.New("the request is over budget")

// Overseer lets a service share its processors out among long requests. An
// error from either method ends the request with that error. Both are called on
// the request's own goroutine, and may block.
type Overseer interface {
	// Working is called about every millisecond, with the work done so far in
	// units of about one die rolled.
	Working(done int) error
	// Simulating is called once a simulation is known to be within budget, before its runs.
	Simulating() error
}

type overseerKey struct{}

// WithOverseer returns a context whose requests report to the overseer.
func WithOverseer(ctx context.Context, overseer Overseer) context.Context {
	return context.WithValue(ctx, overseerKey{}, overseer)
}

// OverseerOf returns the overseer of a context, if it has one.
func OverseerOf(ctx context.Context) (Overseer, bool) {
	overseer, ok := ctx.Value(overseerKey{}).(Overseer)
	return overseer, ok
}
