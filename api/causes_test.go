package api_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/referee/referee/api"
	. "github.com/referee/referee/api/internal/apitest"
	"github.com/referee/referee/service"
)

// inFight returns a request to act in a Faded fight of Ren and Aoi.
func inFight(t *testing.T, members string) string {
	t.Helper()
	started := OK(t, "/v1/faded/encounter/start", `{"combatants": [`+ren+`, {"name": "Aoi", "max_hits": 9}]}`)
	return `{"encounter": ` + string(Encode(started["encounter"])) + `, ` + members + `}`
}

func TestAFaultNamesItsRealCause(t *testing.T) {
	t.Parallel()
	sheet := func(fields string) string {
		return `{"target": {"name": "B", "max_hits": 50, ` + fields + `}, "amount": 1}`
	}
	extra := func(fields string) string { return `{"target": ` + ren + `, "amount": 1, ` + fields + `}` }
	attack := func(fields string) string {
		return inFight(t, `"action": {"type": "attack", "actor": "Ren", "target": "Aoi", `+fields+`}`)
	}
	const damage, start, act = "/v1/faded/damage", "/v1/envious/encounter/start", "/v1/faded/encounter/act"
	for _, c := range []struct{ path, body, pointer, says string }{
		{damage, sheet(`"state": ""`), "/target/state", "is empty: leave the field out"},
		{damage, sheet(`"defense": ""`), "/target/defense", "is empty: leave the field out"},
		{damage, extra(`"seed": ""`), "/seed", "is empty: leave the field out"},
		{damage, `{"target": {"name": "", "max_hits": 5}, "amount": 1}`, "/target/name", "is empty, but needs a value"},
		{damage, `{"target": {"name": null, "max_hits": 5}, "amount": 1}`, "/target/name", "needs a value: it must be text, not null."},
		{damage, sheet(`"hits": null`), "/target/hits", "not null: leave out"},

		{start, `{"combatants": ["@{name=A; max_health=9}"]}`, "/combatants/0", "`-Depth`"},
		{damage, sheet(`"skills": "System.Collections.Hashtable"`), "/target/skills", "`-Depth`"},
		{damage, extra(`"rolls": {"damage": "System.Object[]"}`), "/rolls/damage", "`-Depth`"},
		{act, inFight(t, `"action": "@{type=pass}"`), "/action", "`-Depth`"},
		{start, `{"combatants": ["[object Object]"]}`, "/combatants/0", "JavaScript"},
		{damage, sheet(`"skills": "{\"hakuda\": 3}"`), "/target/skills", "as JSON twice"},

		{damage, extra(`"absorb": 3`), "/absorb", "It belongs on a sheet."},
		{damage, extra(`"absorb": "3"`), "/absorb", "It belongs on a sheet."},
		{damage, extra(`"hakuda": 3`), "/hakuda", "It belongs inside `skills`."},
		{damage, extra(`"knockback": "reversed"`), "/knockback", "It belongs inside `rulings`."},
		{damage, sheet(`"seed": "s"`), "/target/seed", "It belongs at the top of the request."},
		{act, attack(`"absorb": 3`), "/action/absorb", "It belongs on a sheet."},
		{act, attack(`"rolls": {"attack": 5}`), "/action/rolls", "It belongs at the top of the request."},
		{act, inFight(t, `"actor": "Ren"`), "/actor", "It belongs inside `action`."},

		{damage, extra(`"colour": 3`), "/colour", "where the fields are `amount`"},
		{act, inFight(t, `"action": {"type": "abort"}`), "/action/type", `not "abort".`},
	} {
		answer := Post(t, c.path, c.body)
		expect(t, answer, Object{"status": 422, "code": "invalid_request", "pointer": c.pointer, "says": []string{c.says}}, c.pointer)
		assert.NotRegexp(t, "Did you mean|nearest", answer.Raw)
	}
	for fields, says := range map[string]string{
		`"skill": {}`: "Did you mean `skills`?", `"hakuda": {}`: "where the fields are",
	} {
		expect(t, Post(t, damage, sheet(fields)), Object{"status": 422, "says": []string{says}})
	}
}

func TestARefusalNamesItsEntryInAScript(t *testing.T) {
	t.Parallel()
	const free, refused = `{"action": {"type": "damage", "target": "Ren", "amount": 1}}`, `{"action": {"type": "wait"}}`
	for index, script := range []string{refused, free + ", " + refused} {
		answer := Post(t, "/v1/faded/encounter/play", inFight(t, `"script": [`+script+`]`))
		require.Equal(t, http.StatusConflict, answer.Status, answer.Raw)
		assert.EqualValues(t, index, answer.JSON["index"])
	}
	alone := Post(t, "/v1/faded/encounter/act", inFight(t, `"action": {"type": "wait"}`))
	require.Equal(t, http.StatusConflict, alone.Status)
	assert.NotContains(t, alone.JSON, "index")
}

