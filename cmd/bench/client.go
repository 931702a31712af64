package main

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/cmd/internal/launch"
)

const attackPath = "/v1/faded/attack"

// attack is a full Faded attack. Its modifier makes all but a natural 1 hit, so
// that nearly every answer has the damage steps too.
//
//go:embed attack.json
var attack []byte

var client = &http.Client{Timeout: 2 * time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

type answer struct {
	status int
	body   []byte
	took   time.Duration
}

func post(ctx context.Context, url string, body []byte) (answer, error) {
	return postWith(ctx, client, url, body)
}

func postWith(ctx context.Context, client *http.Client, url string, body []byte) (answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return answer{}, err
	}
	began := time.Now()
	response, err := client.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	return answer{status: response.StatusCode, body: content, took: time.Since(began)}, err
}

// postFor fails unless the answer has the wanted status.
func postFor(ctx context.Context, status int, url string, body []byte) (answer, error) {
	got, err := post(ctx, url, body)
	if err == nil && got.status != status {
		err = fmt.Errorf("%s answered %d, not %d: %.500s", url, got.status, status, got.body)
	}
	return got, err
}

// The figures of /proc/PID/status.
const (
	resident = "VmRSS"
	peak     = "VmHWM"
)

// megabytes returns one of a server's memory figures, or 0 if it has gone.
func megabytes(server *launch.Server, figure string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid))
	match := regexp.MustCompile(figure + `:\s+(\d+) kB`).FindSubmatch(status)
	if match == nil {
		return 0
	}
	kibibytes, _ := strconv.ParseFloat(string(match[1]), 64)
	return kibibytes * 1024 / 1e6
}

// cpuSeconds returns the processor time that a server has used, or 0 if it has gone.
func cpuSeconds(server *launch.Server) float64 {
	const ticksPerSecond = 100
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", server.Process.Pid))
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) < 13 {
		return 0
	}
	user, _ := strconv.ParseFloat(fields[11], 64)
	system, _ := strconv.ParseFloat(fields[12], 64)
	return (user + system) / ticksPerSecond
}
