package faded

import (
	"fmt"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/game"
	"github.com/referee/referee/rules/internal/orders"
	"github.com/referee/referee/rules/internal/warning"
)

// WarnUnsoakedReiatsu is the warning about reiatsu that its owner will never soak with.
const WarnUnsoakedReiatsu rules.WarningCode = "unsoaked_reiatsu"

// anyReiatsu is the most that a sheet can have, as in openapi.yaml. An order for that much holds however a cue or a balance changes the pool.
const anyReiatsu = 1_000_000

// ideas lists the orders that are worth trying for a sheet.
func ideas(st *stage, s *Sheet) (ideas []game.Idea) {
	allies := slices.DeleteFunc(st.Allies(s), func(ally *Sheet) bool { return !ally.canAct() })
	if s.MaxReiatsu > 0 {
		ideas = append(ideas, orders.Own("absorb", anyReiatsu, "soaks every blow"))
	}
	if slices.ContainsFunc(s.Techniques, func(t rules.Technique) bool { return t.Action.Type == "power" }) {
		ideas = append(ideas, orders.Idea("reserve", anyReiatsu, "spends no reiatsu on powers"))
	}
	ideas = append(ideas,
		orders.Idea("heal_under", 1, "ends each Round by healing"),
		orders.Idea("heal_under", 0.5, "ends a Round by healing whoever is down to half their Hits"),
		orders.Idea("grab", true, "grabs before striking"),
		orders.Idea("pin", true, "grabs and pins"),
		orders.Standing(orders.Idea("abort_over", 0.3, "gives up an action to dodge a blow that would take 30%% of their Hits")),
	)
	if len(allies) > 0 || s.actionsPerPhase() > 1 { // alone, they would never strike back
		ideas = append(ideas,
			orders.Standing(orders.Idea("abort_over", 0, "gives up an action to dodge whenever attacked")),
			orders.Idea("defend_under", 0.3, "takes a stance once down to 30%% of their Hits"),
		)
	}
	if st.Rulings.SelfHeal == SelfHealForbidden { // otherwise healing gives as much for one action
		ideas = append(ideas, orders.Idea("rest_under", 0.5, "rests for a Round once down to half their Hits"))
	}
	if len(allies) > 0 {
		if frailest := slices.MinFunc(allies, func(a, b *Sheet) int { return a.MaxHits - b.MaxHits }); frailest.MaxHits < s.MaxHits {
			ideas = append(ideas, orders.Standing(orders.Idea("protect", frailest.ID, "intercepts heavy blows at %s", frailest.ID)))
		}
	}
	return ideas
}

func warn(st *stage, s *Sheet, decides bool) (warnings []rules.Warning) {
	if o := s.Orders; o != nil && o.Protect != "" && st.Find(o.Protect) != nil && !slices.Contains(st.Allies(s), st.Find(o.Protect)) {
		warnings = append(warnings, warning.Idle(s.ID, "protect", "names nobody else of their side"))
	}
	if decides || *s.Reiatsu == 0 || s.Absorb > 0 {
		return warnings
	}
	return append(warnings, rules.Warning{
		Code: WarnUnsoakedReiatsu,
		Text: fmt.Sprintf("%s has %d reiatsu and soaks nothing with it, though each point would pay for a point of damage. Set `absorb`, or have their side play shrewdly.", s.ID, *s.Reiatsu),
	})
}
