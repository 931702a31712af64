package api

import (
	"net/http"
	"slices"
	"sync"
	"time"
)

const (
	// smallAnswer is the size up to which an answer is sent without being counted.
	smallAnswer = 64 << 10
	// maxUnread is the memory that larger ones may hold between them.
	maxUnread = 48 << 20
	// patience is how long one is safe from being cut off to make room for another.
	patience = time.Second
)

var errUnread = newProblem(codeBusy, "Too many large answers are waiting to be read. Try again shortly.")

// outbox bounds the memory of answers that clients are slow to read. A slow
// client is cut off only when its memory is needed, so it cannot deny others theirs.
type outbox struct {
	mutex   sync.Mutex
	held    int
	parcels []*parcel // the oldest first
}

type parcel struct {
	to    http.ResponseWriter
	size  int
	since time.Time
}

// hold counts size bytes against w while send runs, or returns [errUnread].
func (o *outbox) hold(w http.ResponseWriter, size int, send func()) error {
	p := &parcel{to: w, size: size, since: time.Now()}
	if !o.admit(p) {
		return errUnread
	}
	defer func() {
		o.mutex.Lock()
		defer o.mutex.Unlock()
		o.remove(p)
	}()
	send()
	return nil
}

func (o *outbox) admit(p *parcel) bool {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for len(o.parcels) > 0 && o.held+p.size > maxUnread {
		oldest := o.parcels[0]
		if time.Since(oldest.since) < patience || http.NewResponseController(oldest.to).SetWriteDeadline(oldest.since) != nil {
			return false
		}
		o.remove(oldest)
	}
	o.held, o.parcels = o.held+p.size, append(o.parcels, p)
	return true
}

func (o *outbox) remove(p *parcel) {
	if i := slices.Index(o.parcels, p); i >= 0 {
		o.held, o.parcels = o.held-p.size, slices.Delete(o.parcels, i, i+1)
	}
}
