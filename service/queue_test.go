package service

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/rules"
)

// job starts a request that reports to its overseer once, and then runs until its context is done.
// Its channel gets the overseer's answer.
func job(ctx context.Context, q *queue, report func(rules.Overseer) error) <-chan error {
	answer := make(chan error, 1)
	go func() {
		_, _ = queued(ctx, q, func(ctx context.Context) (struct{}, error) {
			overseer, _ := rules.OverseerOf(ctx)
			err := report(overseer)
			if answer <- err; err == nil {
				<-ctx.Done()
			}
			return struct{}{}, err
		})
	}()
	synctest.Wait()
	return answer
}

func light(o rules.Overseer) error { return o.Working(lightWork - 1) }
func heavy(o rules.Overseer) error { return o.Working(lightWork) }

// fullQueue returns a queue whose every place to work is taken, until the returned function is called.
func fullQueue(t *testing.T) (*queue, context.CancelFunc) {
	q := newQueue(1)
	ctx, finish := context.WithCancel(t.Context())
	for range cap(q.working) {
		require.NoError(t, <-job(ctx, q, heavy))
	}
	return q, finish
}

func TestOnlyHeavyWorkWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, finish := fullQueue(t)
		waiting := job(t.Context(), q, heavy)
		assert.Empty(t, waiting)
		assert.Len(t, job(t.Context(), q, light), 1)
		assert.Len(t, job(t.Context(), q, rules.Overseer.Simulating), 1)
		finish()
		assert.NoError(t, <-waiting)
	})
}

func TestAWaitEndsWithItsClientOrInTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, _ := fullQueue(t)
		client, leave := context.WithCancel(t.Context())
		left, patient, began := job(client, q, heavy), job(t.Context(), q, heavy), time.Now()
		leave()
		require.ErrorIs(t, <-left, context.Canceled)
		require.ErrorIs(t, <-patient, ErrBusy)
		assert.Equal(t, longestWait, time.Since(began))
		synctest.Wait()
		assert.Empty(t, q.waiting, "both must give their places up")
	})
}

func TestOnlySoManyWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, _ := fullQueue(t)
		for range maxWaiting {
			require.Empty(t, job(t.Context(), q, heavy))
		}
		refused := job(t.Context(), q, heavy)
		require.Len(t, refused, 1)
		assert.ErrorIs(t, <-refused, ErrBusy)
	})
}

func TestASimulationGivesUpItsPlaceToWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(1)
		require.NoError(t, <-job(t.Context(), q, func(o rules.Overseer) error { return errors.Join(heavy(o), o.Simulating(), heavy(o)) }))
		assert.Empty(t, q.working)
		assert.ErrorIs(t, <-job(t.Context(), q, rules.Overseer.Simulating), ErrBusy)
	})
}
