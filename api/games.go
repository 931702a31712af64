package api

import (
	"context"
	"errors"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/service"
)

// routeGame follows the game's table of actions.
func (s *server) routeGame(game rules.Game) error {
	base := "/v1/" + game.Rulebook.ID + "/"
	resolve := operation[rules.Request, rules.Answer]{
		run:  func(_ context.Context, r rules.Request) (rules.Answer, error) { return s.service.Resolve(r) },
		text: answerText,
	}
	odds := operation[rules.ActionRequest, *rules.Odds]{
		run:  func(_ context.Context, r rules.ActionRequest) (*rules.Odds, error) { return s.service.Odds(r) },
		text: oddsText,
	}
	simulate := operation[rules.Battle, *service.Simulation]{run: s.service.Simulate, text: simulationText}
	encounter := resolve
	encounter.vet = func(answer []byte) error { return vetEncounterSize(game.Rulebook.ID, answer) }

	errs := []error{
		encounter.serve(s, base+"encounter/start", game.NewStart),
		encounter.serve(s, base+"encounter/act", func() rules.Request { return game.NewAct() }),
		odds.serve(s, base+"encounter/odds", game.NewAct),
		simulate.serve(s, base+"simulate", game.NewBattle),
	}
	for _, action := range game.Rulebook.Actions {
		if action.Route {
			errs = append(errs, resolve.serve(s, base+action.Name, func() rules.Request { return game.NewAction(action.Name) }))
		}
		if action.Odds {
			errs = append(errs, odds.serve(s, base+action.Name+"/odds", func() rules.ActionRequest { return game.NewAction(action.Name) }))
		}
	}
	return errors.Join(errs...)
}
