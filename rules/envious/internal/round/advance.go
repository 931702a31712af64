package round

import "github.com/referee/referee/rules/internal/engine"

// Field is what the clock needs of the fight, whose sheets are of type S.
type Field[S any] interface {
	CanAct(*S) bool

	RoundBegins()
	TurnBegins(*Place[S])
	TurnEnds(*Place[S])
	RoundEnds()
}

// Left returns the actions that remain of the place's turn.
func (p *Place[S]) Left(f Field[S]) int {
	if p.Turn != engine.Acting || !f.CanAct(p.Sheet) {
		return 0
	}
	return max(ActionsPerTurn-p.Used, 0)
}

// Advance runs the clock until somebody is up. It stops, between turns, once nobody can act.
func (c *Clock[S]) Advance(f Field[S]) {
	for {
		if now := c.Current(); now != nil {
			if now.Left(f) > 0 {
				return
			}
			endTurn(f, now)
		}
		if !c.anyoneCanAct(f) {
			return
		}
		c.beginTurn(f)
	}
}

// Lap lets one whole round pass from between two turns, so that every turn ends once.
func (c *Clock[S]) Lap(f Field[S]) {
	round := c.Round
	for range c.Places {
		endTurn(f, c.beginTurn(f))
	}
	if c.Round == round {
		c.nextRound(f)
	}
}

func (c *Clock[S]) anyoneCanAct(f Field[S]) bool {
	for i := range c.Places {
		if f.CanAct(c.Places[i].Sheet) {
			return true
		}
	}
	return false
}

// beginTurn gives the turn to the next place, in a new round if need be.
func (c *Clock[S]) beginTurn(f Field[S]) *Place[S] {
	if c.done() == len(c.Places) {
		c.nextRound(f)
	}
	place := &c.Places[c.done()]
	place.Turn, place.Used = engine.Acting, 0
	f.TurnBegins(place)
	return place
}

func endTurn[S any](f Field[S], place *Place[S]) {
	f.TurnEnds(place)
	place.Turn, place.Used, place.BeganAs, place.NewEffects = engine.Done, 0, "", nil
}

func (c *Clock[S]) nextRound(f Field[S]) {
	f.RoundEnds()
	for i := range c.Places {
		c.Places[i].Turn = engine.Waiting
	}
	c.Round, c.cursor = c.Round+1, 0
	f.RoundBegins()
}
