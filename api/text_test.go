package api_test

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/referee/referee/api/internal/apitest"
)

func asText(t *testing.T, path string, body any) string {
	t.Helper()
	answer := Do(t, Handler(), NewRequest(http.MethodPost, path, body, "Accept", "text/plain"))
	require.Equal(t, http.StatusOK, answer.Status, answer.Raw)
	return answer.Raw
}

func TestTextTellsTheWholeResult(t *testing.T) {
	t.Parallel()
	const body = `{"actor": {"name": "Aoi", "max_hits": 120, "skills": {"hakuda": 30}}, "target": {"name": "<b>Ren", "max_hits": 90, "stance": "dodge"},
		"modifiers": [{"roll": "attack", "value": 10, "label": "high ground"}], "rolls": {"attack": 57, "defense": 90, "knockback": 3}, "seed": "s"}`
	text, result := asText(t, "/v1/faded/attack", body), OK(t, "/v1/faded/attack", body)
	assert.True(t, strings.HasPrefix(text, "Aoi misses <b>Ren.\n\n 1. Aoi attacks: 57 (1d100) + 30 Hakuda + 10 high ground = 97 [faded.attack]\n"), text)
	for _, step := range Objects(result["steps"]) {
		assert.Contains(t, text, step["text"])
	}
	assert.True(t, strings.HasSuffix(text, "<b>Ren: 90/90 Hits, dodge stance\nUnused rolls: knockback\nRulings: dodge_bonus = 15\nSeed: s\n"), text)

	assert.Less(t, len(asText(t, "/v1/faded/damage", `{"target": `+ren+`, "dice": 3000}`)), 1000, "text stays short for big pools")
	assert.Contains(t, asText(t, "/v1/envious/encounter/act", Object{"encounter": readSave(t, "envious-format-1")}), "\nRound 1\nUp: Bram (actions left: 1)")
}

func TestAcceptChoosesTheForm(t *testing.T) {
	t.Parallel()
	for accept, text := range map[string]bool{
		"": false, "*/*": false, "application/json": false, "text/html": false, "nonsense;;": false,
		"application/json, text/plain, */*":         false,
		"text/html,application/xml;q=0.9,*/*;q=0.8": false,
		"text/plain;q=0":                            false,
		"text/plain;q=0.5, application/json":        false,
		"text/plain":                                true, "TEXT/PLAIN; charset=utf-8": true, "text/*": true, "*/*, text/plain": true,
		"application/json;q=0.5, text/plain": true,
	} {
		assert.Equal(t, text, Do(t, Handler(), hit("Accept", accept)).JSON == nil, accept)
	}
	expect(t, Do(t, Handler(), NewRequest(http.MethodPost, "/v1/faded/damage", "{", "Accept", "text/plain")), Object{"status": 400})
}

func TestCharts(t *testing.T) {
	t.Parallel()
	// 1d6 less Defense 3 is 0 on half of the faces, and 3 takes the last Hits.
	assert.Equal(t, `Outcomes
  done 100.0% ██████████████████████████████

Damage: 1.0 on average, from 0 to 3
  0  50.0% ██████████████████████████████
  1  16.7% ██████████
  2  16.7% ██████████
  3  16.7% ██████████

Chance to drop the victim: 16.7%
`, asText(t, "/v1/faded/damage/odds", `{"target": {"name": "Ren", "max_hits": 3, "defense": 3}, "dice": 1}`))

	wide := asText(t, "/v1/faded/damage/odds", `{"target": {"name": "Ren", "max_hits": 11100}, "dice": 3000}`)
	bars, total, next := regexp.MustCompile(`(?m)^  (\d+)-(\d+) +([\d.]+)%`).FindAllStringSubmatch(wide, -1), 0.0, 3000
	require.Len(t, bars, 12)
	for _, bar := range bars {
		assert.Equal(t, strconv.Itoa(next), bar[1], "the bars must leave no gap")
		last, _ := strconv.Atoi(bar[2])
		percent, _ := strconv.ParseFloat(bar[3], 64)
		next, total = last+1, total+percent
	}
	assert.Equal(t, 18001, next)
	assert.InDelta(t, 100, total, 0.6)
	assert.Contains(t, wide, "victim: <0.1%", "a small chance must not read as none")

	assert.Contains(t, asText(t, "/v1/faded/simulate", `{"combatants": [{"name": "葵葵", "max_hits": 1}, {"name": "Ren", "max_hits": 1}],
		"tactics": {"Ren": {"type": "power", "reiatsu": 1}}, "runs": 1}`),
		"  葵葵   0.0%\n  Ren    0.0%\n\nFought with\n  葵葵: an unarmed attack\n  Ren: power (reiatsu = 1)\n\nThe rules refused Ren's tactic in 100.0% of their actions.")
	assert.Contains(t, asText(t, "/v1/faded/simulate", endless(2, 3)), "  (draw) 100.0% "+strings.Repeat("█", 30))
}
