package engine

import (
	"maps"
	"math"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
)

// Decide holds a request's decisions, by the id of whoever makes each.
type Decide map[string]rules.Decision

// decisions is what has been decided for the action under way, and what its rules have offered.
type decisions[S any] struct {
	wanted  bool // whether offers are kept
	made    Decide
	offered []choice[S]
}

type choice[S any] struct {
	rules.Choice // its Label is a format, for the name of who
	who          *S
}

func (st *Stage[S, R, D, C]) offer(who *S, field, label string) *rules.Choice {
	d := &st.decisions
	i := slices.IndexFunc(d.offered, func(c choice[S]) bool { return c.who == who && c.Field == field })
	if i < 0 {
		i, d.offered = len(d.offered), append(d.offered, choice[S]{rules.Choice{ID: st.id(who), Field: field, Label: label}, who})
	}
	return &d.offered[i].Choice
}

// Amount returns how much who pays towards one blow, of the most that they can:
// their standing order or, if they have decided a total, what is left of that.
// label has a %s for their name.
func (st *Stage[S, R, D, C]) Amount(who *S, field, label string, standing, most int) int {
	if !st.decisions.wanted || most == 0 {
		return min(standing, most)
	}
	c := st.offer(who, field, label)
	if total, decided := st.decisions.made[c.ID][field]; decided {
		standing = int(total.Number - c.Chosen.Number)
	}
	paid := max(min(standing, most), 0)
	c.Min, c.Max, c.Chosen.Number = new(0), new(Or(c.Max, 0)+most), c.Chosen.Number+float64(paid)
	return paid
}

// Pick returns which of the options who takes: their standing order, unless they have decided.
func (st *Stage[S, R, D, C]) Pick(who *S, field, label, standing string, options []rules.Alternative) string {
	if !st.decisions.wanted {
		return standing
	}
	c := st.offer(who, field, label)
	c.Options, c.Chosen.Text = options, standing
	if decided := st.decisions.made[c.ID][field].Text; slices.ContainsFunc(options, func(o rules.Alternative) bool { return o.Value == decided }) {
		c.Chosen.Text = decided
	}
	return c.Chosen.Text
}

// decide runs perform under a request's decisions, and checks that each was on offer.
func (c *Call[S, R, D, C]) decide(cup dice.Cup, asks *Asks, sent Decide, perform func()) error {
	if len(sent) == 0 && !asks.includes(choices) {
		perform()
		return nil
	}
	made, ids := Decide{}, slices.Sorted(maps.Keys(sent))
	for _, id := range ids {
		sheet, faults := c.Lookup(member("/decide", id), id)
		if faults != nil {
			return faults
		}
		made[c.id(sheet)] = sent[id]
	}
	again := c.rehearse()
	c.decisions = decisions[S]{wanted: true, made: made}
	perform()
	c.stretch(again, cup)

	var faults rules.Faults
	for _, id := range ids {
		for _, field := range slices.Sorted(maps.Keys(sent[id])) {
			faults = append(faults, Under(member(member("/decide", id), field), c.decisions.faults(c.meant(id), field))...)
		}
	}
	return orNil(faults)
}

// stretch finds the most that each amount could be. Paying for one blow decides
// what is left, and who is standing, for the next; so it plays the same dice
// again with everyone paying all that they can.
func (c *Call[S, R, D, C]) stretch(again *rehearsal[S, R, D, C], cup dice.Cup) {
	all := Decide{}
	for _, offered := range c.decisions.offered {
		if offered.Max != nil {
			all[offered.ID] = rules.Decision{offered.Field: {Number: math.MaxInt32}}
		}
	}
	if len(all) == 0 || len(c.Blows) == 1 && !c.Blows[0].Dropped {
		return
	}
	again.OpenSilent(cup)
	again.decisions = decisions[S]{wanted: true, made: all}
	again.run()
	for _, most := range again.decisions.offered {
		if own := c.decisions.find(most.ID, most.Field); own != nil && most.Max != nil {
			*own.Max = int(most.Chosen.Number)
		}
	}
}

func (d *decisions[S]) find(id, field string) *rules.Choice {
	for i := range d.offered {
		if c := &d.offered[i].Choice; c.ID == id && c.Field == field {
			return c
		}
	}
	return nil
}

// faults checks one decision against what was offered.
func (d *decisions[S]) faults(id, field string) rules.Faults {
	switch c, value := d.find(id, field), d.made[id][field]; {
	case c == nil:
		return Faultf("", "was not offered: with these dice, %q has no `%.60s` to decide. Send the returned `seed`, and decide only what `choices` lists", id, field)
	case c.Chosen == value:
		return nil
	case c.Max != nil:
		return Faultf("", "must be from 0 to %d, which is the most that was offered, not %s", *c.Max, value)
	default:
		offered := make([]string, len(c.Options))
		for i, option := range c.Options {
			offered[i] = option.Value
		}
		return Faultf("", "must be one of those offered, %s, not %.60q", quoteSome(offered), value)
	}
}

// choices returns what the action offered.
func (st *Stage[S, R, D, C]) choices() []rules.Choice {
	choices := make([]rules.Choice, len(st.decisions.offered))
	for i, offered := range st.decisions.offered {
		choices[i] = offered.Choice
		choices[i].Label = st.Wordf(offered.Label, who(offered.who))
	}
	return choices
}