func TestACompressedBodyIsNamed(t *testing.T) {
	t.Parallel()
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write([]byte(blow))
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	expect(t, Post(t, "/v1/faded/damage", packed.Bytes()), Object{"status": 400, "says": []string{"compressed with gzip"}})

	brotli := NewRequest(http.MethodPost, "/v1/faded/damage", "\x0b\x02\x80{}\x03", "Content-Encoding", "br")
	expect(t, Do(t, Handler(), brotli), Object{"status": 400, "says": []string{"`Content-Encoding: br`", "uncompressed"}})
	assert.Equal(t, http.StatusOK, Do(t, Handler(), hit("Content-Encoding", "gzip")).Status, "a proxy may unpack a body and leave its header")
}

func TestAnEmptyListAndAnEmptyObjectStandForEachOther(t *testing.T) {
	t.Parallel()
	swap := strings.NewReplacer("[]", "{}", "{}", "[]")
	for _, c := range [][2]string{
		{"/v1/faded/damage", `{"target": {"name": "[ ]", "max_hits": 9, "skills": {}}, "amount": 1.0, "modifiers": [], "rolls": {}, "rulings": {}, "seed": "s"}`},
		{"/v1/faded/encounter/act", inFight(t, `"action": {"type": "damage", "target": "Aoi", "dice": 1, "modifiers": []}, "seed": "s"`)},
		{"/v1/envious/simulate", `{"combatants": [{"name": "A", "max_health": 9, "inventory": []}, {"name": "B", "max_health": 9}],
			"tactics": {"A": {"type": "attack", "modifiers": []}}, "runs": 5, "seed": "s"}`},
	} {
		want := Post(t, c[0], c[1])
		require.Equal(t, http.StatusOK, want.Status, want.Raw)
		assert.Equal(t, want.Raw, Post(t, c[0], swap.Replace(c[1])).Raw)
	}

	noFaces := Post(t, "/v1/faded/damage", `{"target": `+ren+`, "dice": 2, "rolls": {"damage": {}}}`)
	expect(t, noFaces, Object{"status": 422, "code": "inconsistent_request", "says": []string{"the list holds 0"}})
	notEmpty := Post(t, "/v1/faded/damage", `{"target": `+ren+`, "amount": [], "rolls": [], "rulings": [1], "modifiers": {"a": 1}}`)
	expect(t, notEmpty, Decode(`{"status": 422, "error_count": 3, "errors": [{"pointer": "/amount"}, {"pointer": "/modifiers"}, {"pointer": "/rulings"}]}`))
}

func TestALuaClientCanPlayOn(t *testing.T) {
	t.Parallel()
	for _, game := range games {
		base := "/v1/" + game.Rulebook.ID + "/encounter/"
		now := OK(t, base+"start", Object{"combatants": crowd(game, 2), "seed": "s"})
		for range 4 {
			body := Encode(Object{"encounter": now["encounter"], "seed": "s", "action": Object{"type": "damage", "target": "c0", "amount": 6}})
			require.Contains(t, string(body), "{}")
			now = OK(t, base+"act", bytes.ReplaceAll(body, []byte("{}"), []byte("[]")))
			require.Equal(t, OK(t, base+"act", body), now)
		}
	}
}

func TestAMapsKeysAreBounded(t *testing.T) {
	t.Parallel()
	simulate := func(id, key string) Answer {
		return Post(t, "/v1/faded/simulate", Object{
			"combatants": []Object{{"name": id, "max_hits": 9}, Decode(ren)}, "tactics": Object{key: Object{"type": "attack"}}, "runs": 1,
		})
	}
	longest := strings.Repeat("🎲", 100)
	assert.Equal(t, http.StatusOK, simulate(longest, longest).Status)
	for _, key := range []string{longest + "!", strings.Repeat("~", 1_000_000), "", "a\nb"} {
		answer := simulate("A", key)
		expect(t, answer, Object{"status": 422, "code": "invalid_request", "pointer": "/tactics", "says": []string{"1 to 100 characters"}})
		assert.Less(t, len(answer.Raw), 2000)
	}
}

func TestOnlyMetricsSeeStatus499(t *testing.T) {
	t.Parallel()
	handler := NewHandler(service.Config{}, api.Config{})
	left, leave := context.WithCancel(t.Context())
	leave()
	assert.Equal(t, http.StatusOK, Do(t, handler, hit().WithContext(left)).Status)
	answer := Do(t, handler, NewRequest(http.MethodPost, "/v1/faded/simulate", endless(8, 5000)).WithContext(left))
	expect(t, answer, Object{"status": 503, "code": "busy", "says": []string{"Keep it open"}})
	assert.Contains(t, Do(t, handler, NewRequest(http.MethodGet, "/metrics", nil)).Raw, `{route="/v1/faded/simulate",status="499"} 1`)
}
