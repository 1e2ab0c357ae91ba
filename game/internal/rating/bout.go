package rating

import (
	"cmp"
	"slices"
	"strings"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
)

// bout is how one fight went.
type bout struct {
	over                    frame.Outcome // empty if it was stopped
	ticks, hitsTaken, score int
	work                    int
	hits                    map[arena.Cell]int
	damage                  map[string]float64 // by cause

	// A shooter or a zone may be gone by the time that its harm lands.
	kinds map[frame.ID]string
	zones map[int]string
}

func play(setup fight.Setup, model string, yield func() error) (*bout, error) {
	b := &bout{hits: map[arena.Cell]int{}, damage: map[string]float64{}, kinds: map[frame.ID]string{}, zones: map[int]string{}}
	last, err := bots.Match{Setup: setup, Model: model, Yield: yield, Watch: b.watch}.Play()
	if err != nil {
		return nil, err
	}
	b.over, b.ticks = last.Over, last.Tick
	for _, p := range last.Players {
		b.hitsTaken += p.HitsTaken
		b.score += p.Score
	}
	return b, nil
}

func (b *bout) crowded() bool { return b.over == "" && b.work >= fightWork }

func (b *bout) watch(seen *frame.Frame, bodies []frame.ID) bool {
	for i := range seen.Zones {
		b.zones[seen.Zones[i].ID] = seen.Zones[i].Kind
	}
	for i := range seen.Events {
		switch e := &seen.Events[i]; {
		case e.Type == frame.Attack:
			if by := seen.Fighter(e.By); by != nil {
				b.kinds[e.By] = by.Kind
			}
		case e.Type == frame.Hit && slices.Contains(bodies, e.On):
			b.damage[b.cause(e)] += e.Damage
			if e.Detail != "status" { // which burns on wherever they run
				b.hits[arena.CellAt(e.At)]++
			}
		}
	}
	b.work += tickWork + len(seen.Fighters) + len(seen.Props) + len(seen.Zones)
	return b.work < fightWork
}

// cause names what dealt a hit, as the designer knows it.
func (b *bout) cause(e *frame.Event) string {
	if e.Move == "" {
		return cmp.Or(b.zones[e.Zone], e.Effect, e.Detail)
	}
	if kind := b.kinds[e.By]; kind != "" && !strings.HasPrefix(e.Move, kind+".") {
		return kind + "'s " + e.Move
	}
	return e.Move
}
