package bot_test

import (
	"strings"
	"testing"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// reply shows a model a lone cue from tick 100, and returns its first press and
// the tick of the frame that it replied to.
func reply(t *testing.T, tuning *data.Tuning, name string, seed uint64, answer frame.Answer, warning int) (combat.Buttons, int) {
	m, _ := data.ParseMap("P")
	b, err := bot.New(name, seed, m, tuning)
	if err != nil {
		t.Fatal(err)
	}
	for tick := range 200 {
		f := frame.Frame{Tick: tick, Players: []frame.Player{{Player: 1, Body: 1}}}
		if left := 100 + warning - tick; tick >= 100 && left > 0 {
			f.Cues = []frame.Cue{{By: 2, On: 1, Answer: answer, ImpactIn: left, Window: 20}}
		}
		if held := b.Command(&f).Hold; held != 0 {
			return held, tick - 100
		}
	}
	return 0, 0
}

func TestReaderUsesEveryTickOfTheWindowThatItsLatenessLeaves(t *testing.T) {
	for warning, earliest := range map[int]int{30: 18, 60: 40} {
		used := map[int]bool{}
		for seed := range uint64(300) {
			button, after := reply(t, data.Default(), "reader", seed, frame.AnswerParry, warning)
			if used[after] = true; button != combat.Parry || after < earliest || after >= warning {
				t.Fatalf("%s, %d ticks into a warning of %d", button, after, warning)
			}
		}
		if len(used) != warning-earliest {
			t.Errorf("a warning of %d: it used only %v", warning, used)
		}
	}
}

func TestTheModelsOfPeopleReactAtTheirSpeedAndSlipLessWithSkill(t *testing.T) {
	const tries = 1000
	worst := tries
	for _, model := range []struct {
		name string
		ms   int
	}{{"novice", 450}, {"regular", 330}, {"expert", 250}} {
		// Meaning to press a second early, it presses as soon as it can.
		eager, _ := data.Default().With("test", data.Values{"bot." + model.name + ".lead": data.Typed("1")})
		ticks, pressed, slips := 0, 0, 0
		for seed := range uint64(tries) {
			button, after := reply(t, eager, model.name, seed, frame.AnswerEvade, 45)
			if button != 0 {
				ticks, pressed = ticks+after, pressed+1
			}
			if button, _ = reply(t, data.Default(), model.name, seed, frame.AnswerEvade, 60); button != combat.Evade {
				slips++
			}
		}
		if ms := ticks * 1000 / data.TickRate / max(pressed, 1); ms < model.ms-20 || ms > model.ms+20 || slips == 0 || slips >= worst {
			t.Errorf("%s reacts in %d ms, and slips %d times", model.name, ms, slips)
		}
		worst = slips
	}
}

func TestTheOneTrickModelsKeepToTheirTrick(t *testing.T) {
	for name, want := range map[string]combat.Buttons{"turtle": combat.Parry, "spammer": combat.Evade, "masher": 0, "idle": 0} {
		var used combat.Buttons
		for seed := range uint64(50) {
			button, _ := reply(t, data.Default(), name, seed, []frame.Answer{frame.AnswerParry, frame.AnswerEvade}[seed%2], 60)
			used |= button
		}
		if used != want {
			t.Errorf("%s answers with %s", name, used)
		}
	}
}

func TestAnUnknownModelGetsASuggestion(t *testing.T) {
	if _, err := bot.New("reeder", 1, &data.Map{}, data.Default()); err == nil || !strings.Contains(err.Error(), `did you mean "reader"?`) {
		t.Error(err)
	}
}
