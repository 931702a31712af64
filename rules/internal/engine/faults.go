package engine

import (
	"errors"
	"fmt"
	"strings"

	"github.com/referee/referee/rules"
)

// Faultf returns a list of one fault.
func Faultf(pointer, format string, args ...any) rules.Faults {
	return rules.Faults{{Pointer: pointer, Detail: fmt.Sprintf(format, args...)}}
}

// Under moves faults beneath the given pointer, and returns them.
func Under(pointer string, faults rules.Faults) rules.Faults {
	for i := range faults {
		faults[i].Pointer = pointer + faults[i].Pointer
	}
	return faults
}

// AmountOrDice checks that a blow is given in exactly one way.
func AmountOrDice(amount *int, dice int) rules.Faults {
	switch {
	case amount == nil && dice == 0:
		return Faultf("/amount", "give either `amount` or `dice`")
	case amount != nil && dice != 0:
		return Faultf("/dice", "give either `amount` or `dice`, not both")
	}
	return nil
}

// faultsOf returns the faults in err. A refusal has none.
func faultsOf(err error) rules.Faults {
	faults, _ := errors.AsType[rules.Faults](err)
	return faults
}

// member returns the pointer to a member of an object.
func member(object, name string) string {
	return object + "/" + strings.NewReplacer("~", "~0", "/", "~1").Replace(name)
}

// orNil keeps an empty list of faults from becoming an error that is not nil.
func orNil(faults rules.Faults) error {
	if len(faults) == 0 {
		return nil
	}
	return faults
}

// quoteSome lists names in a message, or the first of very many.
func quoteSome(known []string) string {
	const most = 20
	list := "`" + strings.Join(known[:min(len(known), most)], "`, `") + "`"
	if len(known) > most {
		list += fmt.Sprintf(" and %d more", len(known)-most)
	}
	return list
}

// Among ends a message about an unknown name with those that are known.
func Among(known []string) string {
	if len(known) == 0 {
		return ", of which the sheet has none"
	}
	return ", which are " + quoteSome(known)
}
