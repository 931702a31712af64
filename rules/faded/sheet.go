package faded

import (
	"cmp"
	"strconv"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
)

// Sheet is a character or an object. It needs a Name and MaxHits. The zero
// value of every other field is its default.
type Sheet struct {
	// ID defaults to Name, and Side to ID.
	ID   string `json:"id,omitzero" schema:"max=100"`
	Name string `json:"name" schema:"min=1,max=100"`
	Side string `json:"side,omitzero" schema:"max=100"`
	Kind Kind   `json:"kind,omitzero" schema:"omitempty,oneof=character object"`

	Physical int           `json:"physical,omitzero" schema:"min=0,max=1000"`
	Mental   int           `json:"mental,omitzero" schema:"min=0,max=1000"`
	Combat   int           `json:"combat,omitzero" schema:"min=0,max=1000"`
	Speed    int           `json:"speed,omitzero" schema:"min=0,max=1000"`
	Skills   map[Skill]int `json:"skills,omitempty" schema:"dive,keys,faded_skill,endkeys,min=0,max=1000"`

	MaxHits int `json:"max_hits" schema:"min=0,max=1000000"`
	// Hits is full if nil. It is never nil in a result.
	Hits    *int `json:"hits,omitzero" validate:"omitnil,ltefield=MaxHits" schema:"omitnil,min=0,max=1000000"`
	Defense int  `json:"defense,omitzero" schema:"min=0,max=1000000"`

	MaxReiatsu int `json:"max_reiatsu,omitzero" schema:"min=0,max=1000000"`
	// Reiatsu is full if nil. It is never nil in a result.
	Reiatsu *int `json:"reiatsu,omitzero" validate:"omitnil,ltefield=MaxReiatsu" schema:"omitnil,min=0,max=1000000"`
	// KidouPower is the reiatsu that can be used at once.
	KidouPower int `json:"kidou_power,omitzero" schema:"min=0,max=1000000"`
	// Gathered is the part of Reiatsu that is charged up.
	Gathered int `json:"gathered,omitzero" schema:"min=0,max=1000000"`
	// Absorb is a standing order for the most damage that reiatsu pays for, blow by blow.
	Absorb int `json:"absorb,omitzero" schema:"min=0,max=1000000"`

	// ActionsPerPhase defaults to 1.
	ActionsPerPhase int `json:"actions_per_phase,omitzero" schema:"omitempty,min=1,max=10"`
	// State follows from Hits if it is empty.
	State   State      `json:"state,omitzero" schema:"omitempty,oneof=active knocked_out dead destroyed"`
	Prone   bool       `json:"prone,omitzero"`
	Stance  Stance     `json:"stance,omitzero" schema:"omitempty,oneof=none block dodge dive ability"`
	Grapple *Grappling `json:"grapple,omitzero"`

	Inventory  []string          `json:"inventory,omitempty" schema:"max=200,dive,min=1,max=100"`
	Techniques []rules.Technique `json:"techniques,omitempty" schema:"max=20,dive"`
	// Unseen keeps them out of what other sides are shown.
	Unseen bool `json:"unseen,omitzero"`
	// Meta is the caller's own, and comes back as it was sent.
	Meta map[string]string `json:"meta,omitempty" schema:"max=20,dive,keys,min=1,max=100,endkeys,max=500"`
}

// Kind tells characters from objects.
type Kind string

// The kinds of sheet. The default is Character.
const (
	Character Kind = "character"
	Object    Kind = "object"
)

// State is how a character or object is faring.
type State string

// The states of a sheet. Only an Active one has Hits left.
const (
	Active     State = "active"
	KnockedOut State = "knocked_out"
	Dead       State = "dead"
	Destroyed  State = "destroyed"
)

// maxInventory is the most items that a sheet lists, as in openapi.yaml.
const maxInventory = 200

// Identity returns the sheet's id and its name.
func (s Sheet) Identity() (id, name string) { return cmp.Or(s.ID, s.Name), s.Name }

func (s *Sheet) tag() engine.Tag {
	return engine.Tag{
		ID: s.ID, Name: s.Name, Side: s.Side, Unseen: s.Unseen,
		Partner: string(s.partner()), Techniques: s.Techniques, Inventory: s.Inventory,
	}
}

// overflow names a limit that the sheet has passed, if there is one. Every pool stops at its own maximum.
func (s *Sheet) overflow() string {
	if len(s.Inventory) > maxInventory {
		return strconv.Itoa(maxInventory) + " items"
	}
	return ""
}

func (s *Sheet) isObject() bool       { return s.Kind == Object }
func (s *Sheet) canAct() bool         { return s.State == Active && !s.isObject() }
func (s *Sheet) isGone() bool         { return s.State == Dead || s.State == Destroyed }
func (s *Sheet) actionsPerPhase() int { return max(s.ActionsPerPhase, 1) }

// condition words the state, to follow "is".
func (s *Sheet) condition() string {
	switch {
	case s.State == KnockedOut:
		return "knocked out"
	case s.State == Active && s.isObject():
		return "an object"
	}
	return string(s.State)
}

// complete returns a copy with what was left out filled in.
func (s *Sheet) complete() Sheet {
	c := *s
	c.ID = cmp.Or(c.ID, c.Name)
	c.Side = cmp.Or(c.Side, c.ID)
	pools := [2]int{engine.Or(c.Hits, c.MaxHits), engine.Or(c.Reiatsu, c.MaxReiatsu)}
	c.Hits, c.Reiatsu = &pools[0], &pools[1]
	switch {
	case c.State != "":
	case *c.Hits > 0:
		c.State = Active
	default:
		c.State = c.stateAtZero(false)
	}
	if c.State != Active {
		c.Gathered, c.Stance, c.Grapple = 0, "", nil
	}
	return c
}

// faults lists how the sheet, as it was sent, contradicts itself.
func (s *Sheet) faults() rules.Faults {
	var faults rules.Faults
	switch hits := engine.Or(s.Hits, s.MaxHits); {
	case s.State == "":
	case s.isObject() && s.State != Active && s.State != Destroyed:
		faults = engine.Faultf("/state", "an object is `active` or `destroyed`, never `%s`", s.State)
	case !s.isObject() && s.State == Destroyed:
		faults = engine.Faultf("/state", "only an object can be `destroyed`; a character is `knocked_out` or `dead`")
	case (s.State == Active) != (hits > 0):
		faults = engine.Faultf("/state", "cannot be `%s` with %d Hits: change `hits`, or leave `state` out and it follows from them", s.State, hits)
	}
	if reiatsu := engine.Or(s.Reiatsu, s.MaxReiatsu); s.Gathered > reiatsu {
		faults = append(faults, engine.Faultf("/gathered", "is part of `reiatsu`, so it cannot be more than %d", reiatsu)...)
	}
	if s.Grapple != nil && s.Grapple.With == cmp.Or(s.ID, s.Name) {
		faults = append(faults, engine.Faultf("/grapple/with", "must be the id of the other partner, not the sheet's own")...)
	}
	return faults
}
