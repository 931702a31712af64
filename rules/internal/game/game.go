// Package game is the contract between a game and the engine: what a game
// declares, and what its rules are handed. It is also where a game's own types
// end. [Compile] turns each hook into one that the engine can call without them.
//
// Where they are spelt out, S is the game's sheet, R its rulings, D the details of
// its results and C the clock of its encounters. P is a pointer to its [Stage].
package game

import (
	"cmp"
	"slices"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/internal/action"
	"github.com/referee/referee/rules/internal/engine"
	"github.com/referee/referee/rules/internal/invention"
	"github.com/referee/referee/rules/internal/roster"
	"github.com/referee/referee/rules/internal/valid"
)

// Sheet is what a game's sheet must have, as methods of its value.
type Sheet interface {
	// String is one call of [Sheets.Line].
	rules.Sheet
	// Identity returns the id, or its default, and the name. They tell namesakes apart in a text answer.
	Identity() (id, name string)
}

// Definition is a game. Rulebook, Actions, Sheets and Time are required.
type Definition[S Sheet, R, D, C any] struct {
	// Rulebook needs an ID and a Name. Its actions, and the rules that are Referee's own, are added.
	Rulebook rules.Rulebook
	// Actions lists the game's own, each from [Declare]. The GM's join, leave, wait and edit are added.
	Actions []*Action
	Sheets  *Sheets[S]
	// Time is the game's rules of time. Package initiative has a stock set.
	Time    Time[*Stage[S, R, D, C], S, C]
	Tactics Tactics[*Stage[S, R, D, C], S]
	Orders  Orders[*Stage[S, R, D, C], S]

	// Use, from [Techniques], is the use of one. A game whose Tag has Techniques gets a stock one by default.
	Use *Code
	// Restore, from [NewCode], is the GM refilling a sheet's pools. A game whose Tag has
	// Effects gets a stock one by default, and a stock "damage" unless that is among its Actions.
	Restore *Code
	// Effects, from [Effects], is for a game that exports the parameters of those actions.
	Effects *EffectActions
	// Questions, from [Asks], lists every topic that its rules offer. Its sheet's Tag must then have PlayedBy and NeverAsk.
	Questions *Questions
	// DamageRule is cited when an audience is told how hurt someone looks; by default, the plain attack's rule.
	DamageRule string
	// Ranges returns the ranges.json that `make spec` writes. Without it a Go caller's numbers are not checked.
	Ranges func() []byte
}

// Compiled is a game that the engine can run, and the way between the engine's types and its own.
type Compiled[S Sheet, R, D, C any] struct {
	*engine.Game
	*Sheets[S]

	time *Time[*Stage[S, R, D, C], S, C]
}

// Compile fills in a definition's defaults. Its error names everything that is missing.
func Compile[S Sheet, R, D, C any](d Definition[S, R, D, C]) (*Compiled[S, R, D, C], error) {
	if err := missing(d.Rulebook.ID, d.required()); err != nil {
		return nil, err
	}
	sheets := d.Sheets.withDefaults()
	g := &engine.Game{Rulebook: d.Rulebook, Time: compileTime(&d.Time), Ranges: valid.NewRanges(d.Ranges), Numbers: sheets.Numbers, NewInventions: invention.New}
	d.addActions(g, sheets)
	g.Rulebook.Rules = withOwnRules(g, sheets.Grapples != nil, sheets.Tag(new(S)).Cues != nil)
	if d.Questions != nil {
		g.Topics, g.Actions = d.Questions.topics, append(g.Actions, d.Questions.action(g))
	}
	if sheets.Grapples != nil {
		g.PartnerPointer = sheets.Grapples.Pointer
	}
	g.Tactics, g.Orders = compileTactics(&d.Tactics, g), compileOrders(&d.Orders, sheets.Orders != nil)
	g.NewBackstage = func(f *engine.Fight, combatants int) engine.Backstage {
		return newBackstage(f, combatants, sheets, &d.Time)
	}
	if err := missing(g.Rulebook.ID, slices.Concat(sheets.needs(d.Use != nil, d.Questions != nil), needs(g, sheets.Grapples != nil))); err != nil {
		return nil, err
	}
	g.DamageRule = cmp.Or(d.DamageRule, g.Tactics.Attack.Rule)
	return &Compiled[S, R, D, C]{g, sheets, &d.Time}, nil
}

