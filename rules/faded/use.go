package faded

import (
	"cmp"

	"github.com/referee/referee/rules/internal/engine"
)

// Use is the actor using one of their techniques. It is that action in every way.
type Use struct {
	Technique string `json:"technique" schema:"min=1,max=100"`
	// Lethal and ObstacleAt, if they are not nil, stand in for the technique's own.
	Lethal     *bool `json:"lethal,omitzero"`
	ObstacleAt *int  `json:"obstacle_at,omitzero" schema:"omitnil,min=1,max=2000"`
}

func (u Use) stands(p *play) (call, error) {
	c, err := p.Use(u.Technique)
	if err != nil {
		return c, err
	}
	return c, cmp.Or(engine.Override(&c, "lethal", u.Lethal), engine.Override(&c, "obstacle_at", u.ObstacleAt))
}

func (Use) resolve(p *play) { p.TellTechnique() }
