package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"

	"github.com/referee/referee/cmd/internal/launch"
)

type throughput struct {
	Rounds  int    `default:"15" help:"Times to measure each server, taking turns."`
	Seconds int    `default:"2" help:"Length of each measurement."`
	Against string `type:"existingfile" help:"Another Referee program to measure in the same run, such as an earlier release."`
	Peer    bool   `default:"true" negatable:"" help:"Measure the Node peer."`
}

// scriptLength is the attacks in each request to play.
const scriptLength = 100

// contender is a server, and the request that it is sent.
type contender struct {
	name   string
	server *launch.Server
	path   string
	body   []byte
	// actions is how many each request resolves, and rates are actions a second.
	actions float64
	rates   []float64
	// costs are the server's microseconds of CPU an action, which other work on the machine moves less.
	costs []float64
}

// race is who is measured, and which of them are compared.
type race struct {
	servers []*launch.Server
	field   []*contender
	pairs   [][2]*contender
}

func (t throughput) Run(ctx context.Context, w *workshop) error {
	if t.Rounds < 1 || t.Seconds < 1 {
		return errors.New("--rounds and --seconds must be 1 or more")
	}
	var r race
	err := t.lineUp(ctx, w, &r)
	for _, server := range r.servers {
		defer server.Stop() //nolint:errcheck // two of them die of the signal
	}
	if err != nil {
		return err
	}
	for round := -1; round < t.Rounds; round++ { // the first warms them up
		for _, c := range r.field {
			script, err := w.write("request.lua", fmt.Appendf(nil,
				"wrk.method = 'POST'\nwrk.headers['Content-Type'] = 'application/json'\nwrk.body = [==[%s]==]\n", c.body))
			if err != nil {
				return err
			}
			used := cpuSeconds(c.server)
			rate, err := wrk(ctx, script, c.server.URL+c.path, t.Seconds)
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			if round >= 0 {
				c.rates = append(c.rates, rate*c.actions)
				c.costs = append(c.costs, 1e6*(cpuSeconds(c.server)-used)/(rate*c.actions*float64(t.Seconds)))
			}
		}
	}
	r.print()
	return nil
}

func (r *race) print() {
	fmt.Printf("%-18s %10s %20s %8s %9s\n", "server", "actions/s", "range", "CPU µs", "peak MB")
	for _, c := range r.field {
		fmt.Printf("%-18s %10.0f %10.0f to %6.0f %8.0f %9.0f\n",
			c.name, median(c.rates), slices.Min(c.rates), slices.Max(c.rates), median(c.costs), megabytes(c.server, peak))
	}
	for _, pair := range r.pairs {
		ratios := listOf(len(pair[0].rates), func(i int) float64 { return pair[0].rates[i] / pair[1].rates[i] })
		fmt.Printf("%s / %s: %.2f (rounds: %.2f to %.2f)\n", pair[0].name, pair[1].name, median(ratios), slices.Min(ratios), slices.Max(ratios))
	}
}

// enter adds a server that is sent single attacks.
func (r *race) enter(name string, server *launch.Server) *contender {
	c := &contender{name: name, server: server, path: attackPath, body: attack, actions: 1}
	r.servers, r.field = append(r.servers, server), append(r.field, c)
	return c
}

// lineUp starts Referee, those that it is compared with, and a second Referee for scripts.
func (t throughput) lineUp(ctx context.Context, w *workshop, r *race) error {
	server, err := w.start(ctx)
	if err != nil {
		return err
	}
	referee := r.enter("Referee", server)
	reply, err := keepReply(ctx, w, server.URL)
	if err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	rivals := [][]string{{"bare net/http", self, "bare", reply}}
	if t.Against != "" {
		rivals = append(rivals, []string{"the other Referee", t.Against, "--addr", loopback})
	}
	if t.Peer {
		rivals = append(rivals, []string{"Node peer", "node", "cmd/bench/peer/server.js"})
	}
	for _, rival := range rivals {
		if server, err = launch.Start(ctx, rival[1], rival[2:]...); err != nil {
			return err
		}
		r.pairs = append(r.pairs, [2]*contender{referee, r.enter(rival[0], server)})
	}

	if server, err = w.start(ctx); err != nil {
		return err
	}
	scripts, floor := r.enter("Referee's play", server), r.pairs[0][1]
	r.pairs = append(r.pairs, [2]*contender{scripts, floor})
	scripts.path, scripts.actions = playPath, scriptLength
	scripts.body, err = duel(ctx, server.URL, scriptLength)
	return err
}

// keepReply saves the longest of a few answers, which is a hit, and returns the file's path.
func keepReply(ctx context.Context, w *workshop, url string) (string, error) {
	var reply []byte
	for range 5 {
		got, err := postFor(ctx, http.StatusOK, url+attackPath, attack)
		if err != nil {
			return "", err
		}
		if len(got.body) > len(reply) {
			reply = got.body
		}
	}
	fmt.Printf("request: %d bytes; answer: %d bytes\n", len(attack), len(reply))
	return w.write("reply.json", reply)
}

var (
	wrkRate   = regexp.MustCompile(`Requests/sec:\s+([\d.]+)`)
	wrkErrors = regexp.MustCompile(`Non-2xx|Socket errors`)
)

func wrk(ctx context.Context, script, url string, seconds int) (float64, error) {
	output, err := exec.CommandContext(ctx, "wrk", "-t1", "-c32", fmt.Sprintf("-d%ds", seconds), "-s", script, url).CombinedOutput() //nolint:gosec // our own arguments
	if err != nil {
		return 0, fmt.Errorf("running wrk: %w\n%s", err, output)
	}
	rate := wrkRate.FindSubmatch(output)
	if rate == nil || wrkErrors.Match(output) {
		return 0, fmt.Errorf("not every request succeeded:\n%s", output)
	}
	return strconv.ParseFloat(string(rate[1]), 64)
}

func median[T ~int64 | ~float64](values []T) T { return quantile(values, 0.5) }

func quantile[T ~int64 | ~float64](values []T, q float64) T {
	return slices.Sorted(slices.Values(values))[int(q*float64(len(values)-1))]
}
