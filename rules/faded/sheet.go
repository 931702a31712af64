package faded

import (
	"cmp"
	"strconv"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/effect"
	"github.com/referee/referee/rules/internal/fault"
	"github.com/referee/referee/rules/internal/game"
	"github.com/referee/referee/rules/internal/opt"
)

// Sheet is a character or an object. It needs a Name and MaxHits. The zero
// value of every other field is its default.
type Sheet struct {
	// ID defaults to Name, and Side to ID.
	ID   string `json:"id,omitzero"`
	Name string `json:"name"`
	Side string `json:"side,omitzero"`
	Kind Kind   `json:"kind,omitzero"`

	Physical int           `json:"physical,omitzero"`
	Mental   int           `json:"mental,omitzero"`
	Combat   int           `json:"combat,omitzero"`
	Speed    int           `json:"speed,omitzero"`
	Skills   map[Skill]int `json:"skills,omitempty"`

	MaxHits int `json:"max_hits"`
	// Hits is full if nil. It is never nil in a result.
	Hits    *int `json:"hits,omitzero" validate:"omitnil,ltefield=MaxHits"`
	Defense int  `json:"defense,omitzero"`

	MaxReiatsu int `json:"max_reiatsu,omitzero"`
	// Reiatsu is full if nil. It is never nil in a result.
	Reiatsu *int `json:"reiatsu,omitzero" validate:"omitnil,ltefield=MaxReiatsu"`
	// KidouPower is the reiatsu that can be used at once.
	KidouPower int `json:"kidou_power,omitzero"`
	// Gathered is the part of Reiatsu that is charged up.
	Gathered int `json:"gathered,omitzero"`
	// Absorb is a standing order for the most damage that reiatsu pays for, blow by blow.
	Absorb int `json:"absorb,omitzero"`

	// ActionsPerPhase defaults to 1.
	ActionsPerPhase int `json:"actions_per_phase,omitzero"`
	// State follows from Hits if it is empty.
	State   State      `json:"state,omitzero"`
	Prone   bool       `json:"prone,omitzero"`
	Stance  Stance     `json:"stance,omitzero"`
	Grapple *Grappling `json:"grapple,omitzero"`

	Inventory  []string          `json:"inventory,omitempty"`
	Techniques []rules.Technique `json:"techniques,omitempty"`
	Effects    []Effect          `json:"effects,omitempty"`
	Cues       []rules.Cue       `json:"cues,omitempty"`
	// Orders says how Referee plays the sheet.
	Orders *Orders `json:"orders,omitzero"`
	// PlayedBy names whoever plays the sheet. They are asked the game's questions, but for the kinds in NeverAsk.
	PlayedBy string               `json:"played_by,omitzero"`
	NeverAsk []rules.QuestionKind `json:"never_ask,omitempty"`
	// Unseen keeps them out of what other sides are shown.
	Unseen bool `json:"unseen,omitzero"`
	// Neutral makes them nobody's foe. Alias is what other sides know them as.
	Neutral bool   `json:"neutral,omitzero"`
	Alias   string `json:"alias,omitzero"`
	// Meta is the caller's own, and comes back as it was sent.
	Meta map[string]string `json:"meta,omitempty"`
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

func (s *Sheet) tag() game.Tag {
	return game.Tag{
		ID: &s.ID, Name: &s.Name, Side: &s.Side, Unseen: &s.Unseen, Techniques: &s.Techniques, Inventory: &s.Inventory,
		PlayedBy: &s.PlayedBy, NeverAsk: &s.NeverAsk, Effects: &s.Effects, Cues: &s.Cues, Neutral: &s.Neutral, Alias: &s.Alias,
	}
}

// overflow names a limit that the sheet has passed, if there is one. Every pool stops at its own maximum.
func (s *Sheet) overflow() string {
	if len(s.Inventory) > maxInventory {
		return strconv.Itoa(maxInventory) + " items"
	}
	return ""
}

func (s *Sheet) isObject() bool { return s.Kind == Object }
func (s *Sheet) canAct() bool   { return s.State == Active && !s.isObject() }
func (s *Sheet) isGone() bool   { return s.State == Dead || s.State == Destroyed }
func (s *Sheet) awake() bool    { return s.canAct() && !effect.Idle(s.Effects) }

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

// complete fills in what a copy was sent without, and gives it its own pools.
func (s *Sheet) complete() {
	pools := [2]int{opt.Or(s.Hits, s.MaxHits), opt.Or(s.Reiatsu, s.MaxReiatsu)}
	s.Hits, s.Reiatsu = &pools[0], &pools[1]
	switch {
	case s.State != "":
	case *s.Hits > 0:
		s.State = Active
	default:
		s.State = s.stateAtZero(false)
	}
	if s.State != Active {
		s.Gathered, s.Stance, s.Grapple = 0, "", nil
	}
}

// faults lists how the sheet, as it was sent, contradicts itself.
func (s *Sheet) faults() rules.Faults {
	var faults rules.Faults
	switch hits := opt.Or(s.Hits, s.MaxHits); {
	case s.State == "":
	case s.isObject() && s.State != Active && s.State != Destroyed:
		faults = fault.Newf("/state", "an object is `active` or `destroyed`, never `%s`", s.State)
	case !s.isObject() && s.State == Destroyed:
		faults = fault.Newf("/state", "only an object can be `destroyed`; a character is `knocked_out` or `dead`")
	case (s.State == Active) != (hits > 0):
		faults = fault.Newf("/state", "cannot be `%s` with %d Hits: change `hits`, or leave `state` out and it follows from them", s.State, hits)
	}
	if reiatsu := opt.Or(s.Reiatsu, s.MaxReiatsu); s.Gathered > reiatsu {
		faults = append(faults, fault.Newf("/gathered", "is part of `reiatsu`, so it cannot be more than %d", reiatsu)...)
	}
	if s.Grapple != nil && s.Grapple.With == cmp.Or(s.ID, s.Name) {
		faults = append(faults, fault.Newf("/grapple/with", "must be the id of the other partner, not the sheet's own")...)
	}
	return faults
}
