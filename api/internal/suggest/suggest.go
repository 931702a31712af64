// Package suggest finds what a mistyped name was meant to be.
package suggest

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// longest is the most bytes of a name worth comparing: 100 characters of any script.
const longest = 100 * utf8.UTFMax

// Nearest returns the known name that is the fewest edits from given, ignoring
// case, Unicode form and what parts its words, and whether it is a likely slip:
// near enough, and nearer than any other. Of several equally near it returns the first.
func Nearest(given string, known []string) (nearest string, likely bool) {
	if len(given) > longest {
		return "", false
	}
	given = fold(given)
	least, tied := -1, false
	var completions []string // of an abbreviation, such as "dex"
	for _, name := range known {
		folded := fold(name)
		if distance := edits(given, folded); least < 0 || distance < least {
			nearest, least, tied = name, distance, false
		} else if distance == least && name != nearest {
			tied = true
		}
		if strings.HasPrefix(folded, given) {
			completions = append(completions, name)
		}
	}
	length := utf8.RuneCountInString(given)
	switch {
	case least >= 0 && least <= slips(length) && !tied:
		return nearest, true
	case length >= 3 && len(completions) == 1:
		return completions[0], true
	}
	return nearest, false
}

// slips is how many edits leave a name of the given length recognisable.
func slips(length int) int {
	switch {
	case length < 3:
		return 0
	case length < 8:
		return 1
	case length < 12:
		return 2
	}
	return 3
}

func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, width.Fold.String(norm.NFC.String(name)))
}

// edits counts two letters that have changed places as one edit.
func edits(a, b string) int {
	distance := levenshtein.ComputeDistance(a, b)
	if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return 1
	}
	return distance
}

// Hint returns a sentence that names what was likely meant, to follow other words, or "".
func Hint(given string, known []string) string {
	if nearest, likely := Nearest(given, known); likely {
		return ". Did you mean `" + nearest + "`?"
	}
	return ""
}

// Clip shortens a user's text for quoting in a message.
func Clip(text string) string { return Cut(text, 61) }

// Cut shortens text to at most the given number of characters, of which the last is then an ellipsis.
func Cut(text string, most int) string {
	count, kept := 0, 0
	for i := range text {
		if count++; count > most {
			return text[:kept] + "…"
		}
		kept = i
	}
	return text
}