// addActions gives a game its own actions, and those of the engine's that its sheet has the fields for.
func (d *Definition[S, R, D, C]) addActions(g *engine.Game, sheets *Sheets[S]) {
	tag := sheets.Tag(new(S))
	if g.Actions = slices.Clone(d.Actions); tag.Effects != nil {
		if g.Action(engine.DamageAction) == nil {
			g.Actions = append(g.Actions, stockDamageAction(g))
		}
		g.Actions = append(g.Actions, cmp.Or(d.Effects, Effects[adding, ending]()).actions(g)...)
	}
	g.Actions = append(g.Actions, roster.Actions(g.Rulebook.ID, sheets.Wrap)...)
	if d.Use != nil || tag.Techniques != nil {
		use := useAction(g, *cmp.Or(d.Use, stockTechniques[S, R, D, C]()), sheets.hasTechniques)
		use.Route, g.Actions = d.Use != nil, append(g.Actions, use)
	}
	if d.Restore != nil || tag.Effects != nil {
		restore := restoreAction(g, *cmp.Or(d.Restore, stockRestoring[S, R, D, C]()))
		restore.Route, g.Actions = d.Restore != nil, append(g.Actions, restore)
	}
}

// StageOf returns the stage of one of the game's fights.
func (*Compiled[S, R, D, C]) StageOf(f *engine.Fight) *Stage[S, R, D, C] {
	return stageOf[*Stage[S, R, D, C]](f)
}

func restoreAction(g *engine.Game, code Code) *Action {
	return &Action{Code: code, Info: action.Info{
		Name: engine.RestoreAction, Title: "Restore", Rule: g.Rule(engine.GMRule), Roles: action.Target, Traits: action.Follows, Timing: rules.AnyTime,
	}}
}

// GMRule follows a game's id, in that of the rule on what the GM may do at any time.
const GMRule = engine.GMRule

// withOwnRules returns a rulebook's rules with Referee's own.
func withOwnRules(g *engine.Game, grapples, cues bool) []rules.Rule {
	book, techniques, restore := g.Rulebook, g.Action(engine.UseAction) != nil, g.Action(engine.RestoreAction) != nil
	all := slices.Clone(book.Rules)
	add := func(suffix, title, text string) {
		if id := book.ID + suffix; !hasRule(all, id) {
			all = append(all, rules.Rule{ID: id, Title: title, Text: "This is a rule of Referee's, not of the game: " + text})
		}
	}
	add(engine.TimeRule, "Turns and rounds", "in each round everyone takes a turn, in the order that the clock holds.")
	if techniques {
		add(engine.TechniqueRule, "Techniques", "a technique is a name for one of the game's actions, with its "+
			"parameters. Using it is that action in every way. One that names an item needs it in the inventory, and one that has uses "+
			"spends one whether or not it succeeds. Its follow-ups come after its success, once for each target.")
	}
	may, follows := "edit a sheet", "The state follows from the pools"
	if restore {
		may = "restore a combatant or " + may
	}
	if grapples {
		follows += ", and a change to one half of a grapple carries to the other"
	}
	add(engine.GMRule, "The GM's hand", "the GM may "+may+" at any time, at no cost. "+follows+".")
	add(engine.LimitsRule, "Limits", "whatever it returns must be accepted back. "+
		"An action is refused if it would take a sheet or an encounter past one of the limits in openapi.yaml.")
	add(engine.PlayersRule, "Players", "a sheet that is played by someone is theirs to decide for. An action that gives them a choice "+
		"waits for their answer, and lapses if it can then no longer be taken. A player may take only what is on the menus of their own sheets.")
	if g.Action(engine.AddEffectAction) != nil {
		add(engine.EffectRule, "Effects", "an effect adds to its bearer's numbers, within the range that a sheet allows, and may take their "+
			"turns away. It loses a round as each of their turns ends, but for one that it began in, and then does what it does each round.")
	}
	if cues || techniques {
		add(engine.CueRule, "Cues and follow-ups", "a cue fires once, after the action or the turn that makes it true. One who is down has no cue but for "+
			"their fall. A follow-up is an action of the GM's that a cue or a technique holds. If it cannot be taken it is passed over.")
	}
	return all
}

func hasRule(all []rules.Rule, id string) bool {
	return slices.ContainsFunc(all, func(rule rules.Rule) bool { return rule.ID == id })
}
