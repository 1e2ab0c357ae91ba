//go:build e2e

// Probe is the rules and recordings with no screen, so that it runs under any
// emulator.
//
//	probe record FILE   has a novice play the gauntlet for a while, with effects
//	probe verify FILE   verifies it, and prints the last hash of a clone made halfway
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"strings"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/timeline"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: probe record|verify FILE")
	}
	if file := os.Args[2]; os.Args[1] == "record" {
		record(file)
	} else {
		verify(file)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

// effects brings zones, statuses, searches and beats into the fight.
const effects = `
	enemy.thug.effects=slam effect.slam.on=every effect.slam.every=3 effect.slam.zone=rift
	zone.rift.length=150 zone.rift.angle=20 zone.rift.time=1 zone.rift.effects=sear
	effect.sear.on=touch effect.sear.hurt=1.3 effect.sear.push=17 effect.sear.status=slow status.slow.time=2 status.slow.speed=0.7
	move.swords.light2.effects=bolt effect.bolt.beat=1.4 effect.bolt.to=enemies effect.bolt.pick=chain effect.bolt.count=3 effect.bolt.hurt=2.1`

func record(file string) {
	loaded := must(data.Load(data.Sources{Scenario: "gauntlet", Set: strings.Fields(effects)}))
	live := timeline.NewLive(fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 2})
	novice := must(bot.New("novice", 2, loaded.Scenario.Map, loaded.Tuning))
	for range 1500 {
		live.Step(fight.Input{Commands: []combat.Command{novice.Command(live.Frame())}})
	}
	var recording bytes.Buffer
	check(live.Save(&recording))
	check(os.WriteFile(file, recording.Bytes(), 0o666))
}

func verify(file string) {
	text := bytes.NewReader(must(os.ReadFile(file)))
	must(replay.Verify(text))

	setup, inputs, err := must(replay.Read(text, func(*frame.Frame) {})).Inputs()
	check(err)
	f := fight.New(setup)
	for tick, in := range inputs {
		if tick == len(inputs)/2 {
			f = f.Clone()
		}
		f.Step(in)
	}
	fmt.Println(f.Hash())
}
