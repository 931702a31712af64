package api

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/referee/referee/rules"
)

func answerText(out *bytes.Buffer, answer rules.Answer) { out.WriteString(answer.Account().String()) }

// commandsText writes the help on commands.
func commandsText(out *bytes.Buffer, help *rules.Commands) {
	for _, form := range help.Forms {
		fmt.Fprintf(out, "%-20s %s\n", form.Typed, form.Means)
	}
	for _, gm := range []bool{false, true} {
		out.WriteString(map[bool]string{false: "\nActions, besides a sheet's techniques:\n", true: "\nThe GM's:\n"}[gm])
		for _, action := range help.Actions {
			if action.GM == gm {
				fmt.Fprintf(out, "  %s", action.Name)
				for _, name := range action.Parameters {
					fmt.Fprintf(out, " %s=", name)
				}
				out.WriteByte('\n')
			}
		}
	}
	if len(help.Answers) > 0 {
		out.WriteString("\nAnswers, besides no:\n")
	}
	for _, answer := range help.Answers {
		fmt.Fprintf(out, "  %s: %s\n", answer.Kind, strings.Join(answer.Words, ", "))
	}
}

// optionsText writes a menu as a numbered list, and any advice as a chart.
func optionsText(out *bytes.Buffer, menu *rules.Options) {
	if len(menu.Options) == 0 {
		out.WriteString("There is nothing to choose from.\n")
	}
	var advice []bar
	for i, option := range menu.Options {
		if fmt.Fprintf(out, "%2d. %s%s", i, option.Label, prospectText(&option)); menu.Suggested != nil && *menu.Suggested == i {
			out.WriteString(" <- suggested")
		}
		if out.WriteByte('\n'); option.Win != nil {
			advice = append(advice, bar{label: option.Label, p: *option.Win})
		}
	}
	if advice != nil {
		fmt.Fprintf(out, "\nChance that %s's side wins, in %d runs each, give or take %.1f points\n", menu.Actor, menu.Runs, 100**menu.Margin)
		drawBars(out, likeliestFirst(advice), 1)
		shrewdText(out, menu.Shrewdness, "")
		fmt.Fprintf(out, "\nSeed: %s\n", menu.Seed)
	}
}

func prospectText(option *rules.Option) string {
	switch {
	case option.Refusal != nil:
		return ": not allowed. " + option.Refusal.Detail
	case option.Needs != nil:
		return ": needs " + strings.Join(option.Needs, ", ")
	case option.Odds == nil:
		return ""
	}
	var outcomes []string
	for _, outcome := range ranked(option.Odds.Outcomes) {
		outcomes = append(outcomes, outcome.label+" "+percent(outcome.p))
	}
	parts := []string{strings.Join(outcomes, ", ")}
	for _, victim := range option.Odds.Victims {
		parts = append(parts, victimText(victim))
	}
	return ": " + strings.Join(parts, "; ")
}
