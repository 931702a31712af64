package engine

import (
	"bytes"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/referee/referee/rules"
)

// changes compares the sheets with those that the action found.
func (st *Stage[S, R, D, C]) changes() (changes []rules.Change, joined, left []string) {
	changes, joined, left = []rules.Change{}, []string{}, []string{}
	stayed := 0
	for i := range st.before {
		id := st.id(&st.before[i])
		if now := st.Find(id); now != nil {
			changes, stayed = appendChanges(changes, id, &st.before[i], now), stayed+1
		} else {
			left = append(left, id)
		}
	}
	for _, sheet := range st.Everyone[stayed:] { // newcomers are seated last
		joined = append(joined, st.id(sheet))
	}
	return changes, joined, left
}

// appendChanges appends each top-level field whose JSON differs between two sheets.
func appendChanges[S any](changes []rules.Change, id string, before, after *S) []rules.Change {
	old, now := reflect.ValueOf(before).Elem(), reflect.ValueOf(after).Elem()
	for i := range old.NumField() {
		if reflect.DeepEqual(old.Field(i).Addr().Interface(), now.Field(i).Addr().Interface()) {
			continue
		}
		name, omit, _ := strings.Cut(old.Type().Field(i).Tag.Get("json"), ",")
		if from, to := written(old.Field(i), omit), written(now.Field(i), omit); !bytes.Equal(from, to) {
			changes = append(changes, rules.Change{ID: id, Field: name, From: from, To: to})
		}
	}
	return changes
}

// written returns a field's JSON, or nil if the option of its tag leaves it out.
func written(field reflect.Value, omit string) jsontext.Value {
	if omit == "omitzero" && field.IsZero() || omit == "omitempty" && field.Len() == 0 {
		return nil
	}
	return encode(field.Interface())
}
