package render

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/skin"
)

var (
	hazards = []string{"rail_upright", "puddle", "vent", "slag", "fan_west", "mast"}
	props   = []string{"crate", "canister", "battery"}
)

func barrelAt(id frame.ID, x, y float64) frame.Prop {
	return frame.Prop{ID: id, Kind: "barrel", X: x, Y: y, Radius: 9, HP: 1, MaxHP: 1}
}

func TestPropsAreSortedAmongTheFiguresWithTheBrokenUnderAll(t *testing.T) {
	v, f := brawlView(t, ""), heroAt(0, 300)
	f.Fighters = append(f.Fighters, frame.Fighter{ID: 2, Kind: "thug", X: 300, Y: 210})
	f.Props = []frame.Prop{barrelAt(3, 300, 190), barrelAt(4, 300, 150), barrelAt(5, 300, 230), barrelAt(6, 9000, 0)}
	f.Props[2].State = frame.Dead
	v.Observe(f, data.Default())
	v.Draw(ebiten.NewImage(320, 180), 1, Options{})
	var order []frame.ID
	for a, p := range v.cast.BackToFront() {
		if p != nil {
			order = append(order, p.ID)
		} else {
			order = append(order, a.ID)
		}
	}
	if want := []frame.ID{5, 4, 1, 3, 2}; !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
	if body, ok := v.cast.Body(3); !ok || body.At != geom.V(300, 190) {
		t.Errorf("brackets on the barrel would be at %v", body.At)
	}
}

func TestKickedPropTumblesThroughTheAirAndComesToRestUpright(t *testing.T) {
	v, f, screen := brawlView(t, ""), heroAt(0, 300), ebiten.NewImage(320, 180)
	f.Props = []frame.Prop{barrelAt(3, 200, 190)}
	play := func(ticks int, speed float64) {
		for range ticks {
			f.Props[0].X += speed
			f.Props[0].Flight = geom.V(speed, 0)
			v.Observe(f, data.Default())
			f.Tick++
		}
		v.Draw(screen, 1, Options{})
	}
	play(14, 5)
	p := v.cast.Prop(3)
	if p.Lift < 5 || p.Roll < math.Pi {
		t.Errorf("in flight it is at %+v", p.Placement)
	}
	play(40, 0)
	if p.Lift != 0 || math.Abs(math.Sin(p.Roll)) > 0.001 {
		t.Errorf("at rest it is at %+v", p.Placement)
	}
}

func TestBossBarSaysOnlyWhatIsTrueOfItsBoss(t *testing.T) {
	tuning, err := data.Default().With("test", data.Values{"enemy.dummy.boss": data.Typed("true")})
	if err != nil {
		t.Fatal(err)
	}
	for boss, want := range map[frame.Fighter][]string{
		{Kind: "legion", Stage: 2}:  {"EXPOSED", "LEGION", "PHASE 2"},
		{Kind: "dummy"}:             {"DUMMY"},
		{Kind: "gremlin", Stage: 3}: {"GREMLIN", "PHASE 3"},
		{Kind: "thug", Stage: 2}:    nil,
	} {
		v, f := brawlView(t, ""), heroAt(0, 300)
		boss.ID, boss.X, boss.Y, boss.HP, boss.MaxHP = 2, 340, 170, 1, 1
		f.Fighters = append(f.Fighters, boss)
		var said []string
		v.canvas.OnText = func(text string, _ paint.Box) {
			if slices.Contains([]string{"EXPOSED", strings.ToUpper(boss.Kind)}, text) || strings.HasPrefix(text, "PHASE") {
				said = append(said, text)
			}
		}
		v.Observe(f, tuning)
		v.Draw(ebiten.NewImage(1280, 720), 1, Options{})
		if !slices.Equal(said, want) {
			t.Errorf("the bar of a %s says %q, want %q", boss.Kind, said, want)
		}
	}
}

// A recording may have kinds that its tuning lacks, or have been edited by hand.
func TestZonesPropsAndStatusesOfAnySizeOrKindStillDraw(t *testing.T) {
	v, screen := brawlView(t, ""), ebiten.NewImage(320, 180)
	for tick, size := range []float64{0, -5, 1e-9, 40, 1e7, 1e300} {
		f := heroAt(tick, 300)
		f.Players[0].Mark = 3
		f.Fighters[0].Statuses, f.Fighters[0].Look = frame.Statuses{"a", "b", "c", "d", "e", "f", "g", "h"}, "nobody"
		for id, z := range []frame.Zone{
			{Harms: true}, {By: 77, Harms: true, StartsIn: 5, Warning: 9, From: geom.V(size, 1)}, {By: 1, StartsIn: -4},
			{By: 3, Harms: true, Box: frame.Box{Length: size}}, {Harms: true, StartsIn: 2, Warning: 2, Box: frame.Box{Dir: geom.V(1, 1), Length: size, Width: size}},
		} {
			z.ID, z.Kind, z.X, z.Y, z.Radius = 9-id, "unheard of", 300, 170, size
			f.Zones = append(f.Zones, z)
			for _, z.Kind = range hazards {
				f.Zones = append(f.Zones, z)
			}
			f.Events = append(f.Events, frame.Event{Type: frame.Erupt, Zone: z.ID}, frame.Event{Type: frame.Marked, Zone: z.ID})
		}
		f.Props = []frame.Prop{{ID: 3, X: 320, Y: 170, Radius: size, Flight: geom.V(size, 0), Statuses: frame.Statuses{"a"}}, {ID: 4, X: 320, Y: 170, State: frame.Falling, Progress: size}}
		for i, kind := range props {
			f.Props = append(f.Props, frame.Prop{ID: frame.ID(5 + i), Kind: kind, X: 320, Y: 170, Radius: size, State: frame.Entering, Progress: size})
		}
		v.Observe(f, data.Default())
		v.Draw(screen, 0.5, Options{Layers: AllLayers})
		if len(v.cast.Visible) != 1 || len(v.cast.VisibleProps) != 2+len(props) {
			t.Errorf("at a size of %g, %d fighters and %d props show", size, len(v.cast.Visible), len(v.cast.VisibleProps))
		}
	}
}

func TestEachHazardAndEachPropHasAStyleOfItsOwn(t *testing.T) {
	skins, styles := brawlView(t, "").art.figures.Skins(data.Default()), map[skin.Style]bool{}
	for _, kind := range hazards {
		styles[skins.Zone(&frame.Zone{Kind: kind, Harms: true}).Style] = true
	}
	for _, kind := range props {
		styles[skins.Prop(kind).Style] = true
	}
	if len(styles) != len(hazards)+len(props) || styles[skin.Spikes] {
		t.Errorf("the styles are %v", styles)
	}
}
