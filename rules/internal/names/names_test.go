package names

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSame(t *testing.T) {
	var memo Memo
	for pair, same := range map[[2]string]bool{
		{"party", "\tParty\u00a0"}: true,
		{"Zo\u00eb", "ZOE\u0308"}:  true,
		{"ΟΔΟΣ", "οδος"}:           true, // a final sigma
		{"party", "par ty"}:        false,
		{"Zo\u00eb", "Zoe"}:        false,
	} {
		assert.Equal(t, same, Same(pair[0], pair[1]), pair)
		assert.Equal(t, same, memo.Index([]string{"other", pair[0]}, pair[1]) == 1, pair)
	}
}

func TestApart(t *testing.T) {
	cast := [][2]string{{"Wolf", "Wolf"}, {"w2", "Wolf"}, {"b", "Bear"}, {"z1", "Zo\u00eb"}, {"z2", "Zoe\u0308"}}
	assert.Equal(t, []string{"Wolf", "Wolf (w2)", "Bear", "Zo\u00eb (z1)", "Zoe\u0308 (z2)"},
		Apart(len(cast), func(i int) (id, name string) { return cast[i][0], cast[i][1] }))
}
