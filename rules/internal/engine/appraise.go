package engine

import (
	"errors"

	"github.com/referee/referee/rules"
)

// appraise fills in whether an option is allowed, and its odds.
func (m *menu[S, R, D, C]) appraise(option *rules.Option, d draft[S, R, D, C]) error {
	if d.Needs == nil {
		return m.try(option)
	}
	call := d.call
	call.aimAt(d.target)
	return judge(option, m.system.Fight.Admit(&call))
}

// try takes an option's action as act would, and weighs it. It returns any error but a refusal.
func (m *menu[S, R, D, C]) try(option *rules.Option) error {
	if !m.Meter.Spend(readingWork) {
		return m.Meter.Err
	}
	call, err := m.taken(&option.Action, nil)
	if err != nil {
		return judge(option, err)
	}
	if _, round := m.system.Fight.Up(&m.idle); !call.Odds || round >= maxRound || m.step >= maxStep {
		err = m.dryRun(&option.Action, m.step)
	}
	switch {
	case err != nil || m.Watched:
	case call.Odds:
		var weights *scale
		if weights, option.Rolls, err = call.weigh(true); err == nil {
			m.weighed[call.subject()] = weights
			option.Odds = &rules.Prospect{Outcomes: weights.chances(), Victims: weights.victimList()}
		}
	default:
		option.Rolls = call.sizedHandful().reachable()
	}
	return judge(option, err)
}

// judge marks an option as allowed or refused, and returns any other error.
func judge(option *rules.Option, err error) error {
	if refusal, refused := errors.AsType[*rules.Refusal](err); refused {
		option.Refusal, option.Rolls = refusal, nil
		return nil
	}
	option.Allowed = err == nil
	return err
}
