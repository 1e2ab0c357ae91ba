package fight_test

import (
	"fmt"
	"log"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// A whole fight, played by a bot. To run it from another module, clone this one
// beside that one, put these lines in its go.mod, and run go mod tidy:
//
//	require outnumbered v0.0.0
//
//	replace outnumbered => ../outnumbered
func Example() {
	setup, err := data.Load(data.Sources{Scenario: "gauntlet", Set: []string{"director.max_attackers=2"}})
	if err != nil {
		log.Fatal(err)
	}
	player, err := bot.New("reader", 1, setup.Scenario.Map, setup.Tuning)
	if err != nil {
		log.Fatal(err)
	}

	f := fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: 1})
	var seen frame.Frame
	f.Frame(&seen)
	for seen.Over == "" {
		// A game would draw the frame here, and make the command from a pad.
		command := player.Command(&seen)
		f.Step(fight.Input{Commands: []combat.Command{command}})
		f.Frame(&seen)
	}
	fmt.Println(seen.Over, "with", seen.Players[0].HitsTaken, "hits taken")
	// Output: win with 0 hits taken
}
