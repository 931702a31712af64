package api_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/referee/referee/api/internal/apitest"
)

const (
	ren  = `{"name": "Ren", "max_hits": 90}`
	blow = `{"target": ` + ren + `, "amount": 5, "seed": "s"}`
)

func TestBodiesThatAreNotJSON(t *testing.T) {
	t.Parallel()
	for body, says := range map[string][]string{
		"":                               {"line 1, column 1", "empty"},
		" \n ":                           {"empty"},
		"{\n  \"amount\": 5":             {"line 2, column 14", "cut short"},
		`{"seed": "unclosed`:             {"cut short"},
		"{}\n\n  {}":                     {"line 3, column 3", "more after"},
		`{} x`:                           {"line 1, column 4", "more after"},
		"{\"霊\": 1,\r\n \"霊\": 2}":       {"line 2, column 2", `"霊" is a duplicate`},
		`{"a": {"b": 1, "\u0062": 2}}`:   {"column 16", `"b" is a duplicate`},
		"{\"霊圧\": \"caf\xe9\"}":          {"line 1, column 12", "UTF-8"},
		"{\x00\"\x00a\x00\"\x00":         {"column 2", "UTF-8"},
		"\xff\xfe{\x00\x00\xd8}\x00":     {"column 2", "UTF-8"},
		`{"seed": "\ud800"}`:             {"line 1", "surrogate"},
		`{"amount": 5,}`:                 {"column 13", "comma"},
		`{'amount': 5}`:                  {"column 2", "straight double quotes"},
		`{“amount”: 5}`:                  {"column 2", "straight double quotes"},
		"{\n// a note\n}":                {"line 2, column 1", "no comments"},
		"{\u00a0}":                       {"no-break space"},
		`@{amount=5}`:                    {"column 1", "ConvertTo-Json"},
		`{"a": 1e999, "a": 5.000}`:       {"column 14", "duplicate"},
		"\ufeff{\"a\": \"caf\xe9\"}":     {"column 11", "UTF-8"},
		`{"amount": NaN}`:                {"column 12", "finite number"},
		`{"amount": -Infinity}`:          {"finite number"},
		"```json\n{}\n```":               {"code fence"},
		strings.Repeat("[", 33):          {"column 33", "32 deep"},
		strings.Repeat(`{"a":`, 100_000): {"column 161", "32 deep"},
	} {
		answer := Post(t, "/v1/faded/damage", body)
		expect(t, answer, Object{"status": 400, "code": "malformed_json", "says": says}, "%.40q", body)
	}
	deepest := strings.Repeat("[", 32) + strings.Repeat("]", 32)
	expect(t, Post(t, "/v1/faded/damage", deepest), Object{"status": 422, "says": []string{"must be an object, not a list"}})
}

func inUTF16(text string, bigEndian bool) []byte {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		pair := []byte{byte(unit), byte(unit >> 8)}
		if bigEndian {
			pair[0], pair[1] = pair[1], pair[0]
		}
		data = append(data, pair...)
	}
	return data
}

func TestOrdinaryInputIsSimplyRead(t *testing.T) {
	t.Parallel()
	body := strings.Replace(blow, "Ren", "蓮 🎲", 1)
	want := Post(t, "/v1/faded/damage", body)
	expect(t, want, Decode(`{"target": {"name": "蓮 🎲", "hits": 85}}`))

	for name, same := range map[string]any{
		"a UTF-8 mark":  "\ufeff" + body,
		"UTF-16 LE":     inUTF16(body, false),
		"UTF-16 BE":     inUTF16(body, true),
		"CRLF":          strings.ReplaceAll(body, ", ", ",\r\n") + "\r\n",
		"5.0":           strings.Replace(body, ": 5", ": 5.0", 1),
		"9e1":           strings.Replace(body, ": 90", ": 9e1", 1),
		"-0":            strings.Replace(body, ": 90", `: 90, "defense": -0, "absorb": -0.0`, 1),
		"9E1":           strings.Replace(body, ": 90", ": 9E1", 1),
		"escapes":       strings.Replace(body, "蓮 🎲", `\u84ee \ud83c\udfb2`, 1),
		"the full size": body + strings.Repeat(" ", 1<<20-len(body)),
	} {
		assert.Equal(t, want.Raw, Post(t, "/v1/faded/damage", same).Raw, name)
	}
	for _, contentType := range []string{"application/json; charset=utf-8", "application/x-www-form-urlencoded", "text/plain", "nonsense"} {
		assert.Equal(t, want.Raw, Do(t, Handler(), NewRequest(http.MethodPost, "/v1/faded/damage", body, "Content-Type", contentType)).Raw, contentType)
	}
}

