package encounter

import (
	"cmp"
	"errors"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/auto"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/invention"
	"github.com/referee/referee/rules/internal/question"
	"github.com/referee/referee/rules/internal/roster"
)

// playAuto plays the turns of those who were left to Referee, and answers for them.
func (p *playing) playAuto() (rules.Stop, error) {
	sender := p.sender
	p.Unchecked, p.sender = false, rules.Sender{} // every order from here on is the engine's own
	stopped, err := p.playFor()
	if p.sender = sender; errors.Is(err, rules.ErrOverBudget) {
		return "", err
	}
	return stopped, p.discreet(err)
}

// leftToReferee reports, for each of a fight's Everyone, whether Auto lists them: by id or, if they have no player, by side or as a neutral.
// A name that is a side's stands for no id outside it.
func (p *playing) leftToReferee(f *engine.Fight) []bool {
	left := make([]bool, len(f.Everyone))
	for _, name := range p.Auto {
		side, named := f.FindSide(name), f.Find(f.Meant(name))
		for i, c := range f.Everyone {
			onSide := f.SideOf(c) == side
			left[i] = left[i] || (onSide || c.Neutral()) && c.Player() == "" || c == named && (onSide || side < 0)
		}
	}
	return left
}

func (p *playing) playFor() (rules.Stop, error) {
	if len(p.Auto) == 0 && p.Pending == nil {
		return rules.StoppedDone, nil
	}
	var player *auto.Player
	var left []bool
	isLeft := func(c *engine.Combatant) bool { return c != nil && left[c.Index] }
	for f, revision := p.settled(), -1; ; {
		if revision != f.Revision { // a follow-up may have brought or taken someone
			left, revision = p.leftToReferee(f), f.Revision
		}
		actor, asked := f.FirstUp(isLeft), slices.IndexFunc(p.asked, func(q question.Question) bool { return isLeft(f.Find(q.ID)) })
		up, _ := f.Up()
		if player == nil {
			player = auto.New(f)
		}
		order, fires := p.firing(f, player, isLeft)
		switch _, contest := f.Winner(); {
		case p.Pending != nil && asked < 0:
			return rules.StoppedQuestion, nil
		case p.Pending == nil && contest == engine.OneSide:
			return rules.StoppedWinner, nil
		case p.Pending == nil && actor == nil && !fires && (up != nil || !invention.Of(f).Waking()):
			return rules.StoppedTurn, nil
		case p.taken >= maxResults || p.steps > maxSteps/2 || p.Meter().Kept > rules.MaxAnswerBytes/2: // the next action must fit too
			return rules.StoppedLimit, nil
		case fires:
		case p.Pending != nil:
			order, _ = p.answerByOrders(&p.asked[asked])
		case actor == nil:
			order = rules.Order{Type: roster.WaitAction}
		default:
			order = player.Order(actor)
		}
		if p.spent() && p.taken > 0 {
			return rules.StoppedLimit, nil
		} else if p.spent() {
			return "", fault.OverBudgetf("/auto", "choosing one action in this fight takes more than the %d units of work that one request may. "+
				"Have fewer combatants, techniques or dice", engine.RequestBudget)
		}
		if err := cmp.Or(p.Meter().Err, p.take(rules.ScriptEntry{Action: order})); err != nil {
			return "", err
		}
		if f != p.Fight {
			f, player, revision = p.Fight, nil, -1
		}
	}
}

// firing returns an action that the orders of one who is left to Referee have them fire now, if there is one.
func (p *playing) firing(f *engine.Fight, player *auto.Player, isLeft func(*engine.Combatant) bool) (order rules.Order, fires bool) {
	for _, holder := range f.Game.Orders.Holding(f) {
		if p.Pending == nil && isLeft(holder) && !fires {
			order, fires = player.FiringOrder(holder)
		}
	}
	return order, fires
}

// settled returns the fight with somebody up, if anybody can be. One that was edited by hand is
// settled by its first action, whose steps say so. Until then, that takes a copy.
func (p *playing) settled() *engine.Fight {
	if p.taken > 0 {
		return p.Fight
	}
	fork := p.Fork()
	fork.ChargeTo(p.Meter())
	fork.SettleQuietly()
	return fork
}
