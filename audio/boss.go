package audio

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// A boss's stings, besides that of a stage. No frame has them as events: a boss that
// the map placed is entering from the first tick, and its defeat is a death like any other.
const (
	entrance frame.EventType = "entrance"
	defeat   frame.EventType = "defeat"
)

// lateEntrance is the share of an entrance after which its sting would run into the song.
const lateEntrance = 0.2

func sting(event frame.EventType) bool {
	return event == entrance || event == frame.Stage || event == defeat
}

// boss is the boss whom the music follows.
type boss struct {
	leads    bool  // its song takes the place of the fight's
	song     Music // none until its entrance is over, so that the fight starts on the first beat
	stage    int   // from 1; 0 once it is beaten
	heralded frame.ID
}

func (b *boss) observe(f *frame.Frame, tuning *data.Tuning, bank *Bank, jumped bool) {
	if jumped {
		*b = boss{}
	}
	kind, stage, entering := leadingBoss(f, tuning)
	switch {
	case kind != "":
		b.leads, b.song, b.stage = true, bank.catalog.songOf(kind, tuning), stage
	case entering:
		b.leads, b.song, b.stage = true, NoMusic, 0
	default:
		// Its song plays out under the grade, rather than another starting.
		crowd := slices.ContainsFunc(f.Fighters, func(body frame.Fighter) bool { return engaged(&body) })
		b.leads, b.stage = b.leads && b.song != NoMusic && !crowd, 0
	}
}

// leadingBoss returns the kind of the first boss that is fighting, in its own body
// or another's, and the latest stage of any. It also reports whether one is still entering.
func leadingBoss(f *frame.Frame, tuning *data.Tuning) (kind string, stage int, entering bool) {
	var first frame.ID
	meet := func(id frame.ID, itsKind string, itsStage int) {
		if kind == "" || id < first {
			first, kind = id, itsKind
		}
		stage = max(stage, itsStage, 1)
	}
	for i := range f.Fighters {
		switch body := &f.Fighters[i]; {
		case body.Friendly:
		case isBoss(body.Ghost.Kind, tuning):
			meet(body.Ghost.ID, body.Ghost.Kind, body.Ghost.Stage)
		case makesEntrance(body, tuning):
			entering = true
		case engaged(body) && isBoss(body.Kind, tuning):
			meet(body.ID, body.Kind, body.Stage)
		}
	}
	return kind, stage, entering
}

func isBoss(name string, tuning *data.Tuning) bool {
	kind := tuning.Kind(name)
	return kind != nil && kind.Boss
}

// makesEntrance is false of a boss whose kind gives it no time for one.
func makesEntrance(body *frame.Fighter, tuning *data.Tuning) bool {
	return body != nil && body.State == frame.Entering && foe(body) && isBoss(body.Kind, tuning) && tuning.Kind(body.Kind).Entrance > 0
}

// songOf returns a kind's song, or that of what it extends, or the plain one of a boss.
func (c *catalog) songOf(kind string, tuning *data.Tuning) Music {
	for o := (owner{kinds, kind}); o.name != ""; o.name = o.extends(tuning) {
		if song := c.set(o).Song; song != NoMusic {
			return song
		}
	}
	return BossMusic
}

// hearEntrance plays one sting for all the bosses that begin an entrance together.
func (l *listener) hearEntrance(f *frame.Frame, tuning *data.Tuning, bank *Bank) {
	heard := false
	for i := range f.Fighters {
		if body := &f.Fighters[i]; body.ID > l.boss.heralded && body.Progress < lateEntrance && makesEntrance(body, tuning) {
			if !heard {
				l.hearSting(entrance, body.Kind, tuning, bank)
			}
			l.boss.heralded, heard = body.ID, true
		}
	}
}

func (l *listener) hearDefeat(e *frame.Event, f *frame.Frame, tuning *data.Tuning, bank *Bank) {
	if e.Type != frame.Death {
		return
	}
	if body := f.Fighter(e.On); body != nil && !body.Friendly && isBoss(body.Kind, tuning) {
		l.hearSting(defeat, body.Kind, tuning, bank)
	}
}

func (l *listener) hearSting(event frame.EventType, kind string, tuning *data.Tuning, bank *Bank) {
	name, _ := bank.catalog.own(owner{kinds, kind}, event, tuning)
	name = cmp.Or(name, string(event))
	l.hear(&frame.Event{Type: event}, name, bank.catalog.Sounds[name], 0, 0)
}