func TestSchemaErrorsTeach(t *testing.T) {
	t.Parallel()
	sheet := func(fields string) string {
		return `"target": {"name": "Ren", "max_hits": 90, ` + fields + `}, "amount": 5`
	}
	extra := func(fields string) string { return `"target": ` + ren + `, "amount": 5, ` + fields }
	for _, c := range [][3]string{
		{sheet(`"defence": 3`), "/target/defence", "Did you mean `defense`?"},
		{sheet(`"maxHits": 3`), "/target/maxHits", "Did you mean `max_hits`?"},
		{sheet(`"hakuda": 3`), "/target/hakuda", "belongs inside `skills`"},
		{sheet(`"a/b~c": 3`), "/target/a~1b~0c", "the fields are `absorb`"},
		{sheet(`"stance": "doge"`), "/target/stance", "Did you mean `dodge`?"},
		{sheet(`"stance": "DIVE"`), "/target/stance", "Did you mean `dive`?"},
		{sheet(`"defense": "12"`), "/target/defense", `quoted number "12"`},
		{sheet(`"defense": 1.5`), "/target/defense", "a whole number, not the number 1.5"},
		{sheet(`"defense": -1`), "/target/defense", "from 0 to 1000000, not -1"},
		{sheet(`"defense": 1e999`), "/target/defense", "from 0 to 1000000"},
		{sheet(`"defense": ` + strings.Repeat("9", 400)), "/target/defense", "from 0 to 1000000"},
		{sheet(`"hits": null`), "/target/hits", "not null"},
		{sheet(`"prone": 1`), "/target/prone", "write true"},
		{sheet(`"prone": "true"`), "/target/prone", "remove the quotes"},
		{sheet(`"id": ""`), "/target/id", "1 to 100 characters long, not 0"},
		{sheet(`"id": "` + strings.Repeat("霊", 101) + `"`), "/target/id", "not 101"},
		{sheet(`"id": "a\nb"`), "/target/id", "control characters"},
		{sheet(`"id": "a\u009bb"`), "/target/id", "control characters"},
		{`"target": {"name": "Ren"}, "amount": 5`, "/target/max_hits", "is required"},
		{extra(`"seed": 42`), "/seed", "put it in quotes"},
		{extra(`"rolls": {"damage": "7"}`), "/rolls/damage", "a whole number or a list, not the quoted number"},
		{extra(`"rolls": {"damage": [3, 2.5]}`), "/rolls/damage/1", "a whole number"},
		{extra(`"rolls": {"damage": 2.5}`), "/rolls/damage", "a whole number"},
		{extra(`"rolls": {"damage": [` + strings.Repeat("1,", 3000) + `1]}`), "/rolls/damage", "0 to 3000 entries, not 3001"},
		{extra(`"rulings": {"knockback": "reverse"}`), "/rulings/knockback", "Did you mean `reversed`?"},
	} {
		answer := Post(t, "/v1/faded/damage", "{"+c[0]+"}")
		expect(t, answer, Object{"status": 422, "code": "invalid_request", "pointer": c[1], "error_count": 1, "says": c[2:]}, c[1])
	}
}

