package table

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/event"
)

type sheet struct{ name string }

func (s sheet) String() string { return s.name }

// watched returns a table whose audience owns Ada, sees the Ogre, and does not know of the Shade.
func watched() (t *Table, ada, ogre, shade *sheet) {
	t, ada, ogre, shade = &Table{}, &sheet{"Ada"}, &sheet{"Ogre"}, &sheet{"Shade"}
	t.Watched, t.Present = true, func() []Party {
		return []Party{{Sheet: ada, ID: "a", Name: "Ada", Own: true}, {Sheet: ogre, ID: "o", Name: "Ogre"}, {Sheet: shade, ID: "s", Name: "Shade", Unseen: true}}
	}
	t.Open(dice.Cup{})
	return t, ada, ogre, shade
}

func texts(account Account) (texts []string) {
	for _, step := range account.Steps {
		texts = append(texts, step.Text)
	}
	return texts
}

func TestATextHonoursItsVerbs(t *testing.T) {
	table, ada, _, _ := watched()
	table.Sayf(event.Moved, "rule", ada, "%s: %.1f m, %+d, %03d, %q, %s, 100%%", ada, 2.5, 3, 7, "a %d", ID("o"))
	assert.Equal(t, []string{`Ada: 2.5 m, +3, 007, "a %d", Ogre, 100%`}, texts(table.Render(false)))
}

func TestEachReaderGetsOnlyWhatReachesThem(t *testing.T) {
	table, ada, ogre, shade := watched()
	tally := table.Tally()
	tally.Add("Wits", 4)
	table.Showf(event.Threshold, "rule", ada, &tally, "%s's score", ada)
	table.Else().Sayf(event.Threshold, "rule", ada, "%s has a score", ada)
	table.Showf(event.Threshold, "rule", ogre, &tally, "%s's score", ogre)
	table.Else().Sayf(event.Threshold, "rule", ogre, "%s has a score", ogre)
	table.Only(ada, ogre).Sayf(event.Declared, "rule", ada, "It is about both")
	table.GM().Sayf(event.Declared, "rule", ada, "For the GM")
	table.Aside().Sayf(event.Band, "rule", ogre, "For the players")
	table.Sayf(event.Moved, "rule", shade, "%s moves", shade)
	table.Sayf(event.Declared, "rule", shade, "%s strikes %s", shade, ada)

	assert.Equal(t, []string{"Ada's score: 4 Wits", "Ogre's score: 4 Wits", "It is about both", "For the GM", "Shade moves", "Shade strikes Ada"}, texts(table.Render(true)))
	public := table.RenderPublic()
	assert.Equal(t, []string{"Ada's score: 4 Wits", "Ogre has a score", "For the players", "Someone strikes Ada"}, texts(public))
	assert.Empty(t, public.Steps[3].Subject)
}
