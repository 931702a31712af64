// Package fair turns random bytes into unbiased dice.
package fair

import "math/rand/v2"

// Die reads faces from bytes.
type Die struct {
	sides uint32
	limit uint32 // bytes from here up would favour the low faces
}

// NewDie returns a die of 1 to 256 sides.
func NewDie(sides int) Die {
	n := uint32(sides) //nolint:gosec // at most 256
	return Die{sides: n, limit: 256 - 256%n}
}

// Read returns the face that b shows, or false if b must be skipped.
func (d Die) Read(b byte) (face int, ok bool) {
	return int(uint32(b)%d.sides) + 1, uint32(b) < d.limit
}

// Stream is a quick seeded source of dice, for simulation. Unlike the
// published scheme it ignores roll names and keeps no faces.
type Stream struct {
	source rand.ChaCha8
	bytes  uint64
	left   int
	words  int // taken from source
}

// Seed restarts the stream from key.
func (s *Stream) Seed(key [32]byte) {
	s.source.Seed(key)
	s.left, s.words = 0, 0
}

// Drawn returns how many bytes have been used since the stream was seeded.
func (s *Stream) Drawn() int { return 8*s.words - s.left }

// faces holds what each byte shows on a die of each size, or 0 if it must be
// skipped. Dividing afresh would be most of the work of a simulation's dice.
var faces = func() (faces [256][256]uint16) {
	for sides := range faces {
		for b := range faces[sides] {
			if face, ok := NewDie(sides + 1).Read(byte(b)); ok {
				faces[sides][b] = uint16(face)
			}
		}
	}
	return faces
}()

// Sum rolls count dice and adds them up.
func (s *Stream) Sum(count, sides int) int {
	die, bytes, left, sum := &faces[sides-1], s.bytes, s.left, 0
	for count > 0 {
		if left == 0 {
			bytes, left, s.words = s.source.Uint64(), 8, s.words+1
		}
		face := int(die[bytes&0xff])
		sum, count = sum+face, count-min(face, 1)
		bytes, left = bytes>>8, left-1
	}
	s.bytes, s.left = bytes, left
	return sum
}
