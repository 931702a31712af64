package engine

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/referee/referee/rules"
	"github.com/referee/referee/rules/dice"
	"github.com/referee/referee/rules/internal/row"
)

// Sized returns the pool with the given number of dice.
func Sized(pool dice.Pool, count int) dice.Pool {
	pool.Count = count
	return pool
}

// Numbered returns the pool with the varying end of its name replaced by n.
func Numbered(pool dice.Pool, n int) dice.Pool {
	pool.Name = pool.Name[:strings.LastIndexByte(pool.Name, '<')] + strconv.Itoa(n)
	return pool
}

// BlowPools returns the pools of a blow of count dice, or of a fixed amount if count is 0.
func BlowPools(pool dice.Pool, count int) []dice.Pool {
	if count == 0 {
		return nil
	}
	return []dice.Pool{Sized(pool, count)}
}

// handful is the dice that one request may call for.
type handful struct {
	entry *Entry
	sized []dice.Pool // pools whose size this request settles
	ids   interface{ has(id string) bool }
}

func (st *Stage[S, R, D, C]) handfulOf(entry *Entry) handful {
	return handful{entry: entry, ids: st}
}

func (c *Call[S, R, D, C]) handful() handful { return c.handfulOf(&c.Entry) }

// sizedHandful also knows the size of each pool, for a call whose cast is in place.
func (c *Call[S, R, D, C]) sizedHandful() handful {
	h := c.handful()
	h.sized = c.Move.pools(&c.Play)
	return h
}

func (st *Stage[S, R, D, C]) has(id string) bool { return st.Find(id) != nil }

// pool returns the pool of the given name.
func (h handful) pool(name string) (dice.Pool, bool) {
	for _, pool := range h.sized {
		if pool.Name == name {
			return pool, true
		}
	}
	for _, pool := range h.entry.Rolls {
		if h.matches(pool.Name, name) {
			return pool, true
		}
	}
	return dice.Pool{}, false
}

func (h handful) matches(pattern, name string) bool {
	prefix, varying, found := strings.Cut(pattern, "<")
	if !found {
		return pattern == name
	}
	number, ok := strings.CutPrefix(name, prefix)
	if ok && strings.HasPrefix(varying, "id>_") {
		last := strings.LastIndexByte(number, '_')
		ok, number = last > 0 && h.ids.has(number[:last]), number[last+1:]
	}
	n, err := strconv.Atoi(number)
	return ok && err == nil && n >= 1 && strconv.Itoa(n) == number
}

// reachable lists the pools whose name and size are known, in the table's order.
func (h handful) reachable() []dice.Pool {
	pools := []dice.Pool{}
	for _, listed := range h.entry.Rolls {
		before := len(pools)
		for _, pool := range h.sized {
			if h.matches(listed.Name, pool.Name) {
				pools = append(pools, pool)
			}
		}
		if len(pools) == before && listed.Count != row.Varies && !strings.Contains(listed.Name, "<") {
			pools = append(pools, listed)
		}
	}
	return pools
}

// modifierFaults checks that each modifier names a roll of the action.
func (h handful) modifierFaults(modifiers []rules.Modifier) rules.Faults {
	var faults rules.Faults
	for i, modifier := range modifiers {
		if _, ok := h.pool(modifier.Roll); !ok && !slices.Contains(h.entry.Fixed, modifier.Roll) {
			faults = append(faults, h.unknown(fmt.Sprintf("/modifiers/%d/roll", i), modifier.Roll))
		}
	}
	return faults
}

// diceFaults checks every thrown roll before any die falls, so that a mistake
// is found whether or not the action reaches it.
func (h handful) diceFaults(rolls map[string]dice.Thrown) rules.Faults {
	var faults rules.Faults
	for _, pool := range h.sized {
		if pool.Count < 0 || pool.Count > dice.MaxCount {
			faults = append(faults, Faultf("", "the `%s` roll would take %d dice; the limit is 0 to %d",
				pool.Name, pool.Count, dice.MaxCount)...)
		}
	}
	if len(rolls) == 0 {
		return faults
	}
	for _, name := range slices.Sorted(maps.Keys(rolls)) {
		thrown := rolls[name]
		pool, ok := h.pool(name)
		if !ok {
			faults = append(faults, h.unknown(member("/rolls", name), name))
			continue
		}
		if pool.Count == row.Varies { // out of reach, so any number of dice will do
			if thrown.Faces == nil {
				continue
			}
			pool.Count = len(thrown.Faces)
		}
		if err := thrown.Fits(pool); err != nil {
			faults = append(faults, Faultf(member("/rolls", name), "%v", err)...)
		}
	}
	return faults
}

func (h handful) unknown(pointer, name string) rules.Fault {
	known := h.entry.Describe().Rolls
	if len(known) == 0 {
		return rules.Fault{Pointer: pointer, Detail: fmt.Sprintf("`%s` rolls no dice", h.entry.Name)}
	}
	detail := fmt.Sprintf("is not a roll of `%s`, whose rolls are `%s`", h.entry.Name, strings.Join(known, "`, `"))
	if strings.Contains(detail, "<") {
		return rules.Fault{Pointer: pointer, Detail: detail + ", with numbers counted from 1"}
	}
	return rules.Fault{Pointer: pointer, Detail: detail, Given: name, Known: known}
}
