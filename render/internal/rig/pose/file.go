package pose

import (
	"cmp"
	"maps"
	"slices"

	"outnumbered/render/internal/layer"
)

// file is one TOML file of poses. Stances and clips belong to a kind or a weapon.
type file struct {
	Stance map[string]poseText            `toml:"stance"`
	Clip   map[string]map[string]clipText `toml:"clip"`
	Move   map[string]moveText            `toml:"move"`
}

type poseText struct {
	Pelvis    []float64 `toml:"pelvis"`
	Chest     []float64 `toml:"chest"`
	LeftHand  []float64 `toml:"lhand"`
	RightHand []float64 `toml:"rhand"`
	LeftFoot  []float64 `toml:"lfoot"`
	RightFoot []float64 `toml:"rfoot"`
	LeftAim   []float64 `toml:"laim"`
	RightAim  []float64 `toml:"raim"`
	Spin      *float64  `toml:"spin"`
	Twist     *float64  `toml:"twist"`
	Hips      *float64  `toml:"hips"`
	Glance    *float64  `toml:"glance"`
	Nod       *float64  `toml:"nod"`
	Flare     *float64  `toml:"flare"`
	Grip      *float64  `toml:"grip"`
	Draw      *float64  `toml:"draw"`
	Glow      *float64  `toml:"glow"`
	Fade      *float64  `toml:"fade"`
	Rise      *float64  `toml:"rise"`
	Dim       *float64  `toml:"dim"`
	Shut      *float64  `toml:"shut"`
	Fire      *float64  `toml:"fire"`
	Vent      *float64  `toml:"vent"`
	Shed      *float64  `toml:"shed"`
}

type keyText struct {
	poseText
	At   float64 `toml:"at"`
	Ease string  `toml:"ease"`
	Rest bool    `toml:"rest"`
}

type clipText struct {
	Seconds *float64  `toml:"seconds"`
	Add     *bool     `toml:"add"`
	Loop    *bool     `toml:"loop"`
	Keys    []keyText `toml:"keys"`
}

type moveText struct {
	Strikes  []string  `toml:"strikes"`
	Windup   []keyText `toml:"windup"`
	Swing    []keyText `toml:"swing"`
	Recovery []keyText `toml:"recovery"`
}

const (
	mostTurn = 1440 // degrees
	mostRise = 400  // units
)

var (
	jointNames = []string{"pelvis", "chest", "lhand", "rhand", "lfoot", "rfoot"}
	easeNames  = slices.Sorted(maps.Keys(eases))
)

func (t *poseText) read(check layer.Check) partial {
	var p partial
	for j, list := range [joints][]float64{t.Pelvis, t.Chest, t.LeftHand, t.RightHand, t.LeftFoot, t.RightFoot} {
		if list != nil {
			p.Joint[j], p.hasJoint[j] = check.In(jointNames[j]).Point(list), true
		}
	}
	dial := func(d Dial, name string, n *float64, lo, hi float64) {
		if n != nil {
			check.In(name).Range(n, lo, hi)
			p.Dial[d], p.hasDial[d] = *n, true
		}
	}
	aim := func(yaw, pitch Dial, name string, list []float64) {
		if list != nil && check.In(name).Numbers(list, 2, 2, -mostTurn, mostTurn, "two angles, [yaw, pitch]") {
			p.Dial[yaw], p.hasDial[yaw] = list[0], true
			p.Dial[pitch], p.hasDial[pitch] = list[1], true
		}
	}
	aim(LeftYaw, LeftPitch, "laim", t.LeftAim)
	aim(RightYaw, RightPitch, "raim", t.RightAim)
	dial(Spin, "spin", t.Spin, -mostTurn, mostTurn)
	dial(Twist, "twist", t.Twist, -120, 120)
	dial(Hips, "hips", t.Hips, -120, 120)
	dial(Glance, "glance", t.Glance, -120, 120)
	dial(Nod, "nod", t.Nod, -90, 90)
	dial(Flare, "flare", t.Flare, -1, 1)
	dial(Grip, "grip", t.Grip, -1, 1)
	dial(Draw, "draw", t.Draw, -1, 1)
	dial(Glow, "glow", t.Glow, -1, 1)
	dial(Fade, "fade", t.Fade, 0, 1)
	dial(Rise, "rise", t.Rise, -mostRise, mostRise)
	dial(Dim, "dim", t.Dim, 0, 1)
	dial(Shut, "shut", t.Shut, 0, 1)
	dial(Fire, "fire", t.Fire, 0, 1)
	dial(Vent, "vent", t.Vent, 0, 1)
	dial(Shed, "shed", t.Shed, 0, 1)
	return p
}

// readKeys checks a list of keys, whose times are shares of a stretch that
// begins at start.
func readKeys(list []keyText, start float64, usualEase string, check layer.Check) []key {
	keys := make([]key, len(list))
	for i, text := range list {
		check := check.Item(i)
		check.In("at").Range(&text.At, 0, 1)
		check.In("ease").OneOf(text.Ease, easeNames)
		if i > 0 && text.At <= list[i-1].At {
			check.In("at").Fail("must be later than the key before")
		}
		keys[i] = key{text.read(check), start + text.At, eases[cmp.Or(text.Ease, usualEase)], text.Rest}
	}
	return keys
}
