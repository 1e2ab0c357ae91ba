//go:build e2e

package e2e

import (
	"encoding/json"
	"image"
	"slices"
	"testing"
	"time"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// gentle makes a brawl that a slow machine can win, and lose, in a few seconds.
var gentle = []string{
	"defence.parry_window=2", "enemy.thug.tempo=0.6", "enemy.thug.health=1", "enemy.hero.health=36",
}

const hero frame.ID = 1

// tick is a line of play --events.
type tick struct {
	Seed   uint64
	Tick   int
	Events []frame.Event
	Edits  data.Values

	Place, Page, Lesson   string // on a line that tells of a new screen
	Room, Hash            string
	Players, Player, Away int
	Outcome               frame.Outcome
	Lost                  bool

	// On lines from the pad's host.
	Rumble  float64
	Stepped bool
}

// hands work one device.
type hands struct {
	attack, parry, evadeLeft, retry func()
}

// player follows a game's events.
type player struct {
	*testing.T
	lines <-chan string

	seen    []frame.Event // in this fight
	screen  tick          // the last line that told of one
	rumbled bool
}

// until reads ticks until one passes the test. If there is something to do
// meanwhile, it does that a few times a second.
func (p *player) until(what string, meanwhile func(), passes func(tick) bool) tick {
	p.Helper()
	beat, timeout := time.NewTicker(400*time.Millisecond), time.After(patience/2)
	defer beat.Stop()
	for {
		select {
		case line, running := <-p.lines:
			if !running {
				p.Fatalf("the game stopped before %s", what)
			}
			if got, ok := p.read(line); ok && passes(got) {
				return got
			}
		case <-beat.C:
			if meanwhile != nil {
				meanwhile()
			}
		case <-timeout:
			p.Fatalf("gave up waiting for %s", what)
		}
	}
}

// unhurried is a gap between presses that no card takes for mashing.
const unhurried = time.Second

// slowly thins out the presses that [player.until] makes: the more so, the longer
// a busy machine needs to notice the gaps.
func slowly(press func()) func() {
	last, gap := time.Time{}, unhurried
	return func() {
		if time.Since(last) > gap {
			press()
			last, gap = time.Now(), gap+unhurried/4
		}
	}
}

func (p *player) read(line string) (got tick, ok bool) {
	if err := json.Unmarshal([]byte(line), &got); err != nil {
		p.Fatalf("the game printed %q", line)
	}
	if got.Rumble > 0 {
		p.rumbled = true
		return got, false
	}
	if got.Place != "" {
		p.screen = got
	}
	if begins(got) {
		p.seen = nil
	}
	p.seen = append(p.seen, got.Events...)
	return got, true
}

func begins(t tick) bool { return t.Tick == 0 && t.Place == "" && !t.Stepped }

func has(kind frame.EventType) func(tick) bool {
	return func(t tick) bool {
		return slices.ContainsFunc(t.Events, func(e frame.Event) bool { return e.Type == kind })
	}
}

// heroDid reports whether the hero has done something in this fight.
func (p *player) heroDid(kind frame.EventType, passes func(frame.Event) bool) bool {
	return slices.ContainsFunc(p.seen, func(e frame.Event) bool { return e.Type == kind && e.By == hero && passes(e) })
}

func (p *player) ended(o frame.Outcome) bool {
	return p.heroDid(frame.Finish, func(e frame.Event) bool { return e.Detail == string(o) })
}

// achieve presses until the hero does something, starting again after a fight's end.
func (p *player) achieve(h hands, what string, press func(), kind frame.EventType, passes func(frame.Event) bool) {
	p.Helper()
	for {
		p.until(what, press, func(t tick) bool { return p.heroDid(kind, passes) || has(frame.Finish)(t) })
		if p.heroDid(kind, passes) {
			return
		}
		p.until("a retry", slowly(h.retry), begins)
	}
}

// playThrough shows that the presses decide the fight: the same seed is won by
// parrying, and after a retry lost by standing still.
func (p *player) playThrough(h hands) {
	p.Helper()
	first := p.until("the start", nil, begins)
	p.winByParrying(h)
	if again := p.until("a retry after a win", slowly(h.retry), begins); again.Seed != first.Seed {
		p.Errorf("the seed went from %d to %d", first.Seed, again.Seed)
	}
	p.until("a loss", nil, has(frame.Finish))
	if !p.ended(frame.Loss) || p.heroDid(frame.Parry, anyhow) {
		p.Fatal("a hero who was left alone parried, or won")
	}
	p.until("a retry after a loss", slowly(h.retry), begins)
	p.achieve(h, "an evade to the left", h.evadeLeft, frame.Evade, func(e frame.Event) bool { return e.Dir.X < -0.99 })
	p.achieve(h, "an attack", h.attack, frame.Attack, func(e frame.Event) bool { return e.Move == "swords.light1" })
}

func anyhow(frame.Event) bool { return true }

// winByParrying gets three tries, since a stalled machine may miss a few cues.
func (p *player) winByParrying(h hands) {
	p.Helper()
	for range 3 {
		p.until("the end of the fight", nil, func(t tick) bool {
			for _, e := range t.Events {
				if e.Type == frame.Warn {
					h.parry()
				}
			}
			return has(frame.Finish)(t)
		})
		if p.ended(frame.Win) && p.heroDid(frame.Parry, anyhow) {
			return
		}
		p.until("a retry", slowly(h.retry), begins)
	}
	p.Fatal("a parry for every cue did not win the fight")
}

// wantFight fails unless the picture has a fight's many colours, and the size.
func wantFight(t *testing.T, picture image.Image, size image.Point) {
	t.Helper()
	colours := map[[3]uint32]bool{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			r, g, b, _ := picture.At(x, y).RGBA()
			colours[[3]uint32{r, g, b}] = true
		}
	}
	if picture.Bounds().Size() != size || len(colours) < 2000 {
		t.Errorf("the picture is %v, in %d colours; want %v, in thousands", picture.Bounds().Size(), len(colours), size)
	}
}
