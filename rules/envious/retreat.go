package envious

import "math"

// The ways that a retreat tries are an eighth of a half turn apart. Their cosine and sine are written out, as those functions vary by processor.
const (
	retreatTurns = 7
	retreatCos   = 0.9238795325112867
	retreatSin   = 0.3826834323650898
)

// nearestFoe returns the one whom the actor would be nearest to at a point, of those whose place they know, and how far that is.
func nearestFoe(st *stage, at Point) (nearest *Sheet, gap float64) {
	st.Spend(spotWork + len(st.Everyone))
	gap = math.Inf(1)
	for foe := range st.Foes(st.Actor) {
		if knowsWhere(st, foe) && !st.Actor.holds(foe) {
			if own := st.Actor.gapFrom(at, foe); own < gap {
				nearest, gap = foe, own
			}
		}
	}
	return nearest, gap
}

// retreat returns the free place, one move away, that is furthest from every foe. It takes the actor no
// further than so many metres from the nearest, and is not found if it would gain nothing.
func retreat(st *stage, nearest *Sheet, furthest float64) (best Point, found bool) {
	actor, from := st.Actor, st.Actor.point()
	most := actor.gapFrom(from, nearest)
	length := min(actor.speed(), furthest-most)
	if measured(length) <= 0 {
		return best, false
	}
	x, y := 1.0, 0.0 // any way will do for two who share a spot
	if line := span(nearest.Position, from); line > 0 {
		x, y = (from.X-nearest.Position.X)/line, (from.Y-nearest.Position.Y)/line
	}
	try := func(cos, sin float64) bool {
		spot := from.plus(float64(x*cos)-float64(y*sin), float64(y*cos)+float64(x*sin)) // the conversions forbid fusing, which varies by processor
		foe, gap := nearestFoe(st, spot)
		if gap <= most || !isFree(st, spot, 1) {
			return false
		}
		best, most, found = spot, gap, true
		return foe == nearest
	}
	cos, sin := length, 0.0
	if try(cos, sin) { // no way gets further from that foe than the straight one
		return best, true
	}
	for range retreatTurns {
		cos, sin = float64(cos*retreatCos)-float64(sin*retreatSin), float64(sin*retreatCos)+float64(cos*retreatSin)
		try(cos, sin)
		try(cos, -sin)
	}
	return best, found
}
