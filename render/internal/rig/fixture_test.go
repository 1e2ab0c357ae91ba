package rig

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/rig/rehearse"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

var builtIn = sync.OnceValues(func() (*Library, error) { return Load(data.Folder{}) })

// everyState is each state that a frame can show, but for standing and attacking.
var everyState = []frame.State{
	frame.Entering, frame.Evading, frame.Dodging, frame.Missing, frame.Guarding, frame.Taunting, frame.Aiming,
	frame.Staggered, frame.Floored, frame.Dazed, frame.Held, frame.Falling, frame.Leaving, frame.Dead, frame.Watching,
}

// fixture is the art and tuning that scripts are played with.
type fixture struct {
	*Library
	tuning *data.Tuning
}

func newFixture(t testing.TB) fixture {
	t.Helper()
	library, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	return fixture{library, data.Default()}
}

// fixtureWith loads a data folder that holds the given files.
func fixtureWith(t *testing.T, files map[string]string) fixture {
	t.Helper()
	dir := folder(t, files)
	library, err := Load(data.Folder{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	setup, err := data.Load(data.Sources{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	return fixture{library, setup.Tuning}
}

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func (s fixture) start(kind string) rehearse.Script { return rehearse.Start(kind, s.tuning) }

// play returns the figure on each tick of a script.
func (s fixture) play(script rehearse.Script) []Figure {
	var animator Animator
	figures := make([]Figure, len(script))
	for i := range script {
		animator.Observe(s.Library, &script[i], s.tuning)
		figures[i] = animator.Figure(1)
	}
	return figures
}

func (s fixture) last(script rehearse.Script) *Figure { return &s.play(script)[len(script)-1] }

// joint returns where a bone is from the ground under a figure, on the standard body.
func joint(f *Figure, bone skeleton.Bone, side skeleton.Side) space.Vec {
	return f.bones.Bone(bone, side).At.Sub(space.Above(f.Ground(), 0)).Scale(1 / f.bones.Scale)
}

// apart returns how far the bone that differs most between two figures has moved.
func apart(a, b *Figure, bones ...skeleton.Bone) float64 {
	most := 0.0
	for _, bone := range bones {
		for _, side := range skeleton.Sides {
			most = max(most, joint(a, bone, side).Dist(joint(b, bone, side)))
		}
	}
	return most
}

var (
	trunk     = []skeleton.Bone{skeleton.Pelvis, skeleton.Chest, skeleton.Head}
	wholeBody = []skeleton.Bone{skeleton.Pelvis, skeleton.Head, skeleton.Elbow, skeleton.Hand, skeleton.Knee, skeleton.Ankle}
)
