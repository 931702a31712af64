package faded

import (
	"testing"

	"github.com/referee/referee/rules/internal/spectest"
)

func TestTableTypesAndSpecAgree(t *testing.T) { spectest.Check(t, system) }
