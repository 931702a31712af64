// Package servicetest plays the data cases that lie beside each game, as README.md
// describes them. A game's own tests send them straight to its rules with [Direct],
// and the api's tests send the same files over HTTP.
//
// It serves Referee's own tests, and may change in any release. It is not under
// an internal folder only because both rules and api import it.
package servicetest

import "github.com/stretchr/testify/require"

// T is a test, or a property test.
type T interface {
	require.TestingT
	Helper()
}

// Client sends requests to Referee in one of its ways in.
type Client struct {
	// Post returns the answer to a body, or the problem document.
	Post func(t T, route string, body any) Object
	// ChecksSchema is whether bodies are held to openapi.yaml. If not, the cases
	// that only the schema refuses are left out.
	ChecksSchema bool
}
