//go:build e2e

// Padhost runs a game that was built with the tag ebitenginevmguest, and gives it
// a gamepad.
//
//	padhost [-lockstep] GAME ARGUMENTS...
//
// Each line of standard input is a vmhost.GamepadState as JSON, and lasts at
// least a tick. The first plugs the pad in. Each rumble is printed among the
// game's own lines. In lockstep a line lasts exactly one tick, after which
// {"stepped":true} is printed and the game waits for the next.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

var lockstep = flag.Bool("lockstep", false, "play one tick for each line")

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

// run leaves the guest to end by itself, as it does when its host is gone.
func run() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	if err != nil {
		return err
	}
	game := exec.Command(flag.Arg(0), flag.Args()[1:]...)
	game.Env, game.Stdout, game.Stderr = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint), os.Stdout, os.Stderr
	if err := game.Start(); err != nil {
		return err
	}
	conn, err := listener.Accept()
	if err != nil {
		return err
	}
	guest, err := vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{
		OnGamepadVibration: func(v vmhost.GamepadVibration) { fmt.Printf("{\"rumble\":%g}\n", v.WeakMagnitude) },
	})
	if err != nil {
		return err
	}
	ebiten.SetWindowVisible(false)
	return ebiten.RunGame(&host{guest: guest, states: readStates()})
}

func readStates() <-chan vmhost.GamepadState {
	states := make(chan vmhost.GamepadState)
	go func() {
		for in := json.NewDecoder(os.Stdin); ; {
			var state vmhost.GamepadState
			if in.Decode(&state) != nil {
				return
			}
			states <- state
		}
	}()
	return states
}

const width, height = 320, 180

type host struct {
	guest  *vmhost.GuestSession
	states <-chan vmhost.GamepadState
	screen *ebiten.Image
}

func (h *host) Update() error {
	if h.screen == nil {
		h.screen = ebiten.NewImage(width, height)
		if err := h.guest.SetOutsideScreen(h.screen); err != nil {
			return err
		}
	}
	for *lockstep {
		h.guest.UpdateGamepads([]vmhost.GamepadState{<-h.states})
		if err := h.tick(); err != nil {
			return err
		}
		fmt.Println(`{"stepped":true}`)
	}
	select {
	case state := <-h.states:
		h.guest.UpdateGamepads([]vmhost.GamepadState{state})
	default:
	}
	return h.tick()
}

func (h *host) tick() error {
	if h.guest.AdvanceTicks(1); !h.guest.WaitTicks() {
		return errors.Join(errors.New("the game stopped"), h.guest.Err())
	}
	return nil
}

func (*host) Draw(*ebiten.Image) {}

func (*host) Layout(int, int) (int, int) { return width, height }
