package api

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5/middleware"
)

// owlbearBuild holds the Owlbear Rodeo extension if `make owlbear` has been run, and otherwise only a note.
//
//go:embed owlbear/dist
var owlbearBuild embed.FS

const (
	owlbearFolder   = "/owlbear/"
	owlbearManifest = owlbearFolder + "manifest.json"
	owlbearPopover  = "popover.html"
	owlbearListener = "background.html"
	owlbearIcon     = "icon.svg"
)

var owlbearOrigins = []string{"https://www.owlbear.rodeo", "https://owlbear.rodeo"}

func (s *server) routeOwlbear() error {
	files, err := fs.Sub(owlbearBuild, "owlbear/dist")
	if err != nil {
		return err
	}
	return s.routeExtension(files)
}

// routeExtension serves the extension's manifest and files, or says how to get them.
func (s *server) routeExtension(files fs.FS) error {
	if _, err := fs.Stat(files, owlbearPopover); errors.Is(err, fs.ErrNotExist) {
		for _, name := range []string{"manifest.json", owlbearPopover, owlbearListener} {
			s.get(owlbearFolder+name, anyOrigin(http.HandlerFunc(explainNoExtension)))
		}
		return nil
	}
	s.get(owlbearManifest, anyOrigin(http.HandlerFunc(s.serveManifest)))
	icon, err := fs.ReadFile(files, owlbearIcon)
	s.get(owlbearFolder+owlbearIcon, anyOrigin(document(pageTypes[".svg"], icon)))

	framed := s.framedPolicy()
	errs := []error{err}
	for _, name := range []string{owlbearPopover, owlbearListener} {
		errs = append(errs, s.routeFile(owlbearFolder+name, files, name, framed))
	}
	for _, name := range []string{"popover.js", "popover.css", "background.js"} {
		errs = append(errs, s.routeFile(owlbearFolder+name, files, name, pagePolicy))
	}
	return errors.Join(errs...)
}

// framedPolicy is the table page's, but that the host may frame the page, and its <base> may point at this server's root.
func (s *server) framedPolicy() string {
	return strings.NewReplacer(
		"frame-ancestors 'none'", "frame-ancestors "+strings.Join(slices.Concat(owlbearOrigins, s.FrameOrigins), " "),
		"base-uri 'none'", "base-uri 'self'",
	).Replace(tablePolicy)
}

// anyOrigin lets the host read what it installs from, whichever origins may call the API.
var anyOrigin = middleware.SetHeader("Access-Control-Allow-Origin", "*")

func explainNoExtension(w http.ResponseWriter, _ *http.Request) {
	newProblem(codeNotFound, "This Referee was built without its Owlbear Rodeo extension. Run `make owlbear`, which needs Node.js, "+
		"and then build and start Referee again. The release archives and the container image include it.").write(w)
}

type manifest struct {
	Name            string         `json:"name"`
	Version         string         `json:"version"`
	ManifestVersion int            `json:"manifest_version"`
	Author          string         `json:"author"`
	HomepageURL     string         `json:"homepage_url"`
	Icon            string         `json:"icon"`
	Description     string         `json:"description"`
	Action          manifestAction `json:"action"`
	BackgroundURL   string         `json:"background_url"`
}

type manifestAction struct {
	Title   string `json:"title"`
	Icon    string `json:"icon"`
	Popover string `json:"popover"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
}

// serveManifest gives whole URLs, since a path alone is joined to the origin and would lose a proxy's prefix.
func (s *server) serveManifest(w http.ResponseWriter, r *http.Request) {
	root := strings.TrimRight(cmp.Or(s.PublicURL, requestedRoot(r)), "/")
	folder := root + owlbearFolder
	var content bytes.Buffer
	err := writeJSON(&content, manifest{
		Name: "Referee", Version: "1.0.0", ManifestVersion: 1, Author: "Referee", HomepageURL: root + "/",
		Icon: folder + owlbearIcon, Description: "Runs a fight by the rules, and shows the odds",
		Action:        manifestAction{Title: "Referee", Icon: folder + owlbearIcon, Popover: folder + owlbearPopover, Width: 375, Height: 700},
		BackgroundURL: folder + owlbearListener,
	})
	if err != nil {
		newProblem(codeInternal, "The manifest could not be written.").write(w)
		return
	}
	w.Header().Set("Cache-Control", "no-store") // so the headers that it was made from mislead nobody but their sender
	respond(w, http.StatusOK, typeJSON, content.Bytes())
}

// requestedRoot returns this server's URL as the browser wrote it, going by what any proxy reports.
func requestedRoot(r *http.Request) string {
	forwarded := func(name string) string {
		outermost, _, _ := strings.Cut(r.Header.Get("X-Forwarded-"+name), ",")
		return strings.TrimSpace(outermost)
	}
	root := url.URL{Scheme: "http", Host: cmp.Or(forwarded("Host"), r.Host)}
	if r.TLS != nil || strings.EqualFold(forwarded("Proto"), "https") {
		root.Scheme = "https"
	}
	return root.JoinPath(forwarded("Prefix")).String()
}
