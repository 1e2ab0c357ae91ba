package audio

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// exampleFight loads the examples of docs/tuning.md, on a map with the given row in
// its middle, and returns the frames of a bot's fight there.
func exampleFight(t *testing.T, row, model string, tattoos []string) ([]frame.Frame, *data.Tuning) {
	t.Helper()
	manual, err := os.ReadFile("../docs/tuning.md")
	if err != nil {
		t.Fatal(err)
	}
	// Under a name of its own, the example of a boss takes no sounds from one that is built in.
	boss := regexp.MustCompile(`### An? (\w+) of three phases`).FindSubmatch(manual)
	if boss == nil {
		t.Fatal("the manual has no example of a boss")
	}
	manual = bytes.ReplaceAll(manual, boss[1], []byte("challenger"))
	files := fstest.MapFS{"scenarios/row.toml": {Data: fmt.Appendf(nil, `
		map = """
		###########
		#.........#
		#%s#
		#.........#
		###########"""
		legend = { b = "lobber", h = "healer", d = "challenger", x = "splitter", t = "thug", o = "prop barrel", z = "zone spikes" }`, row)}}
	for _, m := range regexp.MustCompile("(?s)as `mydata/(\\S+)`:\\s+```toml(.*?)```").FindAllSubmatch(manual, -1) {
		files[string(m[1])] = &fstest.MapFile{Data: m[2]}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	setup, err := data.Load(data.Sources{Dir: dir, Scenario: "row", Tattoos: tattoos})
	if err != nil {
		t.Fatal(err)
	}
	player, err := bot.New(model, 1, setup.Scenario.Map, setup.Tuning)
	if err != nil {
		t.Fatal(err)
	}
	f, frames := fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: 1}), make([]frame.Frame, 40*second)
	for i := range frames {
		f.Frame(&frames[i])
		f.Step(fight.Input{Commands: []combat.Command{player.Command(&frames[i])}})
	}
	return frames, setup.Tuning
}

// starts returns the ticks on which a sound begins, at least a second apart.
func starts(bank *Bank, frames []frame.Frame, tuning *data.Tuning, name string) (ticks []int) {
	l := newListener()
	for tick := range len(frames) - second {
		l.pending = nil
		l.observe(&frames[tick], tuning, bank)
		apart := ticks == nil || tick > ticks[len(ticks)-1]+second
		if apart && slices.ContainsFunc(l.pending, func(s sound) bool { return s.name == name }) {
			ticks = append(ticks, tick)
		}
	}
	return ticks
}

// aftermath returns the 40 ticks from one on, as they sound to music.
func aftermath(bank *Bank, frames []frame.Frame, tuning *data.Tuning, tick int) (heard take) {
	m := NewMixer(bank)
	m.SetMusic(FightMusic)
	for i := max(tick-second, 0); i < tick+40; i++ {
		m.Observe(&frames[i], tuning)
		heard = heard.readTick(m)
	}
	return heard[len(heard)-40*tickSamples:]
}

func TestEachExampleOfAnEffectIsHeardWithNoSoundOfItsOwn(t *testing.T) {
	for example, c := range map[string]struct {
		row, model string
		tattoos    []string
		sounds     map[string]float64 // each with its pitch
	}{
		"lobber":   {row: ".P....b.t", model: "idle", sounds: map[string]float64{"hiss": 5600, "erupt": 1500}},
		"healer":   {row: ".P.t.t..h", model: "reader", sounds: map[string]float64{"heal": 800}},
		"boss":     {row: ".P...d...", model: "reader", sounds: map[string]float64{"stage": 700}},
		"splitter": {row: ".P...x...", model: "reader", sounds: map[string]float64{"summon": 1000}},
		"spikes":   {row: ".Pzzzz.tt", model: "masher", sounds: map[string]float64{"hiss": 5600, "erupt-trap": 1500, "status": 600}},
		"barrel":   {row: ".Po.t.t..", model: "reader", sounds: map[string]float64{"hit-prop": 300, "death-prop": 1900, "effect-burst": 100}},
		"grace":    {row: ".Pd.t.ttt", model: "novice", tattoos: []string{"grace"}, sounds: map[string]float64{"heal": 800}},
		"storm":    {row: ".P.t.t.tt", model: "reader", tattoos: []string{"storm"}, sounds: map[string]float64{"effect-chain": 3000}},
	} {
		frames, tuning := exampleFight(t, c.row, c.model, c.tattoos)
		for name, pitch := range c.sounds {
			bank, muted := newStudio(t, "").bank, newStudio(t, "sound."+name+".gain = -100").bank
			ticks := starts(bank, frames, tuning, name)
			if len(ticks) == 0 {
				t.Errorf("%s never plays %s", example, name)
				continue
			}
			ticks = ticks[:min(len(ticks), 3)]
			mean := 0.0
			for _, tick := range ticks {
				with, without := aftermath(bank, frames, tuning, tick), aftermath(muted, frames, tuning, tick)
				mean += mostAdded(with.band(pitch), without.band(pitch)) / float64(len(ticks))
			}
			t.Logf("%s: %s adds %.1f dB about its pitch", example, name, mean)
			if mean < 3 {
				t.Errorf("%s: %s is drowned", example, name)
			}
		}
	}
}

// mostAdded returns by how much one take is louder than another, in its best tenth of a second.
func mostAdded(with, without take) (decibels float64) {
	for from := 0; from+6 <= len(with)/tickSamples; from += 2 {
		decibels = max(decibels, with.ticks(from, from+6).level()-without.ticks(from, from+6).level())
	}
	return decibels
}
