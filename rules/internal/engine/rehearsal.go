package engine

import "github.com/referee/referee/rules"

// The work of running a rule once in a rehearsal.
const (
	rehearsalWork = 60
	castWork      = 30 // for each of its cast, besides [Tactics.Bulk]
)

// rehearsal is a call on a stage of its own, which holds copies of its cast and
// no clock. It can be run any number of times, each from the same sheets.
type rehearsal[S rules.Sheet, R, D, C any] struct {
	*Stage[S, R, D, C]
	call Call[S, R, D, C]
	from []S
	work int
}

// rehearse returns a rehearsal of the call as things stand. It is valid until the next.
func (c *Call[S, R, D, C]) rehearse() *rehearsal[S, R, D, C] {
	if c.spare == nil {
		c.spare = &rehearsal[S, R, D, C]{Stage: c.system.newStage(c.Rulings, 0)}
	}
	r := c.spare
	r.Everyone, r.from, r.work, r.decisions = r.Everyone[:0], r.from[:0], rehearsalWork+modifierWork*len(c.Modifiers), decisions[S]{}
	r.Meter = c.Meter
	r.Recast()
	r.call = *c
	r.call.Stage, r.call.leads, r.call.taker, r.call.Targets = r.Stage, nil, nil, nil
	r.call.Target = r.understudy(c.Target)
	for _, target := range c.Targets {
		r.call.Targets = append(r.call.Targets, r.understudy(target))
	}
	r.call.Bystander, r.call.Actor = r.understudy(c.Bystander), r.understudy(c.Actor)
	return r
}

// understudy returns the rehearsal's own copy of a sheet, if there is one.
func (r *rehearsal[S, R, D, C]) understudy(sheet *S) *S {
	if sheet == nil {
		return nil
	}
	if seated := r.Find(r.id(sheet)); seated != nil {
		return seated
	}
	r.from, r.work = append(r.from, r.system.Sheets.Complete(sheet)), r.work+castWork+r.system.Tactics.bulk(sheet)
	copied := new(*sheet)
	r.seat(copied)
	return copied
}

func (r *rehearsal[S, R, D, C]) run() {
	for i := range r.from {
		*r.Everyone[i] = r.system.Sheets.Complete(&r.from[i])
	}
	r.Reset()
	r.Meter.Spend(r.work)
	r.call.Perform()
}
