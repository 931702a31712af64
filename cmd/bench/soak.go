package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

type soak struct {
	Requests int `default:"1000000" help:"Requests to send."`
}

// probe is a request, and the status that it must get.
type probe struct {
	path   string
	body   []byte
	status int
}

// soakClients is no more than the simulations that may run at once, so that none is a 503.
const soakClients = 2

func (s soak) Run(ctx context.Context, w *workshop) error {
	mix, err := soakMix()
	if err != nil {
		return err
	}
	server, err := w.start(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("%d kinds of request\n%10s %12s\n", len(mix), "requests", "resident MB")
	began, tenth := time.Now(), max(int64(s.Requests)/10, 1)
	var sent atomic.Int64
	clients, ctx := errgroup.WithContext(ctx)
	for range soakClients {
		clients.Go(func() error {
			for n := sent.Add(1); n <= int64(s.Requests); n = sent.Add(1) {
				p := mix[n%int64(len(mix))]
				if _, err := postFor(ctx, p.status, server.URL+p.path, p.body); err != nil {
					return err
				}
				if n%tenth == 0 {
					fmt.Printf("%10d %12.0f\n", n, megabytes(server, resident))
				}
			}
			return nil
		})
	}
	if err = clients.Wait(); err == nil {
		fmt.Printf("no errors in %s; peak %.0f MB\n", time.Since(began).Round(time.Second), megabytes(server, peak))
	}
	return errors.Join(err, server.Stop())
}

// soakMix returns every example of the spec, and some requests that must fail.
func soakMix() ([]probe, error) {
	routes, err := postRoutes(20) // or simulations would take most of the time
	if err != nil {
		return nil, err
	}
	mix := []probe{
		{attackPath, attack[:100], http.StatusBadRequest},
		{attackPath, []byte(`{"actor": {"defence": "3"}}`), http.StatusUnprocessableEntity},
		{"/v1/faded/gather", []byte(`{"actor": {"name": "Aoi", "max_hits": 9, "hits": 0}}`), http.StatusConflict},
		{"/v1/faded/nowhere", attack, http.StatusNotFound},
		{"/healthz", attack, http.StatusMethodNotAllowed},
	}
	for _, r := range routes {
		mix = append(mix, probe{r.path, r.body(r.example), http.StatusOK})
	}
	return mix, nil
}
