package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/referee/referee/api/internal/body"
	"github.com/referee/referee/api/internal/contract"
	"github.com/referee/referee/api/internal/suggest"
	"github.com/referee/referee/rules"
	"github.com/referee/referee/service"
)

// code is the stable name of an error. A refusal's comes from its game.
type code string

const (
	codeMalformedJSON    code = "malformed_json"
	codeUnauthorized     code = "unauthorized"
	codeNotFound         code = "not_found"
	codeMethodNotAllowed code = "method_not_allowed"
	codeRequestTimeout   code = "request_timeout"
	codeBodyTooLarge     code = "body_too_large"
	codeInvalid          code = "invalid_request"
	codeInconsistent     code = "inconsistent_request"
	codeOverBudget       code = "over_budget"
	codeRateLimited      code = "rate_limited"
	codeInternal         code = "internal_error"
	codeBusy             code = "busy"
)

type kind struct {
	status int
	title  string
}

var (
	refused = kind{http.StatusConflict, "The rules forbid this"}
	kinds   = map[code]kind{
		codeMalformedJSON:    {http.StatusBadRequest, "The body is not JSON"},
		codeUnauthorized:     {http.StatusUnauthorized, "A token is needed"},
		codeNotFound:         {http.StatusNotFound, "No such route"},
		codeMethodNotAllowed: {http.StatusMethodNotAllowed, "Wrong method"},
		codeRequestTimeout:   {http.StatusRequestTimeout, "The body came too slowly"},
		codeBodyTooLarge:     {http.StatusRequestEntityTooLarge, "The body is too large"},
		codeInvalid:          {http.StatusUnprocessableEntity, "The request does not fit the schema"},
		codeInconsistent:     {http.StatusUnprocessableEntity, "The request contradicts itself"},
		codeOverBudget:       {http.StatusUnprocessableEntity, "The simulation is too much work"},
		codeRateLimited:      {http.StatusTooManyRequests, "Too many requests"},
		codeInternal:         {http.StatusInternalServerError, "Referee has a fault"},
		codeBusy:             {http.StatusServiceUnavailable, "Referee is busy"},
	}
)

// statusClientGone is nginx's status for a client that left first. Only logs and metrics see it.
const statusClientGone = 499

// problem is an RFC 9457 problem document.
type problem struct {
	Type       string  `json:"type"`
	Title      string  `json:"title"`
	Status     int     `json:"status"`
	Detail     string  `json:"detail"`
	Code       code    `json:"code"`
	Rule       string  `json:"rule,omitzero"`
	Errors     []fault `json:"errors,omitzero"`
	ErrorCount int     `json:"error_count,omitzero"`
}

type fault struct {
	Pointer string `json:"pointer"`
	Detail  string `json:"detail"`
}

func newProblem(c code, detail string) *problem {
	k := cmp.Or(kinds[c], refused)
	return &problem{Type: "urn:referee:error:" + string(c), Title: k.title, Status: k.status, Detail: detail, Code: c}
}

func (p *problem) Error() string { return p.Detail }

func (p *problem) write(w http.ResponseWriter) {
	if p.Status == http.StatusServiceUnavailable || p.Status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	var buffer bytes.Buffer
	_ = writeJSON(&buffer, p) // strings and numbers always encode
	respond(w, p.Status, typeProblem, buffer.Bytes())
}

// fail answers with the problem that err stands for.
func (s *server) fail(w http.ResponseWriter, r *http.Request, err error) {
	if errors.Is(err, context.Canceled) {
		w.WriteHeader(statusClientGone)
		return
	}
	p := problemOf(err)
	if p == nil {
		s.logFailure(w, r, "request failed", err)
		p = internalProblem(w)
	}
	p.write(w)
}

// problemOf returns nil for an error that is not the caller's doing, nor load's.
func problemOf(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	if syntax, ok := errors.AsType[*body.SyntaxError](err); ok {
		return newProblem(codeMalformedJSON, "The body is not JSON. At "+sentence(syntax.Error()))
	}
	if violations, ok := errors.AsType[*contract.Violations](err); ok {
		return faultsProblem(codeInvalid, violations.Faults, violations.Count)
	}
	if faults, ok := errors.AsType[rules.Faults](err); ok {
		if errors.Is(err, service.ErrOverBudget) {
			return faultsProblem(codeOverBudget, faults, len(faults))
		}
		return faultsProblem(codeInconsistent, faults, len(faults))
	}
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		p := newProblem(code(refusal.Code), refusal.Detail)
		p.Rule = refusal.Rule
		return p
	}
	switch {
	case errors.Is(err, service.ErrBusy):
		return newProblem(codeBusy, "As many simulations as this server allows are already running. Try again shortly.")
	case errors.Is(err, service.ErrTooSlow):
		return newProblem(codeBusy, "The simulation ran out of time on this server. Try again, or ask for fewer `runs`.")
	}
	return nil
}

func faultsProblem(c code, faults rules.Faults, count int) *problem {
	p := newProblem(c, "")
	p.ErrorCount = count
	for _, f := range faults[:min(len(faults), contract.MaxListed)] {
		p.Errors = append(p.Errors, fault{Pointer: f.Pointer, Detail: sentence(f.Detail + suggest.Hint(f.Given, f.Known))})
	}
	first := p.Errors[0]
	p.Detail = cmp.Or(suggest.Clip(first.Pointer), "The body") + ": " + first.Detail
	if count > 1 {
		p.Detail += fmt.Sprintf(" That is the first of %d faults: see `errors`.", count)
	}
	return p
}

func internalProblem(w http.ResponseWriter) *problem {
	return newProblem(codeInternal, "This is a fault in Referee, not in the request. The server's log has it under request id "+
		w.Header().Get(headerRequestID)+".")
}

// sentence gives text a full stop, unless it has its own ending.
func sentence(text string) string {
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}
