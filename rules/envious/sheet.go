package envious

import (
	"cmp"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/game"
	"github.com/referee/referee/rules/internal/opt"
)

// Sheet is a character or an object. It needs a Name and MaxHealth. The zero
// value of every other field is its default.
type Sheet struct {
	// ID defaults to Name, and Side to ID.
	ID   string `json:"id,omitzero"`
	Name string `json:"name"`
	Side string `json:"side,omitzero"`
	Kind Kind   `json:"kind,omitzero"`

	Strength     int           `json:"strength,omitzero"`
	Dexterity    int           `json:"dexterity,omitzero"`
	Vitality     int           `json:"vitality,omitzero"`
	Intelligence int           `json:"intelligence,omitzero"`
	Charisma     int           `json:"charisma,omitzero"`
	Wits         int           `json:"wits,omitzero"`
	Skills       map[Skill]int `json:"skills,omitempty"`
	// Statuses holds the casting scores.
	Statuses map[Status]int `json:"statuses,omitempty"`

	MaxHealth int `json:"max_health"`
	// Health is full if nil. It is never nil in a result.
	Health  *int `json:"health,omitzero" validate:"omitnil,ltefield=MaxHealth"`
	Defense int  `json:"defense,omitzero"`
	// Speed is the metres of one move.
	Speed float64 `json:"speed,omitzero"`
	// Strong and Weak list damage types, matched ignoring case and outer spaces.
	Strong []string `json:"strong,omitempty"`
	Weak   []string `json:"weak,omitempty"`

	// AtZero defaults to Unconscious for a player, and to Die for an NPC.
	AtZero AtZero `json:"at_zero,omitzero"`
	// State follows from Health if it is empty.
	State State `json:"state,omitzero"`
	// RoundsLeft and DamageSinceZero run while bleeding out or raging. If nil,
	// they have only just begun.
	RoundsLeft      *int `json:"rounds_left,omitzero"`
	DamageSinceZero *int `json:"damage_since_zero,omitzero"`
	// HoursLeft is how long a stable character stays unconscious, if that is known.
	HoursLeft *int `json:"hours_left,omitzero"`

	Cover            Cover      `json:"cover,omitzero"`
	Prone            bool       `json:"prone,omitzero"`
	Guard            int        `json:"guard,omitzero"`
	Grapple          *Grappling `json:"grapple,omitzero"`
	HiddenIn         string     `json:"hidden_in,omitzero"`
	UsedHidingPlaces []string   `json:"used_hiding_places,omitempty"`
	// DistractedBy is the id of the distracter.
	DistractedBy  string         `json:"distracted_by,omitzero"`
	Effects       []Effect       `json:"effects,omitempty"`
	Modifications []Modification `json:"modifications,omitempty"`
	Inventory     []string       `json:"inventory,omitempty"`
	CastsToday    int            `json:"casts_today,omitzero"`

	// Specialities holds scores that a check may add, by name.
	Specialities map[string]int    `json:"specialities,omitempty"`
	Techniques   []rules.Technique `json:"techniques,omitempty"`
	Cues         []rules.Cue       `json:"cues,omitempty"`
	Position     *Position         `json:"position,omitzero"`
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

// Kind tells players, NPCs and objects apart.
type Kind string

// The kinds of sheet. The default is Player.
const (
	Player Kind = "player"
	NPC    Kind = "npc"
	Object Kind = "object"
)

// Identity returns the sheet's id and its name.
func (s Sheet) Identity() (id, name string) { return cmp.Or(s.ID, s.Name), s.Name }

func (s *Sheet) tag() game.Tag {
	return game.Tag{
		ID: &s.ID, Name: &s.Name, Side: &s.Side, Unseen: &s.Unseen, Techniques: &s.Techniques, Inventory: &s.Inventory,
		PlayedBy: &s.PlayedBy, NeverAsk: &s.NeverAsk, Effects: &s.Effects, Cues: &s.Cues, Neutral: &s.Neutral, Alias: &s.Alias, Position: &s.Position,
	}
}

func (s *Sheet) relink(meant func(id string) string) {
	if s.DistractedBy != "" {
		s.DistractedBy = meant(s.DistractedBy)
	}
}

func (s *Sheet) isObject() bool { return s.Kind == Object }

// complete fills in what a copy was sent without, and gives it its own
// Health; its other pointers and lists are replaced, never changed.
func (s *Sheet) complete() {
	s.Health = new(opt.Or(s.Health, s.MaxHealth))
	s.completeState()
}

// listed reports whether a list of damage types or hiding places, which are free text, has one.
func listed(st *stage, list []string, name string) bool { return st.Names.Index(list, name) >= 0 }

// with returns a new list that ends with item, and leaves the old one alone.
func with[T any](list []T, item T) []T { return append(slices.Clip(list), item) }
