package api

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/referee/referee"
	"github.com/referee/referee/api/internal/contract"
)

type system struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Credit      string `json:"credit"`
	// Actions names those that have a route.
	Actions []string `json:"actions"`
}

func (s *server) routeDiscovery() error {
	var errs []error
	var systems []system
	for _, game := range s.service.Games() {
		book := game.Rulebook
		entry := system{ID: book.ID, Name: book.Name, Description: book.Description, Credit: book.Credit}
		for _, action := range book.Actions {
			if action.Route {
				entry.Actions = append(entry.Actions, action.Name)
			}
		}
		systems = append(systems, entry)
		errs = append(errs, getJSON(s, "/v1/"+book.ID+"/rules", book))
	}
	spec, err := contract.ToJSON(referee.OpenAPI())
	s.get("/openapi.json", document(typeJSON, spec))
	s.get("/openapi.yaml", document("application/yaml", referee.OpenAPI()))
	s.get("/healthz", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		respond(w, http.StatusOK, typeJSON, []byte(`{"status":"ok"}`+"\n"))
	}))
	return errors.Join(append(errs, err, getJSON(s, "/v1/systems", map[string][]system{"systems": systems}))...)
}

func getJSON[T any](s *server, path string, value T) error {
	var buffer bytes.Buffer
	if err := writeJSON(&buffer, value); err != nil {
		return err
	}
	s.get(path, document(typeJSON, buffer.Bytes()))
	return nil
}

// document serves content that changes only with the program. Caches may keep
// it, but must ask whether it still holds.
func document(contentType string, content []byte) http.Handler {
	etag := fmt.Sprintf(`"%.8x"`, sha256.Sum256(content))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", etag)
		if strings.Contains(r.Header.Get("If-None-Match"), etag) {
			w.WriteHeader(http.StatusNotModified)
			return
		}
		respond(w, http.StatusOK, contentType, content)
	})
}
