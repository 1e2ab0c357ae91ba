package probe

import (
	"encoding/json"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
)

// The models that the players here are made from.
const (
	expert   = "expert"
	statue   = "statue"
	plodder  = "plodder"
	flawless = "flawless" // the expert, with every answer perfect
)

const (
	answers = combat.Parry | combat.Evade
	offence = ^answers
)

func withFlawless(t *data.Tuning) (*data.Tuning, error) {
	var edits data.Values
	if err := json.Unmarshal([]byte(`{
		"bot.flawless.extends": "expert", "bot.flawless.lead": 0.05, "bot.flawless.spread": 0,
		"bot.flawless.timing": 0, "bot.flawless.wrong": 0, "bot.flawless.overlook": 0
	}`), &edits); err != nil {
		return nil, err
	}
	return t.With("probe", edits)
}

func (s *Search) bot(model string, setup fight.Setup, number int) *bot.Bot {
	setup.Tuning = s.models
	b, err := bots.New(model, setup, number)
	if err != nil {
		panic(err) // a data folder cannot take a built-in model away
	}
	return b
}

// model is a model as it is.
func (s *Search) model(name string) strategy {
	return strategy{words: name, seat: func(setup fight.Setup, number int) player { return s.bot(name, setup, number) }}
}

func (s *Search) ploddingPlays() []strategy {
	play := s.model(plodder)
	play.words = "answers, and taps attack at whoever is nearest"
	return []strategy{play}
}

func (s *Search) stillPlays() []strategy {
	still := func(words, model string, buttons combat.Buttons) strategy {
		return strategy{words: words, seat: func(setup fight.Setup, number int) player {
			return stickless{s.bot(model, setup, number), buttons}
		}}
	}
	return []strategy{
		still("no stick; answers, and taps attack", statue, answers|combat.Attack),
		still("no stick; only answers", statue, answers),
		still("no stick; only parries", statue, combat.Parry),
		still("no stick; answers, and uses every button", flawless, answers|offence),
	}
}

// stickless is a model with only some of its buttons, and no stick.
type stickless struct {
	model   *bot.Bot
	buttons combat.Buttons
}

func (p stickless) Command(seen *frame.Frame) combat.Command {
	return combat.Command{Hold: p.model.Command(seen).Hold & p.buttons}
}

// blinkered is a model from which enemies can be hidden. It still sees their cues and the ground.
type blinkered struct {
	*bot.Bot
	shown []frame.Fighter
}

// ignoring returns the model's reply to a frame without the enemies that are picked.
func (b *blinkered) ignoring(seen *frame.Frame, picked func(*frame.Fighter) bool) combat.Command {
	b.shown = b.shown[:0]
	for i := range seen.Fighters {
		if o := &seen.Fighters[i]; o.Friendly || !picked(o) {
			b.shown = append(b.shown, *o)
		}
	}
	view := *seen
	view.Fighters = b.shown
	return b.Command(&view)
}

// walk has the model go to a place, or with zero stay where it is, and fight nobody.
func (b *blinkered) walk(seen *frame.Frame, to geom.Vec) combat.Command {
	b.Errand = to
	c := b.ignoring(seen, func(*frame.Fighter) bool { return true })
	c.Hold &= answers
	return c
}

func hostile(o *frame.Fighter) bool { return o.Alive() && !o.Friendly }

// own returns a model's meters, and its body or nil.
func own(b *bot.Bot, seen *frame.Frame) (*frame.Player, *frame.Fighter) {
	meters := &seen.Players[b.Player-1]
	return meters, seen.Fighter(meters.Body)
}
