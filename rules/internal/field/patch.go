package field

import (
	"reflect"

	"github.com/go-json-experiment/json/jsontext"
)

// Detach readies a shallow copy of a struct to have a JSON merge patch with these members decoded into it. The JSON
// library merges as a patch does, but in place, and it would keep a key of a map that null should remove.
// The function that Detach returns removes those afterwards.
func Detach(structure any, members map[string]jsontext.Value) (prune func()) {
	to := reflect.ValueOf(structure).Elem()
	var maps []*Field
	var inner []func()
	for name := range members {
		f := Find(to.Type(), name)
		if f == nil {
			continue
		}
		switch at := f.In(to); {
		case at.Kind() == reflect.Map:
			own := reflect.MakeMap(at.Type())
			for key, kept := range at.Seq2() {
				own.SetMapIndex(key, kept)
			}
			at.Set(own)
			maps = append(maps, f)
		case at.Kind() == reflect.Pointer && !at.IsNil():
			own := reflect.New(at.Type().Elem())
			own.Elem().Set(at.Elem())
			if at.Set(own); own.Elem().Kind() == reflect.Struct {
				inner = append(inner, Detach(own.Interface(), Members(members[name])))
			}
		case at.Kind() == reflect.Slice:
			at.SetZero()
		}
	}
	return func() {
		for _, prune := range inner {
			prune()
		}
		for _, f := range maps {
			for key, value := range Members(members[f.Name]) {
				if value.Kind() == jsontext.KindNull {
					f.In(to).SetMapIndex(reflect.ValueOf(key).Convert(f.Type.Key()), reflect.Value{})
				}
			}
		}
	}
}
