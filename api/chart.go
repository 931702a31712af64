package api

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/referee/referee/rules"
)

const (
	barWidth = 30
	// maxBars is the most rows that a distribution is drawn in.
	maxBars = 12
	// faint is the chance at either end of a distribution that is drawn as part of its last bar.
	faint = 0.001
)

func oddsText(out *bytes.Buffer, odds *rules.Odds) {
	out.WriteString("Outcomes\n")
	drawBars(out, ranked(odds.Outcomes), 1)
	if odds.Damage != nil {
		drawDistribution(out, "Damage", odds.Damage)
		fmt.Fprintf(out, "\nChance to drop the victim: %s\n", percent(odds.Down))
	}
	for _, victim := range odds.Victims {
		fmt.Fprintf(out, "In all, %s\n", victimText(victim))
	}
}

func victimText(victim rules.Victim) string {
	text := fmt.Sprintf("%s takes %.1f on average", victim.ID, victim.DamageMean)
	if victim.Down > 0 {
		text += " and drops " + percent(victim.Down)
	}
	return text
}

func balanceText(out *bytes.Buffer, balance *rules.Balance) {
	margin, bars := 0.0, make([]bar, len(balance.Points))
	for i, point := range balance.Points {
		note := fmt.Sprintf("%.1f rounds, %.1f down", point.Rounds, point.Down)
		if point.Death != nil {
			note += ", a death in " + percent(*point.Death)
		}
		if balance.FewestRuns > 0 {
			note = fmt.Sprintf("give or take %.1f, %s", 100*point.Margin, note)
		}
		margin, bars[i] = max(margin, point.Margin), bar{point.Value.String(), point.Win, " (" + note + ")"}
	}
	if fmt.Fprintf(out, "Wins for %s by %s, in ", balance.Side, balance.Varied); balance.FewestRuns > 0 {
		fmt.Fprintf(out, "%d to %d runs each\n", balance.FewestRuns, balance.Runs)
	} else {
		fmt.Fprintf(out, "%d runs each, give or take %.1f points\n", balance.Runs, 100*margin)
	}
	drawBars(out, bars, 1)
	fmt.Fprintf(out, "\nNearest to %s: %s\n", percent(balance.Aim), balance.Best)
	if shrewdText(out, balance.Shrewdness, " at "+balance.Best.String()); warningsText(out, balance.Warnings) || balance.Plans != nil {
		out.WriteByte('\n')
	}
	fmt.Fprintf(out, "Seed: %s\n", balance.Seed)
}

// shrewdText writes what a search has found, if there was one.
func shrewdText(out *bytes.Buffer, found rules.Shrewdness, where string) {
	if found.Plans == nil {
		return
	}
	fmt.Fprintf(out, "\nPlayed shrewdly%s, after trying orders in %d other runs\n", where, found.SearchRuns)
	for _, id := range slices.Sorted(maps.Keys(found.PlanWords)) {
		fmt.Fprintf(out, "  %s\n", found.PlanWords[id])
	}
	if len(found.PlanWords) == 0 {
		out.WriteString("  No orders did better than those that they have.\n")
	}
}

// warningsText writes any warnings, and reports whether there were any.
func warningsText(out *bytes.Buffer, warnings []rules.Warning) bool {
	if len(warnings) > 0 {
		out.WriteString("\nWarnings\n")
	}
	for _, warning := range warnings {
		fmt.Fprintf(out, "  %s\n", warning.Text)
	}
	return len(warnings) > 0
}

