package faded

import "github.com/referee/referee/rules/internal/engine"

// Use is the actor using one of their techniques. It is that action in every way.
type Use struct {
	Technique string `json:"technique" schema:"min=1,max=100"`
	// Lethal, if it is not nil, stands in for the technique's own.
	Lethal *bool `json:"lethal,omitzero"`
}

func (u Use) stands(p *play) (call, error) {
	c, err := p.Use(u.Technique)
	if err != nil {
		return c, err
	}
	return c, engine.Override(&c, "lethal", u.Lethal)
}

func (Use) resolve(p *play) { p.TellTechnique() }
