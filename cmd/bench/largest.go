package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"time"
)

type largest struct {
	All      bool           `help:"List every route, not only the slowest few."`
	Only     *regexp.Regexp `default:"." help:"Try only the routes that match this expression."`
	Patience time.Duration  `default:"30s" help:"How long to go on growing one route's request."`
}

type measure struct {
	path string
	sent int
	answer
	// cut is set if the request was still growing when time ran out.
	cut bool
}

func (l largest) Run(ctx context.Context, w *workshop) error {
	routes, err := postRoutes(1)
	if err != nil {
		return err
	}
	if routes = slices.DeleteFunc(routes, func(r route) bool { return !l.Only.MatchString(r.path) }); len(routes) == 0 {
		return errors.New("--only matches no route")
	}
	server, err := w.startCapped(ctx)
	if err != nil {
		return err
	}
	var measures []measure
	var failures []error
	for _, r := range routes {
		m, err := l.measure(ctx, server.URL, r)
		measures, failures = append(measures, m), append(failures, err)
	}
	l.print(measures)
	fmt.Printf("%d routes; peak %.0f MB\n", len(measures), megabytes(server, peak))
	return errors.Join(append(failures, server.Stop())...)
}

func (l largest) measure(ctx context.Context, url string, r route) (measure, error) {
	until := time.Now().Add(l.Patience)
	body, err := largestOf(ctx, url, r, until)
	m := measure{path: r.path, sent: len(body), cut: time.Now().After(until)}
	if err == nil {
		m.answer, err = postFor(ctx, http.StatusOK, url+r.path, body)
	}
	return m, err
}

func (l largest) print(measures []measure) {
	biggest := slices.MaxFunc(measures, func(a, b measure) int { return len(a.body) - len(b.body) })
	slices.SortFunc(measures, func(a, b measure) int { return int(b.took - a.took) })
	fmt.Printf("%-32s %10s %10s %12s\n", "route", "sent kB", "answer kB", "time")
	for i, m := range measures {
		if l.All || i < 10 || m.path == biggest.path || m.cut {
			note := ""
			if m.cut {
				note = "  still growing"
			}
			fmt.Printf("%-32s %10d %10d %12s%s\n", m.path, m.sent/1000, len(m.body)/1000, brief(m.took), note)
		}
	}
}
