package envious

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/event"
)

// objectScore puts an object, which never acts, after every character.
const objectScore = -100

// namesPerStep keeps the steps that tell a long order short.
const namesPerStep = 8

// TurnOrder ranks the scene's combatants, leaving out objects.
type TurnOrder struct{}

func (TurnOrder) resolve(p *play) {
	p.Details.Order = [][]string{}
	ranked := rank(p)
	for _, r := range ranked {
		if !r.who.isObject() {
			p.Details.Order = append(p.Details.Order, []string{r.who.ID})
		}
	}
	if len(p.Details.Order) == 0 {
		p.Declaref(event.OrderSettled, ruleTurnOrder, nil, "Objects never act, so there is no turn order.")
		return
	}
	if first := slices.IndexFunc(ranked, func(r ranking) bool { return r.who.canAct() }); first >= 0 {
		p.Concludef(rules.Done, "%s acts first.", ranked[first].who)
	} else {
		p.Concludef(rules.Done, "The order is settled, but nobody can act.")
	}
}

// ranking is a combatant with their score, and their latest roll to break a tie.
type ranking struct {
	who         *Sheet
	score, roll int
}

func score(p *play, who *Sheet) int {
	if who.isObject() {
		return objectScore
	}
	tally := stats(p, who, Dexterity, Athletics)
	return p.Showf(event.OrderScore, ruleTurnOrder, who, &tally, "%s's score for turn order", who)
}

// rank returns everyone from first to last.
func rank(p *play) []ranking {
	ranked := make([]ranking, len(p.Everyone))
	for i, who := range p.Everyone {
		ranked[i] = ranking{who: who, score: score(p, who)}
	}
	untie(p, ranked, 1)
	if p.Recording() {
		tellOrder(p, ranked)
	}
	return ranked
}

// tellOrder names the characters from first to last.
func tellOrder(p *play, ranked []ranking) {
	var order []*Sheet
	var names []string
	for _, r := range ranked {
		if !r.who.isObject() {
			order, names = append(order, r.who), append(names, p.Called(r.who.ID))
		}
	}
	lead := "The turn order is"
	for some := range slices.Chunk(names, namesPerStep) {
		p.GM().Sayf(event.OrderSettled, ruleTurnOrder, nil, "%s %s.", lead, strings.Join(some, ", "))
		lead = "It goes on with"
	}
	p.TellOrder(ruleTurnOrder, order)
}

// untie sorts the combatants, and has each group that is still tied roll again.
func untie(p *play, ranked []ranking, attempt int) {
	compare := func(a, b ranking) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(b.roll, a.roll)) }
	slices.SortStableFunc(ranked, compare)
	for len(ranked) > 0 {
		n := 1
		for n < len(ranked) && compare(ranked[0], ranked[n]) == 0 {
			n++
		}
		if tied := ranked[:n]; n > 1 && !tied[0].who.isObject() {
			for i := range tied {
				tied[i].roll = rollTie(p, tied[i].who, attempt)
			}
			untie(p, tied, attempt+1)
		}
		ranked = ranked[n:]
	}
}

func rollTie(p *play, who *Sheet, attempt int) int {
	pool := tieRoll
	if !p.Quick() {
		pool.Name = "tie_" + who.ID + "_" + strconv.Itoa(attempt)
	}
	tally := p.Roll(pool)
	p.Modify(&tally, pool.Name)
	if attempt > 1 {
		return p.GM().Showf(event.OrderTie, ruleTurnOrder, who, &tally, "%s is still tied, and rolls again", who)
	}
	return p.GM().Showf(event.OrderTie, ruleTurnOrder, who, &tally, "%s rolls to break the tie", who)
}
