package contract

import "github.com/getkin/kin-openapi/openapi3"

// List returns the schema of each entry in one of an object's lists, and the most entries that it takes.
func (s Schema) List(field string) (entry Schema, most int) {
	list := s.schema.Properties[field].Value
	entry = s
	entry.schema = list.Items.Value
	return entry, int(*list.MaxItems) //nolint:gosec // the specification's own limit
}

// Definition returns the schema as the specification gives it.
func (s Schema) Definition() *openapi3.Schema { return s.schema }
