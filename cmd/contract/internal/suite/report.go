package suite

import "slices"

// Check names one promise of the contract.
type Check string

// The checks, each under what must hold.
const (
	// There is a whole answer, and no 5xx but a documented 503.
	NoServerError Check = "no-server-error"
	// A 429 or a 503 ends within --patience.
	Available Check = "available"
	// The status, required headers, content type and body are as the contract says, and Accept is honoured.
	DocumentedStatus  Check = "documented-status"
	DocumentedHeaders Check = "documented-headers"
	DocumentedType    Check = "documented-type"
	DocumentedBody    Check = "documented-body"
	// An error's code is one that the contract lists for its status.
	DocumentedCode Check = "documented-code"
	// Each example gets a 200.
	ExampleAccepted Check = "example-accepted"
	// A body that fits the schema gets a 200, a 409, or a 422 other than invalid_request.
	ValidAccepted Check = "valid-accepted"
	// At least a tenth of an operation's valid requests get a 200. It is judged on 50 or more.
	EnoughAccepted Check = "enough-accepted"
	// A sheet or an encounter that is sent back as it came is not faulted, nor is an imported sheet.
	ReturnedAccepted Check = "returned-accepted"
	// A body with one breach of the schema, or a table with a word for a number, gets invalid_request.
	InvalidRefused Check = "invalid-refused"
	// Its pointer is to the breach or, with `as`, to the GM's part that holds it.
	FaultLocated Check = "fault-located"
	// Broken JSON gets a 400.
	MalformedRefused Check = "malformed-refused"
	// A body one byte over 1 MiB gets a 413.
	OversizeRefused Check = "oversize-refused"
	// Another method gets a 405 whose Allow is right.
	OtherMethodsRefused Check = "other-methods-refused"
	// An unknown route gets a 404.
	UnknownRouteRefused Check = "unknown-route-refused"
	// A document's ETag in If-None-Match gets a 304.
	UnchangedNotResent Check = "unchanged-not-resent"
	// Given --token, a guarded route gets a 401 without it or with another, and an open route needs none.
	TokenNeeded Check = "token-needed"
	// [] is taken for an empty object.
	EmptyEitherWay Check = "empty-either-way"
	// An answer has the members of `include`, and of `audience` or `as`, exactly when they are asked for.
	OnlyWhatIsAsked Check = "only-what-is-asked"
	// Each of `changes` is a difference, and ends at what the returned sheet holds.
	ChangesTrue Check = "changes-true"
	// The public board shows no pools but the audience's own, and nobody else who is unseen.
	PublicHides Check = "public-hides"
	// A decision that `choices` offers gets a 200 with the same seed.
	ChoiceAccepted Check = "choice-accepted"
	// In an encounter, `use` gives the same outcome and sheets as its action spelt out.
	TechniqueSame Check = "technique-same"
	// An option gets a 200 from encounter/act if it is allowed and a 409 if not, and has the odds of encounter/odds.
	OptionTrue Check = "option-true"
	// The actions that encounter/play returns give the same fight as a script.
	ReplaySame Check = "replay-same"
	// While an action is pending, only those who are asked are up, and nobody has won.
	// The action sent again gets a 409, and an answer from the menu a 200.
	QuestionTurn Check = "question-turn"
	// Aborts and decisions that were asked and answered give the same fight as when they are sent beforehand.
	AnsweredSame Check = "answered-same"
	// In the example with `as`, an action for another's sheet gets not_yours.
	OwnSheetsOnly Check = "own-sheets-only"
	// There, naming someone unseen gets the same error as naming nobody.
	UnseenAsNobody Check = "unseen-as-nobody"
	// An option's number as a command gives the same result as its action. In the examples, so does its label.
	CommandSame Check = "command-same"
	// `text` is the answer to Accept: text/plain.
	TextSame Check = "text-same"
	// A partial script keeps the entries before the one that is refused, and its refusal is the 409 that it gets as a whole.
	PartialKept Check = "partial-kept"
	// A balance's best is the point nearest its aim.
	BestNearest Check = "best-nearest"
	// A table gives the same sheets with semicolons, tabs, CRLF, a byte-order mark or a title.
	SpreadsheetSame Check = "table-same"
	// A GM and a guest meet in a new room and hear each other. An early guest, a wrong key
	// and a wrong token are refused, and closing the room tells the guest.
	RoomRelays Check = "room-relays"
)

// Report holds a result for each operation, in the order of their routes.
type Report []Result

// Result is how one operation did.
type Result struct {
	Operation string
	// Requests counts all that were sent. Valid counts the generated ones that
	// fit the schema, and Accepted those of them that got a 200.
	Requests, Valid, Accepted int
	// Failures holds the first failure of each check.
	Failures []Failure
}

// Failure is a request whose answer broke the contract.
type Failure struct {
	Check Check
	Why   string
	// About says what the request was, and Curl sends it again. Both are empty
	// if no one request is to blame.
	About, Curl string
	// Status is 0 if there was no answer.
	Status int
	Answer string
	// More counts the later requests that failed the same check.
	More int
}

// Share returns the part of the valid requests that got a 200.
func (r *Result) Share() float64 { return float64(r.Accepted) / float64(r.Valid) }

func (r *Result) record(failure Failure) {
	if i := slices.IndexFunc(r.Failures, func(f Failure) bool { return f.Check == failure.Check }); i >= 0 {
		r.Failures[i].More++
		return
	}
	r.Failures = append(r.Failures, failure)
}
