package engine

import (
	"slices"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
	"github.com/referee/referee/rules/internal/table"
)

// watch makes a side the audience, unless the name is empty.
func (st *Stage[S, R, D, C]) watch(audience string) rules.Faults {
	if audience == "" {
		return nil
	}
	st.audience, st.Watched = audience, true
	return st.sideFaults("/audience", audience)
}

// parties lists everyone as prose knows them.
func (st *Stage[S, R, D, C]) parties() []table.Party {
	parties, own := make([]table.Party, len(st.Everyone)), -1
	if st.Watched {
		own = st.findSide(st.audience)
	}
	for i, sheet := range st.Everyone {
		tag := st.tag(sheet)
		parties[i] = table.Party{Sheet: who(sheet), ID: tag.ID, Name: tag.Name}
		if st.Watched {
			parties[i].Own = st.sideNumbers()[i] == own
			parties[i].Unseen = tag.Unseen && !parties[i].Own
		}
	}
	return parties
}

// knownSide reports whether the audience knows of anyone on a side.
func (st *Stage[S, R, D, C]) knownSide(side int) bool {
	for i, other := range st.sideNumbers() {
		if other == side && !st.Unseen(who(st.Everyone[i])) {
			return true
		}
	}
	return false
}

// tellBands tells the audience how each victim of another side now looks, where there is no board to show it.
func (st *Stage[S, R, D, C]) tellBands() {
	if !st.Watched {
		return
	}
	for _, sheet := range st.Everyone {
		victim := who(sheet)
		if !st.Party(victim).Own && slices.ContainsFunc(st.Blows, func(blow table.Blow) bool { return blow.Victim == victim }) {
			looks := strings.ReplaceAll(string(st.standing(sheet, st.Called, true).Band), "_", " ")
			st.Aside().Sayf(event.Band, st.system.rule(".damage"), victim, "%s is %s.", victim, looks)
		}
	}
}

// TellOrder tells the audience the order of those whom they know of, and nothing of how it came about.
func (st *Stage[S, R, D, C]) TellOrder(rule string, order []*S) {
	if !st.Watched {
		return
	}
	st.View(true)
	defer st.View(false)
	var known []string
	for _, sheet := range order {
		if party := st.Party(who(sheet)); !party.Unseen {
			known = append(known, party.String())
		}
	}
	if known != nil {
		st.Aside().Sayf(event.OrderSettled, rule, nil, "The turn order is %s.", strings.Join(known, ", "))
	}
}

// publicTurn returns what the audience may know of a turn.
func (st *Stage[S, R, D, C]) publicTurn(turn *rules.Turn) *rules.PublicTurn {
	party := func(id string) *table.Party { return st.Party(who(st.Find(id))) }
	public := &rules.PublicTurn{
		Round: turn.Round, Phase: turn.Phase,
		CanAbort: slices.DeleteFunc(slices.Clone(turn.CanAbort), func(id string) bool { return !party(id).Own }),
		Prepared: slices.DeleteFunc(slices.Clone(turn.Prepared), func(held rules.Prepared) bool { return !party(held.Actor).Own }),
	}
	for _, actor := range turn.Actors {
		switch up := party(actor.ID); {
		case up.Own:
			public.Actors = append(public.Actors, rules.PublicActor(actor))
		case !up.Unseen:
			public.Actors = append(public.Actors, rules.PublicActor{ID: actor.ID})
		}
	}
	if side, how := st.winner(); how == oneSide && st.knownSide(side) {
		public.Winner = turn.Winner
	}
	return public
}
