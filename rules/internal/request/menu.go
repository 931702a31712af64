package request

import (
	"context"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/encounter"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/forecast"
	"github.com/referee/referee/rules/internal/opt"
)

// Options returns a menu of what can be done in an encounter.
func (l *Library[S, R, _, C]) Options(ctx context.Context, body rules.OptionsRequest[S, R, C]) (*rules.Options, error) {
	return l.menu(&body).Options(ctx)
}

type menu struct {
	forecasting
	options func(context.Context) (*rules.Options, error)
}

func (r *menu) Options(ctx context.Context) (*rules.Options, error) { return r.options(ctx) }

func (l *Library[S, R, _, C]) menu(body *rules.OptionsRequest[S, R, C]) *menu {
	r := &menu{forecasting: l.forecasting("encounter/options", body, &body.Trials, &body.Shrewd)}
	open := func() (*encounter.Menu, error) {
		e, faults := l.resume(&r.input, &body.Encounter, body.Sender, body.Audience)
		if faults != nil {
			return nil, faults
		}
		if len(body.Shrewd) > 0 && !body.Advise {
			return nil, fault.Newf("/shrewd", "needs `advise`")
		}
		l.watchSize(e)
		return e.Menu(body.Actor, body.Targets)
	}
	r.sheets = func() located {
		return sheets[S]{}.order("/action", body.Action).list(encounterSheets, body.Encounter.Combatants).all
	}
	r.faults = func() error {
		_, err := open()
		return err
	}
	r.options = func(ctx context.Context) (*rules.Options, error) {
		m, err := open()
		if err != nil {
			return nil, err
		}
		options, err := m.List(ctx, rules.ScriptEntry{Action: opt.Or(body.Action, rules.Order{}), Command: body.Command})
		if err == nil && body.Advise && !m.Watched && m.Actor != nil {
			r.drawSeed()
			advice := forecast.Advice{Fight: m.Fight, Actor: m.Actor, After: m.Foresee, Hints: m.Hint(options), Trials: body.Trials, Shrewd: r.shrewd(body.Shrewd, m.Encounter)}
			err = advice.Give(ctx, options)
		}
		if err != nil {
			return nil, err
		}
		return options, nil
	}
	return r
}
