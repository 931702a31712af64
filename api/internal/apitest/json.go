package apitest

import "github.com/referee/referee/service/servicetest"

type (
	// T is a test, or a property test.
	T = servicetest.T
	// Object is a JSON object.
	Object = servicetest.Object
)

// The JSON helpers of [servicetest], so that a test needs one import.
var (
	Encode, Decode = servicetest.Encode, servicetest.Decode
	At, Int, Float = servicetest.At, servicetest.Int, servicetest.Float
	List, Objects  = servicetest.List, servicetest.Objects
	ByID, Column   = servicetest.ByID, servicetest.Column
	Mismatches     = servicetest.Mismatches
)
