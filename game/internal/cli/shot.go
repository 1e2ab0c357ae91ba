package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"strconv"
	"strings"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/app"
	"outnumbered/game/internal/atomicfile"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/timeline"
	"outnumbered/render"
)

// The limits of a picture.
const (
	minSide, maxSide = 16, 4096 // what every graphics card can draw on
	maxFrames        = 400
	maxPixels        = 100_000_000
	lastTick         = 60 * 60 * data.TickRate

	roomTicks = 300 * data.TickRate // as sim gives each room, so that both go the same way

	everyKind = "all"
)

type shotCommand struct {
	FightFlags
	MissionFlags
	Room  *int   `placeholder:"N" help:"With --mission or --campaign, the room to show, as the bot comes to it (default: 1)."`
	Bot   string `placeholder:"NAME" default:"reader" help:"Who plays (default: reader)."`
	Tick  *int   `placeholder:"N" help:"The tick to show."`
	Lab   bool   `help:"Show the lab."`
	Size  size   `placeholder:"WxH" help:"The size of a frame in pixels (default: 1280x720, or 1920x1080 for a sheet)."`
	Strip int    `placeholder:"N" default:"1" help:"Show N consecutive frames from --tick, in rows."`
	Every int    `placeholder:"N" default:"1" help:"Ticks from one frame of a strip to the next (default: 1)."`
	Sheet string `placeholder:"KIND|all" help:"Show the poses of a kind, or of every kind, and no fight."`
	Out   string `placeholder:"FILE.png" required:"" help:"The file to write."`
}

// size is a flag such as 1280x720.
type size image.Point

func (s *size) UnmarshalText(text []byte) error {
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.X, _ = strconv.Atoi(width) // what is not a number is out of range
	s.Y, _ = strconv.Atoi(height)
	if min(s.X, s.Y) < minSide || max(s.X, s.Y) > maxSide {
		return fmt.Errorf("must be WxH, such as 1280x720, with each side from %d to %d, not %.40q", minSide, maxSide, text)
	}
	return nil
}

func (c *shotCommand) Validate() error {
	if err := c.MissionFlags.validate(); err != nil {
		return err
	}
	switch {
	case c.Room != nil && c.flag() == "":
		return errors.New("--room needs --mission or --campaign")
	case c.Room != nil && *c.Room < 1:
		return fmt.Errorf("--room must be 1 or more, not %d", *c.Room)
	case c.Sheet != "" && (c.Tick != nil || c.Strip != 1 || c.Lab || c.flag() != ""):
		return errors.New("--sheet shows no fight, so it does not go with --tick, --strip, --lab, --mission or --campaign")
	case c.Sheet != "":
		return nil
	case c.Tick == nil:
		return errors.New("missing flag: --tick N, or --sheet KIND for the poses")
	case *c.Tick < 0 || *c.Tick > lastTick:
		return fmt.Errorf("--tick must be from 0 to %d, not %d", lastTick, *c.Tick)
	case c.Strip < 1 || c.Strip > maxFrames:
		return fmt.Errorf("--strip must be from 1 to %d, not %d", maxFrames, c.Strip)
	case c.Every < 1 || c.Every > lastTick/maxFrames:
		return fmt.Errorf("--every must be from 1 to %d, not %d", lastTick/maxFrames, c.Every)
	}
	if whole := c.strip().Bounds().Size(); whole.X*whole.Y > maxPixels {
		return fmt.Errorf("a strip may hold at most %d million pixels; lower --strip or --size", maxPixels/1_000_000)
	}
	return nil
}

func (c *shotCommand) strip() app.Strip {
	return app.Strip{Size: cmp.Or(image.Point(c.Size), image.Pt(1280, 720)), Tick: *c.Tick, Frames: c.Strip, Every: c.Every}
}

func (c *shotCommand) Run() error {
	setup, src, err := c.load()
	if err != nil {
		return err
	}
	media, err := app.LoadMedia(src.Folder())
	if err != nil {
		return err
	}
	if err := atomicfile.Check(c.Out); err != nil {
		return err
	}
	take := c.takeFight
	if c.Sheet != "" {
		take = c.takeSheet
	}
	picture, err := take(setup, src, media)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return atomicfile.Write(c.Out, file.Bytes())
}

func (c *shotCommand) takeFight(setup fight.Setup, src data.Sources, media app.Media) (image.Image, error) {
	values, err := overrides.Open(src)
	if err == nil && c.flag() != "" {
		setup, err = c.enterRoom(setup, src, values)
	}
	if err != nil {
		return nil, err
	}
	team, err := bots.NewTeam(c.Bot, setup)
	if err != nil {
		return nil, err
	}
	return app.Shoot(app.Options{Fight: timeline.NewLive(setup), Values: values, Media: media, Lab: c.Lab}, team, c.strip())
}

// enterRoom has the bot play the mission up to the room, and moves the values there.
func (c *shotCommand) enterRoom(first fight.Setup, src data.Sources, values *overrides.Stack) (fight.Setup, error) {
	m, err := c.open(src, mission.Model{Bot: c.Bot, Players: first.Players, Ticks: roomTicks})
	if err != nil {
		return first, err
	}
	room, src, err := m.room(first.Seed, *cmp.Or(c.Room, new(1)))
	if err != nil {
		return first, err
	}
	return room, values.Move(src, room.Scenario)
}

func (c *shotCommand) takeSheet(setup fight.Setup, _ data.Sources, media app.Media) (image.Image, error) {
	kind := strings.ToLower(c.Sheet)
	if kind == everyKind {
		kind = ""
	} else if setup.Tuning.Kind(kind) == nil {
		return nil, fmt.Errorf("--sheet: unknown kind %.60q; the choices are %s and %s", c.Sheet, strings.Join(setup.Tuning.KindNames(), ", "), everyKind)
	}
	return app.Sheet(media.Art, setup.Tuning, kind, cmp.Or(image.Point(c.Size), render.SheetSize))
}
