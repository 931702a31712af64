package spreadsheet

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

var (
	numberMarks = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'")
	plainNumber = regexp.MustCompile(`^[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]\d+)?$`)
	// twoNumbers is a thousand and more in some countries, and a fraction in others.
	twoNumbers = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)
	// groupedNumbers have thousands marked, and capture the whole part and any fraction.
	groupedNumbers = []*regexp.Regexp{
		regexp.MustCompile(`^([+-]?[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$`),
		regexp.MustCompile(`^([+-]?[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$`),
		regexp.MustCompile(`^([+-]?[1-9]\d{0,2}(?:[ ']\d{3})+)(?:[.,](\d+))?$`),
	}
	groupMarks = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
	date       = regexp.MustCompile(`(?i)^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b|^\d{1,2}[- ]` + month + `|^` + month + `[a-z]*[- ]\d`)
)

const month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)`

// readNumber reads a number as any country writes it, unless two would read it differently.
func readNumber(cell string) (float64, error) {
	if whole, err := strconv.Atoi(cell); err == nil {
		return float64(whole), nil
	}
	text := numberMarks.Replace(width.Fold.String(cell))
	if twoNumbers.MatchString(text) {
		fraction, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		return 0, fmt.Errorf("is %s, which could be %s or %v: write it without a mark for thousands, or with fewer decimals", quote(cell), groupMarks.Replace(text), fraction)
	}
	for _, grouped := range groupedNumbers {
		if parts := grouped.FindStringSubmatch(text); parts != nil {
			text = groupMarks.Replace(parts[1]) + "." + parts[2]
		}
	}
	if plainNumber.MatchString(text) {
		if number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
			return number, nil
		}
	}
	return 0, notANumber(cell)
}

func isNumber(cell string) bool {
	_, err := readNumber(cell)
	return err == nil
}

func notANumber(cell string) error {
	mend := "write only the number, or leave the cell empty"
	switch {
	case date.MatchString(cell):
		mend = "the spreadsheet may have made a date of what you typed, so format the cell as text and type it again"
	case strings.HasPrefix(cell, "="):
		mend = "save or copy the values of formulas, not the formulas"
	case strings.HasPrefix(cell, "##"):
		mend = "widen the column, and copy it again"
	case isNothing(cell):
		mend = "write 0 if you mean that, or leave the cell empty"
	}
	return errors.New("must be a number, not " + quote(cell) + ": " + mend)
}

// readMeasure reads a number that may be followed by the unit in its field's title, as in "Speed (m)". A share may be a percentage.
func readMeasure(f *field, cell string) (float64, error) {
	if percent, is := strings.CutSuffix(width.Fold.String(cell), "%"); is && f.schema.Max != nil && *f.schema.Max == 1 {
		number, err := readNumber(strings.TrimSpace(percent))
		return number / 100, err
	}
	_, unit, measured := bracketed(f.schema.Title)
	if !measured {
		return readNumber(cell)
	}
	number, err := readNumber(strings.TrimSpace(strings.TrimSuffix(strings.ToLower(cell), unit)))
	if err != nil {
		if _, err = readNumber(cell); err != nil {
			return 0, fmt.Errorf("%w. Its unit is %s", err, unit)
		}
	}
	return number, nil
}
