package screens

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/hub"
	"outnumbered/game/internal/mission"
	"outnumbered/input"
	"outnumbered/render"
)

// Decorate adds to a draw what the place has in it: signs, the map and a hint.
func (s *Screens) Decorate(o render.Options) render.Options {
	g := s.game
	o.HideHUD, o.Covered = s.Page() != "", s.covered
	o.Signs = append(s.spotSigns(o.Prompts.Attack), s.doorSigns()...)
	if run := g.Run(); run != nil {
		o.Route = s.routeOf(run)
	}
	switch banner, holdUp := s.holdUp(); {
	case s.Page() != "":
		o.Prompts, o.Partner, o.Banner, o.Hint = render.Prompts{}, render.Prompts{}, "", ""
		for i := range o.Signs { // whose words would be read as the page's
			o.Signs[i].Label, o.Signs[i].Caption = "", ""
		}
	case holdUp != "":
		o.Banner, o.Hint = banner, holdUp
	case len(s.toasts) > 0:
		o.Hint = s.toasts[0].Text
	case o.Hint == "":
		o.Hint = cmp.Or(s.roomHint(), s.fill(g.Hint()))
	}
	return o
}

var (
	placeholder = regexp.MustCompile(`\{\w+\}`)
	intents     = map[string]input.Intent{
		"{attack}": input.Attack, "{parry}": input.Parry, "{evade}": input.Evade, "{switch}": input.Switch,
		"{charge}": input.Attack, "{possess}": input.Possess, "{ultimate}": input.Ultimate,
	}
)

// fill puts the buttons of the device in hand into a hint.
func (s *Screens) fill(hint string) string {
	words := map[string]string{"{Hold}": "Hold", "{release}": "let go"}
	if s.game.Settings().Bindings.Toggles {
		words = map[string]string{"{Hold}": "Tap", "{release}": "tap it again"}
	}
	words["{aim}"] = "the mouse"
	switch s.seats.Player(1).Device() {
	case input.Gamepad:
		words["{aim}"] = "the right stick"
	case input.Touchscreen:
		thumb := "your left thumb"
		if s.game.Settings().Touch.LeftHanded {
			thumb = "your right thumb"
		}
		words["{move}"], words["{aim}"] = thumb, thumb
		hint = touchWords.Replace(hint)
	}
	return placeholder.ReplaceAllStringFunc(hint, func(name string) string {
		if _, button := intents[name]; words[name] == "" && (button || name == "{move}") {
			return "[" + s.keyFor(name) + "]"
		}
		return cmp.Or(words[name], name)
	})
}

// touchWords fits a hint to a screen, whose one stick both moves and aims.
var touchWords = strings.NewReplacer(" or {aim}", "", "Press {", "Tap {", "press {", "tap {", "Move with {move}.", "Drag {move} to move.")

// Urged returns the control that the lesson is about, if there is one.
func (s *Screens) Urged() input.Intent {
	coach := s.game.Coach()
	switch {
	case coach == nil || coach.Card().Count == coach.Card().Goal:
		return 0
	case coach.Card().Button == "{move}":
		return input.Up
	}
	return s.intentOf(coach.Card().Button)
}

// keyFor names the button that a hint calls {attack}, {parry} and so on.
func (s *Screens) keyFor(name string) string {
	if name == "{move}" {
		return s.seats.Player(1).MovePrompt()
	}
	return s.seats.Player(1).Prompt(s.intentOf(name))
}

func (s *Screens) intentOf(name string) input.Intent {
	if name == "{charge}" && s.game.Settings().Bindings.Toggles {
		return input.Charge
	}
	return intents[name]
}

var spotLabels = map[hub.Use]string{hub.Mission: "MISSION", hub.Arenas: "ARENAS", hub.Artist: "TATTOOS", hub.History: "HISTORY", hub.Bestiary: "ENEMIES", hub.Campaigns: "CAMPAIGNS", hub.Together: "PLAY TOGETHER"}

