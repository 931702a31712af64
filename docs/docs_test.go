// Package docs_test keeps the manual true.
package docs_test

import (
	"flag"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/api"
	"github.com/referee/referee/service"
)

var update = flag.Bool("update", false, "rewrite the output that the manual shows for its examples")

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func pages(t *testing.T) []string {
	t.Helper()
	paths, err := filepath.Glob("*.md")
	require.NoError(t, err)
	return append(paths, "../README.md")
}

// example matches a shell block, and the block of output that may come straight after it.
var example = regexp.MustCompile("(?sU)```sh\n(.*)```\n(?:\n```(?:text|json)\n(.*)```\n)??")

// request matches a call to the server: curl, or one of the functions that pages wrap it in.
var request = regexp.MustCompile(`\b(curl|post|ask|show) `)

// TestExamples runs each page's examples in order, in one shell, against a real server.
func TestExamples(t *testing.T) {
	for _, tool := range []string{"bash", "curl", "jq", "openssl"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
			t.Skipf("%s is not installed", tool)
		}
	}
	handler, err := api.New(service.New(service.Config{}), api.Config{})
	require.NoError(t, err)
	server := httptest.NewServer(handler)
	defer server.Close()

	found := 0
	for _, path := range pages(t) {
		found += len(example.FindAllString(read(t, path), -1))
		t.Run(filepath.Base(path), func(t *testing.T) { runExamples(t, path, server.Listener.Addr().String()) })
	}
	assert.Greater(t, found, 10)
}

func runExamples(t *testing.T, path, addr string) {
	t.Helper()
	page, script := read(t, path), ""
	examples := slices.DeleteFunc(example.FindAllStringSubmatchIndex(page, -1), func(at []int) bool {
		require.False(t, at[4] < 0 && request.MatchString(page[at[2]:at[3]]), "a request is shown without its output:\n%s", page[at[2]:at[3]])
		return at[4] < 0
	})
	for _, at := range examples {
		script += strings.ReplaceAll(page[at[2]:at[3]], "127.0.0.1:8080", addr) + "printf '\\0'\n"
	}
	shell := exec.CommandContext(t.Context(), "bash", "-e", "-o", "pipefail", "-c", script)
	shell.Dir, shell.Stderr, shell.Env = t.TempDir(), t.Output(), append(os.Environ(), "no_proxy=*")
	output, err := shell.Output()
	require.NoError(t, err)

	outputs := strings.Split(string(output), "\x00")
	for i, at := range slices.Backward(examples) {
		if *update {
			page = page[:at[4]] + outputs[i] + page[at[5]:]
			require.NoError(t, os.WriteFile(path, []byte(page), 0o600))
		} else {
			assert.Equal(t, page[at[4]:at[5]], outputs[i], "example %d; if the change is meant, run go test ./docs -update", i+1)
		}
	}
}

func TestEachGamesPageCoversItsRulebook(t *testing.T) {
	for _, game := range service.New(service.Config{}).Games() {
		book, names := game.Rulebook, []string{}
		for _, rule := range book.Rules {
			names = append(names, rule.ID)
		}
		for _, ruling := range book.Rulings {
			names = append(append(names, ruling.Name), ruling.Choices...)
		}
		for _, action := range book.Actions {
			names = append(append(names, action.Name), action.Rolls...)
		}
		page := read(t, book.ID+".md")
		for _, name := range names {
			if !strings.Contains(page, "`"+name+"`") {
				t.Errorf("%s.md does not mention `%s`", book.ID, name)
			}
		}
	}
}

var (
	link     = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	unlinked = regexp.MustCompile(`[^\w -]`)
)

func TestLinksLeadSomewhere(t *testing.T) {
	for _, path := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(read(t, path), -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			if _, err := os.Stat(target); !assert.NoError(t, err, path) || match[2] == "" {
				continue
			}
			var anchors []string
			for _, title := range heading.FindAllStringSubmatch(read(t, target), -1) {
				anchors = append(anchors, strings.ReplaceAll(unlinked.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
			}
			assert.Contains(t, anchors, match[2], "%s links to %s", path, match[0])
		}
	}
}