func TestOddsSayThatTheyTakeNoDice(t *testing.T) {
	t.Parallel()
	expect(t, Post(t, "/v1/faded/damage/odds", blow), Object{"status": 422, "pointer": "/seed", "says": []string{"Odds take no `seed`"}})
}

func TestContradictionsAreListedTogether(t *testing.T) {
	t.Parallel()
	answer := Post(t, "/v1/faded/attack", `{"actor": {"name": "A", "max_hits": 5, "hits": 6}, "target": {"name": "A", "max_hits": 5}, "rolls": {"defence": 4}}`)
	expect(t, answer, Decode(`{"status": 422, "code": "inconsistent_request", "error_count": 3, "errors": [
		{"pointer": "/actor/hits", "detail": "is 6, but cannot be more than `+"`max_hits`"+`, which is 5."},
		{"pointer": "/target/id"}, {"pointer": "/rolls/defence"}]}`))
	assert.Contains(t, Objects(answer.JSON["errors"])[2]["detail"], "Did you mean `defense`?")
}

func TestManyFaultsAreCountedButNotAllListed(t *testing.T) {
	t.Parallel()
	unknown, rolls := Object{"target": Decode(ren), "amount": 5}, Object{}
	for i := range 1500 {
		unknown[fmt.Sprint("key", i)], rolls[fmt.Sprint("roll", i)] = 1, 1
	}
	for _, body := range []Object{unknown, merge(Decode(blow), Object{"rolls": rolls})} {
		answer := Post(t, "/v1/faded/damage", body)
		expect(t, answer, Object{"status": 422, "error_count": 1500})
		assert.Len(t, answer.JSON["errors"], 50)
	}

	// A long key must not be repeated in the pointer of every fault beneath it.
	long := Post(t, "/v1/faded/damage", merge(Decode(blow), Object{"rolls": Object{strings.Repeat("k", 500_000): make([]int, 100)}}))
	expect(t, long, Object{"status": 422, "pointer": "/rolls"})
	assert.Less(t, len(long.Raw), 1000)
}

func TestBodyLimit(t *testing.T) {
	t.Parallel()
	body := []byte(blow + strings.Repeat(" ", 1<<20+1-len(blow)))
	want := Object{"status": 413, "code": "body_too_large", "says": []string{"1 MiB"}}
	expect(t, Post(t, "/v1/faded/damage", body), want)

	chunked := NewRequest(http.MethodPost, "/v1/faded/damage", nil)
	chunked.ContentLength, chunked.Body = -1, io.NopCloser(bytes.NewReader(body))
	expect(t, Do(t, Handler(), chunked), want)
}

func TestUnknownRoutesAndMethods(t *testing.T) {
	t.Parallel()
	expect(t, Post(t, "/v1/faded/atack", blow), Object{"status": 404, "code": "not_found", "says": []string{"/v1/faded/attack"}})
	expect(t, Post(t, "/faded/attack", blow), Object{"status": 404, "says": []string{"/v1/faded/attack"}})
	assert.NotContains(t, Post(t, "/v1/faded/heal", blow).Raw, "nearest")
	expect(t, Post(t, "/v1/envious/stabilize", blow), Object{"status": 404, "says": []string{"/v1/envious/stabilise"}})
	expect(t, Post(t, "/v1/faded/turn-order/odds", blow), Object{"status": 404})
	expect(t, Post(t, "/v1/envious/hold-breath/odds", blow), Object{"status": 404})
	expect(t, Do(t, Handler(), NewRequest("BREW", "/nowhere", nil)), Object{"status": 404})

	for _, c := range [][3]string{{"GET", "/v1/faded/attack", "POST"}, {"BREW", "/v1/faded/attack", "POST"}, {"POST", "/v1/systems", "GET, HEAD"}} {
		answer := Do(t, Handler(), NewRequest(c[0], c[1], nil))
		expect(t, answer, Object{"status": 405, "code": "method_not_allowed"})
		require.Equal(t, c[2], answer.Header.Get("Allow"))
	}
}
