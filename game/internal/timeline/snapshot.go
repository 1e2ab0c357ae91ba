package timeline

import (
	"slices"

	"outnumbered/game/fight"
)

// With these a seek in a five-minute fight runs at most 480 ticks.
const (
	maxSnapshots = 64
	firstStride  = 60
)

// snapshots holds a fight as it was at every stride of ticks from 0. Those kept
// are never stepped, so forks can share them.
type snapshots struct {
	stride int
	kept   []*fight.Fight
}

func newSnapshots(start *fight.Fight) snapshots {
	return snapshots{stride: firstStride, kept: []*fight.Fight{start.Clone()}}
}

// offer keeps a copy of the fight if one is due. When there is no more room it
// lets every other one go.
func (s *snapshots) offer(f *fight.Fight) {
	if f.Tick() != len(s.kept)*s.stride {
		return
	}
	s.kept = append(s.kept, f.Clone())
	if len(s.kept) > maxSnapshots {
		s.stride *= 2
		s.kept = slices.DeleteFunc(s.kept, func(f *fight.Fight) bool { return f.Tick()%s.stride != 0 })
	}
}

// before returns the latest snapshot that is not after the tick.
func (s *snapshots) before(tick int) *fight.Fight { return s.kept[min(tick/s.stride, len(s.kept)-1)] }

func (s *snapshots) dropAfter(tick int) {
	s.kept = slices.DeleteFunc(s.kept, func(f *fight.Fight) bool { return f.Tick() > tick })
}
