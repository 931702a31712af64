package servicetest

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
)

// precision is how near two numbers must be to match.
const precision = 1e-9

// Mismatches lists where got does not contain want, as README.md describes.
func Mismatches(want, got any, at string) []string {
	switch want := want.(type) {
	case Object:
		return objectMismatches(want, got, at)
	case []any:
		if list, ok := got.([]any); (ok || got == nil) && len(list) == len(want) {
			var found []string
			for i := range want {
				found = append(found, Mismatches(want[i], list[i], fmt.Sprintf("%s/%d", at, i))...)
			}
			return found
		}
	case float64:
		if number, ok := got.(float64); (ok || got == nil) && math.Abs(number-want) <= precision {
			return nil
		}
	default:
		if want == got || (got == nil && (want == "none" || reflect.ValueOf(want).IsZero())) {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s: want %v, got %v", at, want, got)}
}

func objectMismatches(want Object, got any, at string) []string {
	var found []string
	object, isObject := got.(Object)
	for key, value := range want {
		switch {
		case strings.HasPrefix(key, "$"):
			if got == nil || !meets(got, key, value) {
				found = append(found, fmt.Sprintf("%s: want %s %v, got %v", at, key, value, got))
			}
		case isObject:
			found = append(found, Mismatches(value, object[key], at+"/"+key)...)
		default:
			return []string{fmt.Sprintf("%s: want an object, got %v", at, got)}
		}
	}
	if len(want) == 0 && (!isObject || len(object) > 0) {
		return []string{fmt.Sprintf("%s: want an empty object, got %v", at, got)}
	}
	return found
}

func meets(got any, condition string, want any) bool {
	switch condition {
	case "$min":
		return Float(got) >= Float(want)
	case "$max":
		return Float(got) <= Float(want)
	case "$has":
		return !slices.ContainsFunc(List(want), func(part any) bool { return !holds(got, part) })
	case "$lacks":
		return !slices.ContainsFunc(List(want), func(part any) bool { return holds(got, part) })
	}
	return false
}

// holds reports whether a text has a phrase, or a list an entry that matches.
func holds(whole, part any) bool {
	if text, ok := whole.(string); ok {
		return strings.Contains(text, fmt.Sprint(part))
	}
	return slices.ContainsFunc(List(whole), func(entry any) bool { return Mismatches(part, entry, "") == nil })
}
