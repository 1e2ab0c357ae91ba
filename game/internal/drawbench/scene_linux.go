package main

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/render"
)

// scene is a bot's fight on the roof of brawl, with its enemies replaced as they
// fall. One with no enemies does nothing.
type scene struct {
	name    string
	enemies int
	quality render.Quality
	usual   bool // shown as Ebitengine shows any game, and not by the game's own presenter

	fight *fight.Fight
	hero  *bot.Bot
	view  *render.View
	seen  frame.Frame

	observing, drawing, whole []time.Duration
}

// start plays on to the thick of the fight.
func (s *scene) start() error {
	const warmUp = 4 * data.TickRate
	if s.enemies == 0 {
		return nil
	}
	setup, err := data.Load(data.Sources{Scenario: "brawl"})
	if err != nil {
		return err
	}
	art, err := render.LoadArt("")
	if err != nil {
		return err
	}
	if s.hero, err = bot.New("reader", 1, setup.Scenario.Map, setup.Tuning); err != nil {
		return err
	}
	s.fight = fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: 1})
	s.view = render.NewView(art, setup.Scenario.Map, setup.Scenario.District)
	s.fight.Frame(&s.seen)
	for range warmUp {
		s.step()
		s.observe()
	}
	return nil
}

func (s *scene) step() {
	if s.fight == nil {
		return
	}
	in := fight.Input{Commands: []combat.Command{s.hero.Command(&s.seen)}}
	standing := 0
	for i := range s.seen.Fighters {
		if b := &s.seen.Fighters[i]; b.Alive() && !b.Friendly {
			standing++
		}
	}
	for i := standing; i < s.enemies; i++ {
		at := geom.V(float64(50+i%20*26), float64(50+i/20*26))
		in.Actions = append(in.Actions, fight.Action{Type: fight.Spawn, Kind: "thug", At: at})
	}
	s.fight.Step(in)
	s.fight.Frame(&s.seen)
}

func (s *scene) observe() {
	if s.fight != nil {
		s.view.Observe(&s.seen, s.fight.Tuning())
	}
}

func (s *scene) draw(screen *ebiten.Image) {
	if s.fight != nil {
		s.view.Draw(screen, 0.5, render.Options{
			Prompts: render.Prompts{Move: "WASD", Attack: "J", Parry: "K", Evade: "SPACE", Switch: "L", Possess: "E", Ultimate: "Q"},
			Comfort: &render.Comfort{Shake: 1, Flash: 1, Quality: s.quality},
		})
	}
}