func (s *Screens) spotSigns(key string) (signs []render.Sign) {
	spots, near := s.game.Spots()
	for _, spot := range spots {
		signs = append(signs, render.Sign{
			At: spot.At, Icon: render.Icon(spot.Use), Label: spotLabels[spot.Use], Key: key,
			Highlighted: near != nil && *near == spot && s.Page() == "",
		})
	}
	return signs
}

func (s *Screens) doorSigns() (signs []render.Sign) {
	const near = 60
	f := s.game.Fight().Frame()
	for _, door := range s.game.Doors() {
		approached := slices.ContainsFunc(f.Fighters, func(body frame.Fighter) bool {
			return body.Player != 0 && body.Pos().Dist(door.At) < near
		})
		sign := s.doorSign(door)
		sign.Locked, sign.Highlighted = f.Locked, approached && !f.Locked
		if cell := arena.CellAt(door.At); s.game.Fight().Scenario().Map.At(cell.X, cell.Y) == data.Entrance {
			signs = append(signs, sign)
		} else if !f.Locked { // a spot on the floor, which under a rest's own icon would be furnished as one
			sign.Icon, sign.Badge = render.IconMission, ""
			signs = append(signs, sign)
		}
	}
	if at, open, ok := s.game.Stall(); ok {
		sign := render.Sign{At: at, Icon: render.Icon(s.game.Run().Room().Type), Locked: !open}
		if open {
			sign.Label = strings.ToUpper(string(sign.Icon))
		}
		signs = append(signs, sign)
	}
	return signs
}

var objectiveWords = map[data.Objective]string{data.Hunt: "HUNT", data.Survive: "HOLD OUT", data.Protect: "PROTECT", data.Capture: "CAPTURE"}

func (s *Screens) doorSign(door mission.Door) render.Sign {
	sign := render.Sign{At: door.At, Icon: render.Icon(door.Type), Label: strings.ToUpper(string(door.Type))}
	switch words := objectiveWords[door.Objective]; {
	case door.Type == mission.Passage:
		sign.Icon, sign.Label = render.IconMission, "ONWARD"
	case door.Boss != "":
		sign.Label = strings.ToUpper(s.bossTitle(door.Boss))
	case words != "" && door.Type == mission.Elites:
		sign.Badge, sign.Label = render.Icon(door.Objective), "ELITE "+words
	case words != "":
		sign.Badge, sign.Label = render.Icon(door.Objective), words
	case door.Type == mission.Fight:
		sign.Label = "CLEAR"
	}
	if door.Family != "" {
		family := s.tuning().Card("family." + door.Family)
		sign.Caption, sign.Tint = strings.ToUpper(family.Title), family.Colour
	}
	return sign
}

// bossTitle names the boss of a scenario, which its arena knows if their names differ.
func (s *Screens) bossTitle(scenario string) string {
	kind := scenario
	for _, a := range s.game.Arenas() {
		if a.Scenario == scenario {
			kind = cmp.Or(a.Boss, kind)
		}
	}
	return flow.Label(s.tuning().Card("enemy." + kind).Title)
}

func (s *Screens) routeOf(run *mission.Run) render.Route {
	route := render.Route{Caption: fmt.Sprint("SEED ", run.Seed)}
	if run.Daily != "" {
		route.Caption = "DAILY " + run.Daily
	}
	if run.Campaign != "" {
		route.Caption = fmt.Sprintf("ROOM %d OF %d", run.Room().Depth+1, len(run.Rooms))
	}
	if run.Heat > 0 {
		route.Caption += fmt.Sprint(" · HEAT ", run.Heat)
	}
	if run.Score > 0 {
		route.Caption += " · " + grouped(run.Score) + " SO FAR"
	}
	for i, room := range run.Rooms {
		route.Nodes = append(route.Nodes, render.Node{
			Depth: room.Depth, Lane: room.Lane, Icon: render.Icon(room.Type), Links: room.Next,
			Visited: slices.Contains(run.Path, i), Current: i == run.Path[len(run.Path)-1],
		})
	}
	return route
}
