package engine

import (
	"iter"

	"github.com/go-json-experiment/json"

	"github.com/referee/referee/rules"
)

// sent lists the sheets of a request as it was sent.
type sent[S rules.Sheet] []sentSheet[S]

type sentSheet[S any] struct {
	at    site
	sheet *S
}

func (s sent[S]) one(pointer string, sheet *S) sent[S] {
	if sheet == nil {
		return s
	}
	return append(s, sentSheet[S]{site{pointer, -1}, sheet})
}

func (s sent[S]) list(pointer string, sheets []S) sent[S] {
	for i := range sheets {
		s = append(s, sentSheet[S]{site{pointer, i}, &sheets[i]})
	}
	return s
}

// order adds the sheet that an order brings, if it does.
func (s sent[S]) order(pointer string, order *rules.Order) sent[S] {
	var brought struct {
		Combatant *S `json:"combatant"`
		Sheet     *S `json:"sheet"`
	}
	if order == nil || order.Type != JoinAction && order.Type != EditAction || json.Unmarshal(order.Params, &brought) != nil {
		return s
	}
	return s.one(pointer+"/combatant", brought.Combatant).one(pointer+"/sheet", brought.Sheet)
}

func (s sent[S]) all(yield func(string, rules.Sheet) bool) {
	for _, one := range s {
		if !yield(one.at.String(), *one.sheet) {
			return
		}
	}
}

const encounterSheets = "/encounter/combatants"

func setupSheets[S rules.Sheet, R, C any](setup *rules.Setup[S, R, C]) iter.Seq2[string, rules.Sheet] {
	return sent[S]{}.list("/combatants", setup.Combatants).list(encounterSheets, Or(setup.Encounter, rules.Encounter[S, R, C]{}).Combatants).all
}

func (r *actionRequest[S, R, D, C]) Sheets() iter.Seq2[string, rules.Sheet] {
	return sent[S]{}.one("/actor", r.Actor).one("/target", r.Target).list("/targets", r.Targets).list("/combatants", r.Combatants).all
}

func (r *startRequest[S, R, D, C]) Sheets() iter.Seq2[string, rules.Sheet] {
	return sent[S]{}.list("/combatants", r.Combatants).all
}

func (r *actRequest[S, R, D, C]) Sheets() iter.Seq2[string, rules.Sheet] {
	return sent[S]{}.order("/action", r.Action).list(encounterSheets, r.Encounter.Combatants).all
}

func (r *menuRequest[S, R, D, C]) Sheets() iter.Seq2[string, rules.Sheet] {
	return sent[S]{}.order("/action", r.Action).list(encounterSheets, r.Encounter.Combatants).all
}

func (r *scriptRequest[S, R, D, C]) Sheets() iter.Seq2[string, rules.Sheet] {
	sheets := sent[S]{}.list(encounterSheets, r.Encounter.Combatants)
	for i := range r.Script {
		sheets = sheets.order(site{"/script", i}.String()+"/action", &r.Script[i].Action)
	}
	return sheets.all
}

func (b *battle[S, R, D, C]) Sheets() iter.Seq2[string, rules.Sheet] { return setupSheets(&b.Setup) }
func (t *tuning[S, R, D, C]) Sheets() iter.Seq2[string, rules.Sheet] { return setupSheets(&t.Setup) }
