package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/api"
	"github.com/referee/referee/service"
)

// TestMain lets a test run this binary as the client itself.
func TestMain(m *testing.M) {
	if os.Getenv("FIGHT_CLIENT") == "" {
		os.Exit(m.Run())
	}
	main()
}

// terminal is the client under way against a real server, as its player sees it.
type terminal struct {
	t      *testing.T
	keys   io.Writer
	output *bufio.Reader
	// screen is all that was shown after the last line typed, and transcript all that ever was.
	screen, transcript string
	over               bool

	mu    sync.Mutex
	calls []string
}

func open(t *testing.T, game string) *terminal {
	handler, err := api.New(service.New(service.Config{}), api.Config{})
	require.NoError(t, err)
	term := &terminal{t: t}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		term.mu.Lock()
		term.calls = append(term.calls, path.Base(r.URL.Path))
		term.mu.Unlock()
		if path.Base(r.URL.Path) == "start" { // the client keeps this seed, so the fight is the same each time
			r.Body = io.NopCloser(io.MultiReader(strings.NewReader(`{"seed": "terminal",`), bytes.NewReader(must(io.ReadAll(r.Body))[1:])))
			r.ContentLength = -1
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)

	client := exec.CommandContext(t.Context(), must(os.Executable()), server.URL+"/v1/"+game, "../"+game+".json")
	client.Env, client.Stderr = append(os.Environ(), "FIGHT_CLIENT=1"), t.Output()
	term.keys, term.output = must(client.StdinPipe()), bufio.NewReader(must(client.StdoutPipe()))
	require.NoError(t, client.Start())
	t.Cleanup(func() { _ = client.Wait() }) // the end of the test's context stops it
	term.read()
	return term
}

// read waits for the next question, or for the client to finish.
func (term *terminal) read() {
	text, err := term.output.ReadString('?')
	term.screen, term.transcript, term.over = text, term.transcript+text, err != nil
}

// answer checks that the question is the expected one, and types a line.
func (term *terminal) answer(question, line string) {
	term.t.Helper()
	require.Regexp(term.t, question+`.*\?$`, term.screen)
	must(fmt.Fprintln(term.keys, line))
	term.read()
}

// choose picks the first option that matches.
func (term *terminal) choose(pattern string) {
	term.t.Helper()
	option := regexp.MustCompile(`(?m)^ *(\d+) (?:` + pattern + `)`).FindStringSubmatch(term.screen)
	require.NotNil(term.t, option, "no option is %q in:\n%s", pattern, term.screen)
	term.answer("Number", option[1])
}

// skip presses Enter until the question is the given one.
func (term *terminal) skip(until string) {
	term.t.Helper()
	for !term.over && !regexp.MustCompile(until+`.*\?$`).MatchString(term.screen) {
		term.answer(`\(Enter`, "")
	}
}

// called returns the routes that were called since it was last asked.
func (term *terminal) called() (routes []string) {
	term.mu.Lock()
	defer term.mu.Unlock()
	routes, term.calls = term.calls, nil
	return routes
}

func TestItPlaysEachGameToAWinnerInTwoCallsAnAction(t *testing.T) {
	t.Parallel()
	for game, winner := range map[string]string{"faded": "Night Patrol|Hungry Spirits", "envious": "Travellers|Toll Gang"} {
		term := open(t, game)
		assert.Equal(t, []string{"start", "options"}, term.called())
		for actions := 0; !term.over; actions++ {
			require.Less(t, actions, 200, "the fight should be over by now")
			term.choose(`.* hit 0\.\d\d|Move toward|End the turn`)
			if term.skip("Number"); !term.over {
				assert.Equal(t, []string{"act", "options"}, term.called())
			}
		}
		assert.Equal(t, []string{"act"}, term.called())
		assert.Regexp(t, `The fight goes to (`+winner+`)`, term.transcript)
	}
}

func TestItTakesTypedDiceAndAsksAboutADecision(t *testing.T) {
	t.Parallel()
	term := open(t, "faded")
	assert.Regexp(t, `Bell-Eater +Hits 260/260 reiatsu 60/60`, term.screen)
	term.choose("Katana at Bell-Eater")
	term.answer("attack, 1d100", "90")
	term.answer("defense, 1d100", "10")
	term.answer("damage, 17d6", "70")
	assert.Regexp(t, `Bell-Eater +Hits 210/260 reiatsu 60/60`, term.screen, "70 less Defense 20")
	assert.Contains(t, term.screen, "up to 50")
	term.answer(`Bell-Eater \(Enter keeps 0`, "30")
	assert.Regexp(t, `Bell-Eater +Hits 240/260 reiatsu 30/60`, term.screen)
	assert.Equal(t, []string{"start", "options", "act", "act", "options"}, term.called())
}

func TestItAsksForWhatAnOptionNeedsAndOutlivesAMistake(t *testing.T) {
	t.Parallel()
	term := open(t, "envious")
	for _, mistake := range []string{"", "sword", "-1", "999"} {
		term.answer("Number", mistake)
	}
	assert.Regexp(t, `Longbow at Bog Troll +hit 0\.72 miss 0\.28, \d\.\d damage`, term.screen, "2d6 is under 9 in 26 throws of 36")
	term.choose("Longbow at Bog Troll")
	term.answer("check, 2d6", "13")
	term.skip("Number")
	assert.Contains(t, term.screen, "/rolls/check")

	term.choose("Hide")
	term.answer("place", "the reeds")
	term.skip("Number")
	assert.Contains(t, term.screen, "the reeds")
}

func TestItHasNoWordOfEitherGame(t *testing.T) {
	t.Parallel()
	source := string(must(os.ReadFile("main.go")))
	for _, game := range service.New(service.Config{}).Games() {
		words := []string{game.Rulebook.ID, "hits", "health", "reiatsu", "absorb", "at_zero"}
		for _, action := range game.Rulebook.Actions {
			words = append(words, `"`+action.Name+`"`)
		}
		for _, word := range words {
			assert.NotContains(t, strings.ToLower(source), word)
		}
	}
}
