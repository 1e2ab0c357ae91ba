package audio

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

var bosses = []string{"duelist", "furnace", "rival", "legion"}

// facing turns the studio's thug into a boss, and asks for the fight's music.
func (s *studio) facing(kind string, stage int) *studio {
	s.frame.Fighters[1].Kind, s.frame.Fighters[1].Stage = kind, stage
	s.SetMusic(FightMusic)
	return s
}

// begun shows the mixer the next tick, and returns the sounds that it asks for.
func (s *studio) begun(events ...frame.Event) (names []string) {
	s.listener.pending = s.listener.pending[:0]
	s.tick(events...)
	for _, sound := range s.listener.pending {
		if sound.name != "" {
			names = append(names, sound.name)
		}
	}
	return names
}

func TestABossBringsTheSongOfItsKindOrOfWhatItExtends(t *testing.T) {
	tuning, err := data.Default().With("test", data.Values{
		"enemy.kiln.extends": data.Typed("furnace"),
		"enemy.king.extends": data.Typed("brute"), "enemy.king.boss": data.Typed("true"),
	})
	if err != nil {
		t.Fatal(err)
	}
	for kind, want := range map[string]Music{"duelist": "duelist", "legion": "legion", "kiln": "furnace", "king": BossMusic, "thug": FightMusic} {
		s := newStudio(t, "").facing(kind, 0)
		s.tuning = tuning
		if s.record(1); s.graph.song != want {
			t.Errorf("a %s brings %q; want %q", kind, s.graph.song, want)
		}
	}
}

func TestADesignerCanWriteASongForAKind(t *testing.T) {
	s := newStudio(t, `
		kind.legion.song = "dirge"
		song.dirge = { tempo = 60, part.drum = { sound = "kick", notes = "x" } }`).facing("legion", 1)
	if peak := s.record(6).peak(); s.graph.song != "dirge" || peak < audible {
		t.Errorf("%q plays, and peaks at %v", s.graph.song, peak)
	}
}

func TestNoTwoBossesShareATempoAMetreOrTheirInstruments(t *testing.T) {
	c := &newStudio(t, "").bank.catalog
	for i, kind := range bosses {
		song := c.Songs[string(c.Kinds[kind].Song)]
		for _, otherKind := range bosses[:i] {
			other, shared := c.Songs[string(c.Kinds[otherKind].Song)], 0
			for _, part := range song.Parts {
				for _, theirs := range other.Parts {
					if part.Sound == theirs.Sound {
						shared++
					}
				}
			}
			if max(song.Tempo, other.Tempo) < 1.1*min(song.Tempo, other.Tempo) || song.Beats == other.Beats || shared > 1 {
				t.Errorf("%s has %v beats at %v and %s %v at %v, with %d instruments in common", kind, song.Beats, song.Tempo, otherKind, other.Beats, other.Tempo, shared)
			}
		}
	}
}

func TestEachBosssSongGrowsWithEachStageAndDrownsNoCue(t *testing.T) {
	for _, kind := range bosses {
		var levels []float64
		var s *studio
		for stage := 1; stage <= 3; stage++ {
			s = newStudio(t, mute).facing(kind, stage)
			levels = append(levels, s.record(3*second).level())
		}
		t.Logf("%s is at %.1f dB", kind, levels)
		if levels[0] < -30 || levels[1] < levels[0]+1 || levels[2] < levels[1]+1 || levels[2] > -18 {
			t.Errorf("the stages of %s are at %.1f dB", kind, levels)
		}
		for _, answer := range []frame.Answer{frame.AnswerParry, frame.AnswerEvade} {
			pitch := cuePitch[answer]
			margin := newStudio(t, "").record(9, cue(answer)).band(pitch).level() - s.record(9, cue(answer)).band(pitch).level()
			t.Logf("the %s cue is %.0f dB above its last stage", answer, margin)
			if margin < 10 {
				t.Errorf("%s drowns the %s cue", kind, answer)
			}
		}
	}
}

func TestTheSongPlaysOnWhileTheRivalHides(t *testing.T) {
	seen, hidden := newStudio(t, "").facing("rival", 2), newStudio(t, "").facing("rival", 2)
	seen.record(10)
	hidden.record(10)
	hidden.facing("thug", 0).frame.Fighters[1].Ghost = frame.Ghost{ID: 9, Kind: "rival", Stage: 2}
	if heard := hidden.record(30); !slices.Equal(heard, seen.record(30)) || heard.peak() < audible {
		t.Errorf("the music changed, to %q", hidden.graph.song)
	}
}

