package input

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

func plugIn(t *testing.T, models ...string) {
	system := padModel
	t.Cleanup(func() { padModel = system })
	padModel = func(id ebiten.GamepadID) string { return models[id] }
}

func TestPromptsNameThePadsOwnButtons(t *testing.T) {
	const (
		xboxNames = "X Y A B LT RT START A, A B, SELECT START"
		ps3Names  = "SQUARE TRIANGLE CROSS CIRCLE L2 R2 START CROSS, CROSS CIRCLE, SELECT START"
		ps4Names  = "SQUARE TRIANGLE CROSS CIRCLE L2 R2 OPTIONS CROSS, CROSS CIRCLE, SHARE OPTIONS"
		ps5Names  = "SQUARE TRIANGLE CROSS CIRCLE L2 R2 OPTIONS CROSS, CROSS CIRCLE, CREATE OPTIONS"
		proNames  = "Y X B A ZL ZR PLUS B, B A, MINUS PLUS"
	)
	for model, want := range map[string]string{
		"Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13) 58626f78": xboxNames,
		"A pad (STANDARD GAMEPAD Vendor: 1234 Product: 054c) 41207061":                    xboxNames,
		"Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc) 57697265":      ps4Names,
		"Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6) 57697265":      ps5Names,
		"054c-05c4-Wireless Controller 30353463":                                          ps4Names,
		"DualSense Wireless Controller Extended Gamepad 4475616c":                         ps5Names,
		"Sony PLAYSTATION(R)3 Controller 030000004c0500006802000011010000":                ps3Names,
		"PS4 Controller 03000000120c0000111e000000000000":                                 ps4Names,
		"Wireless Controller 050000004c050000cc09000000810000":                            ps4Names,
		"Pro Controller Extended Gamepad 50726f20":                                        proNames,
		"57e-2009-Wireless Gamepad 3537652d":                                              proNames,
		"Wireless Gamepad 030000007e0500000920000000000000":                               proNames,
	} {
		plugIn(t, model)
		var s Seats
		s.Update(Reading{Pads: []Pad{{Buttons: press(confirmButton)}}})
		prompts := named([]Intent{Attack, Parry, Evade, Switch, Possess, Ultimate, Pause, Retry}, s.Player(1).Prompt)
		confirm, back := s.MenuPrompts()
		if got := strings.Join(prompts, " ") + ", " + confirm + " " + back + ", " + s.JoinPrompt() + " " + s.PadPausePrompt(); got != want {
			t.Errorf("%s has %s; want %s", model, got, want)
		}
	}
}

func TestEachPlayerHasTheirOwnPadsNames(t *testing.T) {
	plugIn(t, "PS5 Controller", "Nintendo Switch Pro Controller")
	var s Seats
	s.Update(Reading{Pads: []Pad{{ID: 0, Buttons: press(confirmButton)}, {ID: 1}}})
	join := s.JoinPrompt()
	s.Update(Reading{Pads: []Pad{{ID: 0}, {ID: 1, Buttons: press(selectButton)}}})
	if first, second := s.Player(1).Prompt(Parry), s.Player(2).Prompt(Parry); join != "MINUS" || first != "TRIANGLE" || second != "X" {
		t.Errorf("%s joins, and the players parry with %s and %s", join, first, second)
	}
}

func TestARebindingShowsThePadsNameAndSavesTheUsualOne(t *testing.T) {
	plugIn(t, "PS4 Controller")
	var s Seats
	s.Update(Reading{Pads: []Pad{{}}})
	b, attack := DefaultBindings(), Actions()[0]
	b.Rebind(Gamepad, attack, Reading{Pads: []Pad{{Buttons: press(ebiten.StandardGamepadButtonFrontTopLeft)}}})
	if shown, saved := s.Labels(&b, Gamepad, attack), b.Pad["attack"]; !slices.Equal(shown, []string{"L1"}) || !slices.Equal(saved, []string{"LB"}) {
		t.Errorf("it shows %q and saves %q", shown, saved)
	}
}

func TestKeysHaveTheirUsualNames(t *testing.T) {
	for key, want := range map[ebiten.Key]string{
		ebiten.KeyShiftLeft: "LEFT SHIFT", ebiten.KeyDigit1: "1", ebiten.KeyNumpad1: "NUM 1", ebiten.KeySemicolon: ";", ebiten.KeySpace: "SPACE",
	} {
		if got := keyName(key); got != want {
			t.Errorf("%s is called %s", key, got)
		}
	}
	runTogether, seen := regexp.MustCompile(`[a-z][A-Z0-9]`), map[string]bool{}
	for key, saved := range keyboard.names {
		name := keyName(key)
		if seen[name] || runTogether.MatchString(saved) && name == strings.ToUpper(saved) {
			t.Errorf("%s is called %s", saved, name)
		}
		seen[name] = true
	}
}

func TestALayoutIsAskedForOnceAndAgainWhenTheFocusReturns(t *testing.T) {
	label, asked := "w", 0
	c := labelCache{ask: func(ebiten.Key) string { asked++; return label }}
	draw := func(focused bool) string {
		c.followFocus(focused)
		return c.of(ebiten.KeyW)
	}
	if got := draw(true) + draw(true) + draw(false); got != "www" || asked != 1 {
		t.Errorf("three draws asked %d times, for %q", asked, got)
	}
	for changed, want := range map[string]string{"z": "z", "ц": "ц", "ص": ""} {
		label = changed
		if got := draw(true); got != want {
			t.Errorf("a key marked %q has the label %q", changed, got)
		}
		draw(false)
	}
}

func TestTheFontsHaveEveryCharacterThatMayNameAKey(t *testing.T) {
	var all []rune
	for _, span := range drawable.R16 {
		for r := span.Lo; r <= span.Hi; r++ {
			all = append(all, rune(r))
		}
	}
	for _, file := range [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gobolditalic.TTF} {
		font, err := sfnt.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range all {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 {
				t.Errorf("a font has no %q", r)
			}
		}
	}
}
