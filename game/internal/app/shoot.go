package app

import (
	"image"
	"image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/render"
)

// Strip says which ticks of a fight to take pictures of.
type Strip struct {
	Size   image.Point // of each frame, in pixels
	Tick   int         // of the first
	Frames int
	Every  int // ticks from one to the next
}

// Bounds returns the size of the whole strip, whose frames are laid out in rows.
func (s Strip) Bounds() image.Rectangle {
	columns := s.columns()
	return image.Rect(0, 0, columns*s.Size.X, (s.Frames+columns-1)/columns*s.Size.Y)
}

func (s Strip) columns() int { return int(math.Ceil(math.Sqrt(float64(s.Frames)))) }

// Shoot has bots play a fight, and returns it as a player would have seen it.
// Like [Run] it needs a display, and a program can call only one of them, once.
func Shoot(o Options, team *bots.Team, strip Strip) (image.Image, error) {
	v := newViewer(o)
	tattoos, err := v.folder.Tattoos()
	if err != nil {
		return nil, err
	}
	return drawOffscreen(strip, func(n int, canvas *ebiten.Image) {
		for v.shown.Tick < strip.Tick+n*strip.Every && (v.session.Step(team.Commands) || v.linger()) {
		}
		v.lab.Update(ui.Input{Cursor: geom.V(-1, -1)}, ui.Display{Size: strip.Size}, 0)
		o := render.Options{Prompts: promptsOf(&input.Controls{}), Partner: modelsPrompts, PlayerInks: v.inks(tattoos)}
		switch v.shown.Over {
		case frame.Win:
			o.Banner = "VICTORY"
		case frame.Loss:
			o.Banner, o.Hint = "DEFEAT", v.lab.LastHit()
		}
		v.draw(canvas, 1, o)
		v.lab.Draw(canvas)
	})
}

// Sheet returns the poses of one kind, or with an empty kind of every kind. It
// needs a display as [Shoot] does.
func Sheet(art *render.Art, tuning *data.Tuning, kind string, size image.Point) (image.Image, error) {
	return drawOffscreen(Strip{Size: size, Frames: 1}, func(_ int, canvas *ebiten.Image) {
		render.DrawSheet(canvas, art, tuning, kind)
	})
}

func drawOffscreen(strip Strip, paint func(frame int, canvas *ebiten.Image)) (image.Image, error) {
	o := &offscreen{strip: strip, paint: paint, picture: image.NewRGBA(strip.Bounds())}
	ebiten.SetWindowVisible(false)
	return o.picture, open(o)
}

// offscreen is a game that draws off the screen, keeps the pixels and quits.
type offscreen struct {
	strip   Strip
	paint   func(frame int, canvas *ebiten.Image)
	picture *image.RGBA
}

func (o *offscreen) Update() error {
	size, columns := o.strip.Size, o.strip.columns()
	canvas, pixels := ebiten.NewImage(size.X, size.Y), image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(o.picture, o.picture.Rect, image.Black, image.Point{}, draw.Src)
	for frame := range o.strip.Frames {
		canvas.Clear()
		o.paint(frame, canvas)
		canvas.ReadPixels(pixels.Pix)
		corner := image.Pt(frame%columns*size.X, frame/columns*size.Y)
		draw.Draw(o.picture, pixels.Rect.Add(corner), pixels, image.Point{}, draw.Over)
	}
	return ebiten.Termination
}

func (o *offscreen) Draw(*ebiten.Image) {}
