package suggest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/referee/referee/api/internal/suggest"
)

func TestOnlyALikelySlipIsSuggested(t *testing.T) {
	known := []string{"abort", "dead", "defense", "dexterity", "join", "max_hits", "max_reiatsu", "target", "Goblin 1", "Goblin 2", "id"}
	for given, meant := range map[string]string{
		"defence": "defense", "DEFENSE": "defense", "maxHits": "max_hits", "Max Hits": "max_hits", "traget": "target",
		"dex": "dexterity", "dextarety": "dexterity", "goblin2": "Goblin 2", "ID": "id", "ｄｅａｄ": "dead",
		"": "", "absorb": "", "coins": "", "is": "", "max": "", "Goblin 3": "", "Goblin": "", strings.Repeat("d", 401): "",
	} {
		want := ""
		if meant != "" {
			want = ". Did you mean `" + meant + "`?"
		}
		assert.Equal(t, want, suggest.Hint(given, known), "%.20s", given)
	}
	assert.Empty(t, suggest.Hint("", nil))
}

func TestCutKeepsWholeCharacters(t *testing.T) {
	for text, want := range map[string]string{"": "", "霊圧🎲": "霊圧🎲", "霊圧🎲!": "霊圧…"} {
		assert.Equal(t, want, suggest.Cut(text, 3))
	}
}
