package api

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func builtExtension() fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range []string{"README.md", "popover.html", "popover.js", "popover.css", "background.html", "background.js", "icon.svg"} {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	return files
}

func extensionServer(config Config) *server {
	return &server{Config: config, router: chi.NewRouter(), methods: map[string][]string{}}
}

// fetchExtension asks a server that has these files, whether or not the real ones have been built.
func fetchExtension(t *testing.T, files fs.FS, config Config, target string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	s := extensionServer(config)
	require.NoError(t, s.routeExtension(files))
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, target, nil)
	for header := range slices.Chunk(headers, 2) {
		request.Header.Set(header[0], header[1])
	}
	answer := httptest.NewRecorder()
	s.allowOrigins(s.guard(s.router)).ServeHTTP(answer, request)
	return answer
}

func TestManifestPointsWhereTheBrowserAsked(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		origin, public, want string
		headers              []string
	}{
		"direct":          {origin: "http://localhost:8080", want: "http://localhost:8080"},
		"own https":       {origin: "https://a.example", want: "https://a.example"},
		"behind https":    {origin: "http://a.example", headers: []string{"X-Forwarded-Proto", "https"}, want: "https://a.example"},
		"behind a prefix": {origin: "http://a.example", headers: []string{"X-Forwarded-Prefix", "/games/referee/"}, want: "http://a.example/games/referee"},
		"behind two proxies": {
			origin: "http://upstream", want: "https://a.example:8443/r",
			headers: []string{"X-Forwarded-Proto", "https, http", "X-Forwarded-Host", "a.example:8443, inner", "X-Forwarded-Prefix", "/r"},
		},
		"no other scheme": {origin: "http://a.example", headers: []string{"X-Forwarded-Proto", "javascript"}, want: "http://a.example"},
		"as configured":   {origin: "http://upstream", public: "https://a.example/r/", headers: []string{"X-Forwarded-Host", "b.example"}, want: "https://a.example/r"},
	} {
		answer := fetchExtension(t, builtExtension(), Config{PublicURL: c.public}, c.origin+"/owlbear/manifest.json", c.headers...)
		var got manifest
		require.NoError(t, json.Unmarshal(answer.Body.Bytes(), &got), name)
		assert.Equal(t,
			[]string{c.want + "/owlbear/popover.html", c.want + "/owlbear/background.html", c.want + "/owlbear/icon.svg", c.want + "/owlbear/icon.svg", c.want + "/"},
			[]string{got.Action.Popover, got.BackgroundURL, got.Icon, got.Action.Icon, got.HomepageURL}, name)
		assert.Equal(t, "no-store", answer.Header().Get("Cache-Control"), name)
	}
}

func TestHostMayInstallFromAGuardedServer(t *testing.T) {
	t.Parallel()
	guarded := Config{Token: "secret", CORSOrigins: []string{"https://other.example"}}
	for _, route := range []string{"/owlbear/manifest.json", "/owlbear/icon.svg"} {
		answer := fetchExtension(t, builtExtension(), guarded, route, "Origin", "https://www.owlbear.rodeo")
		assert.Equal(t, http.StatusOK, answer.Code, route)
		assert.Equal(t, []string{"*"}, answer.Header().Values("Access-Control-Allow-Origin"), route)
	}
}

func TestOnlyTheExtensionsPagesMayBeFramed(t *testing.T) {
	t.Parallel()
	const hosts = "https://www.owlbear.rodeo https://owlbear.rodeo https://vtt.example"
	for name, want := range map[string]string{"popover.html": hosts, "background.html": hosts, "popover.js": "'none'", "popover.css": "'none'"} {
		answer := fetchExtension(t, builtExtension(), Config{FrameOrigins: []string{"https://vtt.example"}}, "/owlbear/"+name)
		assert.Equal(t, name, answer.Body.String())
		policy := strings.Split(answer.Header().Get("Content-Security-Policy"), "; ")
		assert.Subset(t, policy, []string{"frame-ancestors " + want, "default-src 'none'", "script-src 'self'", "connect-src 'self'"}, name)
	}
}

func TestUnbuiltExtensionSaysHowToGetIt(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"/owlbear/manifest.json", "/owlbear/popover.html", "/owlbear/background.html"} {
		answer := fetchExtension(t, fstest.MapFS{"README.md": {}}, Config{}, route)
		assert.Equal(t, http.StatusNotFound, answer.Code, route)
		assert.Contains(t, answer.Body.String(), "make owlbear", route)
	}
}

func TestHalfBuiltExtensionIsRefused(t *testing.T) {
	t.Parallel()
	files := builtExtension()
	delete(files, "background.js")
	assert.ErrorContains(t, extensionServer(Config{}).routeExtension(files), "background.js")
}
