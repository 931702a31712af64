package servicetest

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Object is a JSON object.
type Object = map[string]any

// Encode returns a body as JSON. A string or bytes go as they are.
func Encode(body any) []byte {
	switch body := body.(type) {
	case nil:
		return nil
	case string:
		return []byte(body)
	case []byte:
		return body
	case jsontext.Value:
		return body
	}
	data, err := json.Marshal(body, json.Deterministic(true))
	if err != nil {
		panic(err)
	}
	return data
}

// Decode returns a fresh copy of a body as a JSON object.
func Decode(body any) Object {
	var object Object
	if err := json.Unmarshal(Encode(body), &object); err != nil {
		panic(err)
	}
	return object
}

// At returns the value under a path of keys such as "target.hits", or nil.
func At(value any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		object, _ := value.(Object)
		value = object[key]
	}
	return value
}

// Int returns a JSON number as an int, or 0 if there is none.
func Int(value any) int { return int(Float(value)) }

// Float returns a JSON number, or 0 if there is none.
func Float(value any) float64 {
	number, _ := value.(float64)
	return number
}

// List returns a JSON list, or nil if there is none.
func List(value any) []any {
	list, _ := value.([]any)
	return list
}

// Objects returns a JSON list of objects, or nil if there is none.
func Objects(value any) []Object {
	var objects []Object
	for _, item := range List(value) {
		object, _ := item.(Object)
		objects = append(objects, object)
	}
	return objects
}

// ByID returns a JSON list of objects by their ids.
func ByID(value any) map[string]Object {
	objects := map[string]Object{}
	for _, object := range Objects(value) {
		id, _ := object["id"].(string)
		objects[id] = object
	}
	return objects
}

// Column returns one member of each object in a JSON list.
func Column(value any, key string) []any {
	var column []any
	for _, object := range Objects(value) {
		column = append(column, object[key])
	}
	return column
}
