package rules

import (
	"fmt"
	"strings"

	"github.com/referee/referee/internal/plain"
)

// String returns the account as readable lines or, if it has an audience, only what they may be told.
func (a Account) String() string {
	var out strings.Builder
	if a.Public == nil {
		wholeText(&out, &a)
	} else {
		publicText(&out, a.Public)
	}
	return plain.Text(out.String())
}

func wholeText(out *strings.Builder, account *Account) {
	if account.Stopped == "" {
		actionText(out, account)
	}
	for i := range account.Actions {
		actionText(out, &account.Actions[i])
		if footnotes(out, &account.Actions[i]) {
			out.WriteByte('\n')
		}
	}
	for _, sheet := range account.Sheets {
		fmt.Fprintln(out, sheet)
	}
	if account.Turn != nil {
		turnText(out, account.Turn)
	}
	for _, warning := range account.Warnings {
		fmt.Fprintf(out, "Warning: %s\n", warning.Text)
	}
	if account.Stopped != "" {
		fmt.Fprintf(out, "Stopped: %s\n", account.Stopped)
	}
	if refusal := account.Refusal; refusal != nil {
		fmt.Fprintf(out, "Refused: entry %d, counting from 0. %s\n", *refusal.Index, refusal.Detail)
	}
	footnotes(out, account)
	fmt.Fprintf(out, "Seed: %s\n", account.Seed)
}

func actionText(out *strings.Builder, account *Account) {
	fmt.Fprintf(out, "%s\n\n", account.Summary)
	for i, step := range account.Steps {
		fmt.Fprintf(out, "%2d. %s [%s]\n", i+1, step.Text, step.Rule)
	}
	if len(account.Steps) > 0 {
		out.WriteByte('\n')
	}
}

// footnotes writes what else there is to say of one action, and reports whether there was anything.
func footnotes(out *strings.Builder, account *Account) bool {
	before := out.Len()
	for _, choice := range account.Choices {
		var open []string
		for _, option := range choice.Options {
			open = append(open, option.Value)
		}
		if choice.Max != nil {
			open = append(open, fmt.Sprintf("%d to %d", *choice.Min, *choice.Max))
		}
		fmt.Fprintf(out, "%s: %s (`%s` may be %s)\n", choice.Label, choice.Chosen, choice.Field, strings.Join(open, ", "))
	}
	if len(account.UnusedRolls) > 0 {
		fmt.Fprintf(out, "Unused rolls: %s\n", strings.Join(account.UnusedRolls, ", "))
	}
	if account.Rulings != "" {
		fmt.Fprintf(out, "Rulings: %s\n", account.Rulings)
	}
	return out.Len() > before
}

func turnText(out *strings.Builder, turn *Turn) {
	fmt.Fprintf(out, "\nRound %d", turn.Round)
	if turn.Phase > 0 {
		fmt.Fprintf(out, ", Phase %d", turn.Phase)
	}
	out.WriteByte('\n')
	for _, actor := range turn.Actors {
		if actor.Question != nil {
			fmt.Fprintf(out, "Asked: %s. %s\n", actor.ID, actor.Question.Label)
			continue
		}
		if fmt.Fprintf(out, "Up: %s", actor.ID); actor.Legal != nil {
			fmt.Fprintf(out, " (actions left: %d). Legal: %s", actor.ActionsLeft, strings.Join(actor.Legal, ", "))
		}
		out.WriteByte('\n')
	}
	for _, held := range turn.Prepared {
		fmt.Fprintf(out, "Prepared: %s's %s, number %d, for: %s\n", held.Actor, held.Type, held.Index, held.Trigger)
	}
	if turn.Winner != "" {
		fmt.Fprintf(out, "Winner: %s\n", turn.Winner)
	}
}

func publicText(out *strings.Builder, public *Public) {
	var told strings.Builder
	if actionText(&told, &Account{Summary: public.Summary, Steps: public.Steps}); public.Turn == nil {
		out.WriteString(strings.TrimSuffix(told.String(), "\n")) // nothing follows the empty line
		return
	}
	out.WriteString(told.String())
	for _, line := range public.Lines() {
		fmt.Fprintln(out, line)
	}
	turn := Turn{Round: public.Turn.Round, Phase: public.Turn.Phase, Prepared: public.Turn.Prepared, Winner: public.Turn.Winner}
	for _, actor := range public.Turn.Actors {
		turn.Actors = append(turn.Actors, Actor(actor))
	}
	turnText(out, &turn)
}
