package engine

import (
	"strconv"

	"github.com/referee/referee/rules"
)

// Look is how a sheet stands, as its game tells it.
type Look struct {
	// Pools starts with the one that they fall without.
	Pools    []rules.Pool
	Marks    Marks
	Position *rules.Position
	// Lurking keeps the position from other sides.
	Lurking bool
}

// Mark is a condition. Seen is its label for other sides, or empty if they cannot see it.
type Mark struct {
	rules.Condition
	Seen string
}

// Marks is a list of conditions.
type Marks []Mark

// Add adds a condition that anyone can see.
func (m *Marks) Add(code, label string) { m.AddSecret(code, label, label) }

// AddSecret adds a condition that other sides see as seen or, if that is empty, not at all.
func (m *Marks) AddSecret(code, label, seen string) {
	*m = append(*m, Mark{rules.Condition{Code: code, Label: label}, seen})
}

// Lasting gives the last condition a number of rounds, which other sides do not see.
func (m Marks) Lasting(rounds int) { m[len(m)-1].Rounds = &rounds }

// Line words how a sheet stands, in a line.
func Line[S any](sheets *Sheets[S], sent *S) string {
	sheet := sheets.Complete(sent)
	look := sheets.Look(&sheet, func(id string) string { return id })
	standing := rules.Standing{Name: sheets.Tag(&sheet).Name, Pools: look.Pools, Position: look.Position}
	for _, mark := range look.Marks {
		standing.Conditions = append(standing.Conditions, mark.Condition)
	}
	return standing.String()
}

// inOrder returns everyone in turn order or, outside an encounter, as they were sent.
func (st *Stage[S, R, D, C]) inOrder() []*S {
	if st.Clock == nil {
		return st.Everyone
	}
	sheets := make([]*S, len(st.Everyone))
	for i := range sheets {
		sheets[i] = st.system.Fight.Seat(st.Clock, i).Sheet
	}
	return sheets
}

// board returns how everyone stands, as the GM or the audience may know it.
func (st *Stage[S, R, D, C]) board(public bool) []rules.Standing {
	st.View(public)
	defer st.View(false)
	board, called := make([]rules.Standing, 0, len(st.Everyone)), st.Called
	for _, sheet := range st.inOrder() {
		if party := st.Party(who(sheet)); !public || !party.Unseen {
			board = append(board, st.standing(sheet, called, public && !party.Own))
		}
	}
	return board
}

func (st *Stage[S, R, D, C]) standing(sheet *S, called func(string) string, foreign bool) rules.Standing {
	sys, tag := st.system, st.tag(sheet)
	look := sys.Sheets.Look(sheet, called)
	standing := rules.Standing{
		ID: tag.ID, Name: tag.Name, Side: st.sideName(st.sideOf(sheet)), Down: st.isDown(sheet),
		Object: sys.Sheets.IsObject(sheet), Unseen: tag.Unseen, Pools: look.Pools, Position: look.Position,
	}
	if st.Clock != nil {
		standing.Up = sys.Fight.IsUp(&st.idle, sheet)
		sys.Fight.Marks(&st.idle, sheet, &look.Marks)
	}
	standing.Conditions = make([]rules.Condition, 0, len(look.Marks))
	for _, mark := range look.Marks {
		switch {
		case !foreign:
			standing.Conditions = append(standing.Conditions, mark.Condition)
		case mark.Seen != "":
			standing.Conditions = append(standing.Conditions, rules.Condition{Code: mark.Code, Label: mark.Seen})
		}
	}
	if foreign {
		standing.Pools, standing.Band = nil, band(look.Pools[0], standing.Down)
		if look.Lurking {
			standing.Position = nil
		}
	}
	return standing
}

func (st *Stage[S, R, D, C]) isDown(sheet *S) bool {
	sheets := &st.system.Sheets
	return sheets.IsDead(sheet) || !sheets.CanAct(sheet) && !sheets.IsObject(sheet)
}

func band(pool rules.Pool, down bool) rules.Band {
	switch {
	case down:
		return rules.Down
	case pool.Value == pool.Max:
		return rules.Unhurt
	case 2*pool.Value <= pool.Max:
		return rules.BadlyHurt
	}
	return rules.Hurt
}

// Spent adds the condition of a place that has used actions of a turn that is not yet over.
func Spent[S any](marks *Marks, seat *Seat[S]) {
	switch {
	case seat.Turn == Done || seat.Used == 0:
	case seat.Used == 1:
		marks.Add("spent", "1 action spent")
	default:
		marks.Add("spent", strconv.Itoa(seat.Used)+" actions spent")
	}
}
