package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
)

type largest struct {
	All  bool           `help:"List every route, not only the slowest few."`
	Only *regexp.Regexp `default:"." help:"Try only the routes that match this expression."`
}

type measure struct {
	path string
	sent int
	answer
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
	for _, r := range routes {
		body, err := largestOf(ctx, server.URL, r)
		if err != nil {
			return errors.Join(err, server.Stop())
		}
		got, err := postFor(ctx, http.StatusOK, server.URL+r.path, body)
		if err != nil {
			return errors.Join(err, server.Stop())
		}
		measures = append(measures, measure{r.path, len(body), got})
	}
	l.print(measures)
	fmt.Printf("%d routes; peak %.0f MB\n", len(measures), megabytes(server, peak))
	return server.Stop()
}

func (l largest) print(measures []measure) {
	biggest := slices.MaxFunc(measures, func(a, b measure) int { return len(a.body) - len(b.body) })
	slices.SortFunc(measures, func(a, b measure) int { return int(b.took - a.took) })
	fmt.Printf("%-32s %10s %10s %12s\n", "route", "sent kB", "answer kB", "time")
	for i, m := range measures {
		if l.All || i < 10 || m.path == biggest.path {
			fmt.Printf("%-32s %10d %10d %12s\n", m.path, m.sent/1000, len(m.body)/1000, brief(m.took))
		}
	}
}
