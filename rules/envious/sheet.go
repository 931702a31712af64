package envious

import (
	"cmp"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/engine"
)

// Sheet is a character or an object. It needs a Name and MaxHealth. The zero
// value of every other field is its default.
type Sheet struct {
	// ID defaults to Name, and Side to ID.
	ID   string `json:"id,omitzero" schema:"max=100"`
	Name string `json:"name" schema:"min=1,max=100"`
	Side string `json:"side,omitzero" schema:"max=100"`
	Kind Kind   `json:"kind,omitzero" schema:"omitempty,oneof=player npc object"`

	Strength     int           `json:"strength,omitzero" schema:"min=0,max=20"`
	Dexterity    int           `json:"dexterity,omitzero" schema:"min=0,max=20"`
	Vitality     int           `json:"vitality,omitzero" schema:"min=0,max=20"`
	Intelligence int           `json:"intelligence,omitzero" schema:"min=0,max=20"`
	Charisma     int           `json:"charisma,omitzero" schema:"min=0,max=20"`
	Wits         int           `json:"wits,omitzero" schema:"min=0,max=20"`
	Skills       map[Skill]int `json:"skills,omitempty" schema:"dive,keys,envious_skill,endkeys,min=-20,max=20"`
	// Statuses holds the casting scores.
	Statuses map[Status]int `json:"statuses,omitempty" schema:"dive,keys,envious_status,endkeys,min=0,max=20"`

	MaxHealth int `json:"max_health" schema:"min=1,max=100000"`
	// Health is full if nil. It is never nil in a result.
	Health  *int `json:"health,omitzero" validate:"omitnil,ltefield=MaxHealth" schema:"omitnil,min=0,max=100000"`
	Defense int  `json:"defense,omitzero" schema:"min=-20,max=100"`
	// Speed is the metres of one move.
	Speed float64 `json:"speed,omitzero" schema:"min=0,max=1000"`
	// Strong and Weak list damage types, matched ignoring case and outer spaces.
	Strong []string `json:"strong,omitempty" schema:"max=50,dive,min=1,max=100"`
	Weak   []string `json:"weak,omitempty" schema:"max=50,dive,min=1,max=100"`

	// AtZero defaults to Unconscious for a player, and to Die for an NPC.
	AtZero AtZero `json:"at_zero,omitzero" schema:"omitempty,oneof=unconscious rage dead"`
	// State follows from Health if it is empty.
	State State `json:"state,omitzero" schema:"omitempty,oneof=active bleeding_out stable raging dead destroyed"`
	// RoundsLeft and DamageSinceZero run while bleeding out or raging. If nil,
	// they have only just begun.
	RoundsLeft      *int `json:"rounds_left,omitzero" schema:"omitnil,min=0,max=1000"`
	DamageSinceZero *int `json:"damage_since_zero,omitzero" schema:"omitnil,min=0,max=100000"`
	// HoursLeft is how long a stable character stays unconscious, if that is known.
	HoursLeft *int `json:"hours_left,omitzero" schema:"omitnil,min=0,max=1000"`

	Cover            Cover      `json:"cover,omitzero" schema:"omitempty,oneof=none half full"`
	Prone            bool       `json:"prone,omitzero"`
	Guard            int        `json:"guard,omitzero" schema:"min=0,max=2"`
	Grapple          *Grappling `json:"grapple,omitzero"`
	HiddenIn         string     `json:"hidden_in,omitzero" schema:"max=100"`
	UsedHidingPlaces []string   `json:"used_hiding_places,omitempty" schema:"max=50,dive,min=1,max=100"`
	// DistractedBy is the id of the distracter.
	DistractedBy  string         `json:"distracted_by,omitzero" schema:"max=100"`
	Effects       []Effect       `json:"effects,omitempty" schema:"max=50,dive"`
	Modifications []Modification `json:"modifications,omitempty" schema:"max=50,dive"`
	Inventory     []string       `json:"inventory,omitempty" schema:"max=200,dive,min=1,max=100"`
	CastsToday    int            `json:"casts_today,omitzero" schema:"min=0,max=1000"`

	// Specialities holds scores that a check may add, by name.
	Specialities map[string]int    `json:"specialities,omitempty" schema:"max=50,dive,keys,min=1,max=100,endkeys,min=-20,max=20"`
	Techniques   []rules.Technique `json:"techniques,omitempty" schema:"max=20,dive"`
	Position     *Position         `json:"position,omitzero"`
	// Unseen keeps them out of what other sides are shown.
	Unseen bool `json:"unseen,omitzero"`
	// Meta is the caller's own, and comes back as it was sent.
	Meta map[string]string `json:"meta,omitempty" schema:"max=20,dive,keys,min=1,max=100,endkeys,max=500"`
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

func (s *Sheet) tag() engine.Tag {
	return engine.Tag{
		ID: s.ID, Name: s.Name, Side: s.Side, Unseen: s.Unseen,
		Partner: string(s.partner()), Techniques: s.Techniques, Inventory: s.Inventory,
	}
}

func (s *Sheet) relink(meant func(id string) string) {
	if g := s.Grapple; g != nil {
		s.Grapple = &Grappling{Role: g.Role, With: meant(g.With)}
	}
	if s.DistractedBy != "" {
		s.DistractedBy = meant(s.DistractedBy)
	}
}

func (s *Sheet) isObject() bool { return s.Kind == Object }

// complete returns a copy with what was left out filled in. The copy has its
// own Health and Effects; its other pointers and lists are replaced, never changed.
func (s *Sheet) complete() Sheet {
	c := *s
	c.ID = cmp.Or(c.ID, c.Name)
	c.Side = cmp.Or(c.Side, c.ID)
	c.Health = new(engine.Or(c.Health, c.MaxHealth))
	c.Effects = slices.Clone(c.Effects)
	for i := range c.Effects {
		c.Effects[i] = c.Effects[i].complete()
	}
	c.completeState()
	return c
}

// listed reports whether a list of damage types or hiding places, which are free text, has one.
func listed(p *play, list []string, name string) bool { return p.Names.Index(list, name) >= 0 }

// with returns a new list that ends with item, and leaves the old one alone.
func with[T any](list []T, item T) []T { return append(slices.Clip(list), item) }