func TestAnEntranceHasOneStingAndThenTheSongBegins(t *testing.T) {
	for _, kind := range bosses {
		s := newStudio(t, "").facing(kind, 1)
		s.SetMusic(RestMusic)
		s.frame.Tick, s.frame.Fighters[1].State = 0, frame.Entering // a new room
		heard := slices.Concat(s.begun(), s.begun(frame.Event{Type: frame.Stage, By: thug}), s.begun())
		s.record(1)
		during := s.graph.song
		s.frame.Fighters[1].State = frame.Free
		s.record(1)
		if own := s.bank.catalog.Kinds[kind]; !slices.Equal(heard, []string{own.Entrance}) || during != NoMusic || s.graph.song != own.Song {
			t.Errorf("%s enters to %q and the song %q, and then has %q", kind, heard, during, s.graph.song)
		}
	}
}

func TestASeekIntoAnEntranceIsSilentAndABossThatNoticesNobodyLeavesTheFightsSong(t *testing.T) {
	s := newStudio(t, "").facing("legion", 1)
	body := &s.frame.Fighters[1]
	s.frame.Tick, body.State, body.Progress = 70, frame.Entering, 0.5
	heard := slices.Concat(s.begun(), s.begun())
	body.State, body.Unaware = frame.Free, true
	if s.record(1); heard != nil || s.graph.song != FightMusic {
		t.Errorf("it plays %q, and the song %q", heard, s.graph.song)
	}
}

func TestEachBossHasStingsOfItsOwnThatAreHeardFromAnywhere(t *testing.T) {
	var names []string
	for _, kind := range bosses {
		s := newStudio(t, "").facing(kind, 2)
		own := s.bank.catalog.Kinds[kind]
		for want, e := range map[string]frame.Event{own.Stage: {Type: frame.Stage, By: thug}, own.Defeat: {Type: frame.Death, On: thug}} {
			e.At.X = 900
			s.begun(e)
			if got := s.listener.pending[0]; got.name != want || got.gain != 1 || got.pitch != 0 {
				t.Errorf("%s of %s plays %+v", e.Type, kind, got)
			}
		}
		names = append(names, own.Entrance, own.Stage, own.Defeat)
	}
	checkDistinct(t, append(names, "entrance", "stage", "defeat"))
	if heard := newStudio(t, "").begun(frame.Event{Type: frame.Death, On: thug}); !slices.Equal(heard, []string{"death"}) {
		t.Errorf("a thug dies to %q", heard)
	}
}

func TestPlatingDullsOnlyTheHerosOwnBlows(t *testing.T) {
	s := newStudio(t, "").withCrowd(1)
	s.frame.Fighters[1].Plated = true
	for want, e := range map[string]frame.Event{
		"hit-plated": {Type: frame.Hit, By: hero, On: thug, Move: "swords.heavy", Weight: 1},
		"punch":      {Type: frame.Hit, By: 3, On: thug, Move: "thug.jab"},
		"hit":        {Type: frame.Hit, By: hero, On: thug, Detail: "crash"},
		"cut":        {Type: frame.Hit, By: hero, On: 3, Move: "swords.light1"},
	} {
		if got := s.names(e); got != want {
			t.Errorf("%+v plays %q; want %q", e, got, want)
		}
	}
	clang, cut := newStudio(t, "").alone("hit-plated"), newStudio(t, "").alone("cut")
	if duller := cut.band(5000).level() - clang.band(5000).level(); duller < 8 {
		t.Errorf("the clang has only %.0f dB less treble than a cut", duller)
	}
}

func TestEachOfTheDuelistsStringsClimbsANoteAtEachBlow(t *testing.T) {
	s := newStudio(t, "")
	for _, name := range []string{"duelist.prime", "duelist.waltz", "duelist.storm", "duelist.riposte"} {
		var notes []float64
		for move := s.tuning.Move(name); ; move = s.tuning.Move(move.Next[0]) {
			sound, pitch := s.bank.catalog.own(owner{moves, move.Name}, frame.Attack, s.tuning)
			if len(move.Next) == 0 || move.Unparriable {
				break
			}
			if s.bank.catalog.Sounds[sound].Layers["note"].Hz == 0 || notes != nil && pitch <= notes[len(notes)-1] {
				t.Errorf("after the pitches %v, %s plays %q at %v", notes, move.Name, sound, pitch)
			}
			notes = append(notes, pitch)
		}
	}
	wound := func(move string) take {
		return newStudio(t, mute).facing("duelist", 3).record(12, frame.Event{Type: frame.Attack, By: thug, Move: move}, cue(frame.AnswerParry)).band(660)
	}
	if adds := wound("duelist.seconde").level() - wound("").level(); adds < 4 {
		t.Errorf("a note adds %.1f dB to her song", adds)
	}
}

func TestABosssInstrumentsAndStingsAreNotKeptOnceItsSongIsOver(t *testing.T) {
	s := newStudio(t, "").facing("legion", 3)
	s.record(2, frame.Event{Type: frame.Stage, By: thug})
	during := len(s.graph.clips)
	s.SetMusic(NoMusic)
	if s.record(1); during == 0 || len(s.graph.clips) > 0 {
		t.Errorf("of %d clips, %d are kept", during, len(s.graph.clips))
	}
}