func simulationText(out *bytes.Buffer, simulation *rules.Simulation) {
	fmt.Fprintf(out, "Wins in %d runs, give or take %.1f points\n", simulation.Runs, 100*simulation.Margin)
	drawBars(out, append(ranked(simulation.Wins), bar{"(draw)", simulation.Draws, ""}), 1)
	drawDistribution(out, "Rounds", &simulation.Rounds)

	out.WriteString("\nDown at the end\n")
	fates := make([]bar, len(simulation.Combatants))
	for i, fate := range simulation.Combatants {
		fates[i] = bar{label: fate.ID, p: fate.Down}
		if fate.Dead > 0 {
			fates[i].note = " (dead " + percent(fate.Dead) + ")"
		}
	}
	drawBars(out, fates, 1)

	if simulation.Deaths != nil {
		out.WriteString("\nAnyone of the side dies\n")
		drawBars(out, ranked(simulation.Deaths), 1)
	}

	out.WriteString("\nFought with\n")
	for i, tactic := range simulation.Tactics {
		if tactic != "" {
			fmt.Fprintf(out, "  %s: %s\n", simulation.Combatants[i].ID, tactic)
		}
	}
	for _, fate := range simulation.Combatants {
		if fate.Refused > 0 {
			fmt.Fprintf(out, "\nThe rules refused %s's tactic in %s of their actions.\n", fate.ID, percent(fate.Refused))
		}
	}
	shrewdText(out, simulation.Shrewdness, "")
	warningsText(out, simulation.Warnings)
	fmt.Fprintf(out, "\nSeed: %s\n", simulation.Seed)
}

type bar struct {
	label string
	p     float64
	note  string
}

// ranked returns bars from the likeliest down.
func ranked[K ~string](chances map[K]float64) []bar {
	var bars []bar
	for _, key := range slices.Sorted(maps.Keys(chances)) {
		bars = append(bars, bar{label: string(key), p: chances[key]})
	}
	return likeliestFirst(bars)
}

func likeliestFirst(bars []bar) []bar {
	slices.SortStableFunc(bars, func(a, b bar) int { return cmp.Compare(b.p, a.p) })
	return bars
}

// drawBars draws a row for each bar. A chance of full fills the width.
func drawBars(out *bytes.Buffer, bars []bar, full float64) {
	widest := 0
	for _, b := range bars {
		widest = max(widest, columns(b.label))
	}
	for _, b := range bars {
		label := b.label + strings.Repeat(" ", widest-columns(b.label))
		row := fmt.Sprintf("  %s %6s %s%s", label, percent(b.p), strings.Repeat("█", int(math.Round(barWidth*b.p/full))), b.note)
		out.WriteString(strings.TrimRight(row, " ") + "\n")
	}
}

// columns returns the width of text in a terminal, where an East Asian character takes two.
func columns(text string) int {
	n := 0
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n++
		}
		n++
	}
	return n
}

func drawDistribution(out *bytes.Buffer, title string, d *rules.Distribution) {
	fmt.Fprintf(out, "\n%s: %.1f on average, from %d to %d\n", title, d.Mean, d.Min, d.Max)
	var bars []bar
	chances, least := d.Chances, d.Min
	if len(chances) > 1 && chances[0].Value == 0 { // misses would swamp whatever shared their bar
		bars, chances, least = []bar{{label: "0", p: chances[0].P}}, chances[1:], 1
	}
	bars = append(bars, group(chances, least, d.Max)...)
	drawBars(out, bars, slices.MaxFunc(bars, func(a, b bar) int { return cmp.Compare(a.p, b.p) }).p)
}

// group gathers chances into bars of equal width. The outer bars stretch to
// least and most, to take in the faint ends.
func group(chances []rules.Chance, least, most int) []bar {
	from, to := 0, len(chances)-1
	for sum := chances[from].P; from < to && sum < faint; sum += chances[from].P {
		from++
	}
	for sum := chances[to].P; to > from && sum < faint; sum += chances[to].P {
		to--
	}
	first, span := chances[from].Value, chances[to].Value-chances[from].Value+1
	step := (span + maxBars - 1) / maxBars
	bars := make([]bar, (span+step-1)/step)
	for _, chance := range chances {
		bars[min(max(chance.Value-first, 0)/step, len(bars)-1)].p += chance.P
	}
	for i := range bars {
		low, high := first+i*step, first+(i+1)*step-1
		if i == 0 {
			low = least
		}
		if i == len(bars)-1 {
			high = most
		}
		if bars[i].label = strconv.Itoa(low); high > low {
			bars[i].label += "-" + strconv.Itoa(high)
		}
	}
	return bars
}

// percent never rounds a chance to nothing or to certainty.
func percent(p float64) string {
	switch {
	case p > 0 && p < 0.0005:
		return "<0.1%"
	case p < 1 && p >= 0.9995:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*p)
}
