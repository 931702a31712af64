package envious

// Use is the actor using one of their techniques. It is that action in every way.
type Use struct {
	Technique string `json:"technique" schema:"min=1,max=100"`
	// Distance, if it is not nil, stands in for the technique's own.
	Distance *float64 `json:"distance,omitzero" schema:"omitnil,min=0,max=10000"`
}

func (u Use) stands(p *play) (call, error) {
	c, err := p.Use(u.Technique)
	if err != nil {
		return c, err
	}
	return c, c.Remeasure(u.Distance)
}

func (Use) resolve(p *play) { p.TellTechnique() }
