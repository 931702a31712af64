package api

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/rules"
)

func TestNoErrorIsOver64KiB(t *testing.T) {
	t.Parallel()
	for _, character := range []string{"k", "🎲", "\x01"} { // of one, four and six bytes in JSON
		long := strings.Repeat(character, 1<<18)
		var faults rules.Faults
		for i := range 100 {
			pointer := fmt.Sprintf("/tactics/%s/%d", long, i)
			if i > 0 {
				pointer = "/" + long[:996]
			}
			faults = append(faults, rules.Fault{Pointer: pointer, Detail: long, Given: long, Known: []string{long}})
		}
		for _, err := range []error{faults, &rules.Refusal{Code: rules.CannotAct, Detail: long}} {
			p, answer := problemOf(err), httptest.NewRecorder()
			p.write(answer)
			assert.LessOrEqual(t, answer.Body.Len(), 64<<10)
			assert.Equal(t, 1000, utf8.RuneCountInString(p.Detail))
		}
		p := problemOf(faults)
		require.NotEmpty(t, p.Errors)
		assert.Equal(t, "/tactics", p.Errors[0].Pointer, "a pointer is cut to one that still leads somewhere")
		assert.Equal(t, 100, p.ErrorCount)
		assert.Contains(t, p.Detail, "… That is the first of 100 faults")
	}
}
