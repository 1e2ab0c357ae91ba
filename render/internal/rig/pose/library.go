package pose

import (
	"slices"

	"outnumbered/data"
	"outnumbered/render/internal/layer"
)

// plain owns the stance, the clips and the move that all else falls back on.
const plain = "plain"

// clipNames is every clip that is played. A direction is the way that the body
// is going, and a clip named without one serves for all.
var clipNames = []string{
	"idle", "walk", "run", "patrol", "enter", "summoned", "guard", "aim", "dazed", "held", "fall", "leave",
	"taunt", "taunt2", "taunt3", "flinch", "limp", "winded", "raisable", "plated",
	"watch", "watch2", "watch3", "watch4", "sleep", "sleep2", "wake",
	"evade", "stagger", "dodge", "sidestep", "floored", "dead", "raised",
	"evade_forward", "evade_back", "evade_left", "evade_right",
	"stagger_forward", "stagger_back", "stagger_left", "stagger_right",
	"dodge_left", "dodge_right", "sidestep_left", "sidestep_right",
	"floored_forward", "floored_back", "dead_forward", "dead_back", "raised_forward", "raised_back",
}

// Library is every pose there is. It never changes once loaded.
type Library struct {
	stances map[string]partial
	clips   map[owned]draft
	moves   map[string]moveDraft
}

type owned struct{ owner, name string }

// draft is a clip as the layers so far have written it.
type draft struct {
	written []key
	clip    *Clip
}

type moveDraft struct {
	phases  [3][]key
	strikes []Joint
	clip    *Clip
}

// Load reads the built-in poses, and over them those of a data folder.
func Load(from data.Folder) (*Library, error) {
	l := &Library{map[string]partial{}, map[owned]draft{}, map[string]moveDraft{}}
	if err := layer.Read(from, "poses", l.take); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *Library) take(f *file, check layer.Check) {
	for owner, text := range layer.Sorted(f.Stance) {
		stance, change := l.stances[owner], text.read(check.In("stance", owner))
		stance.take(&change)
		l.stances[owner] = stance
	}
	for owner, clips := range layer.Sorted(f.Clip) {
		for name, text := range layer.Sorted(clips) {
			check := check.In("clip", owner, name)
			check.OneOf(name, clipNames)
			l.clips[owned{owner, name}] = l.clips[owned{owner, name}].with(text, check)
		}
	}
	for name, text := range layer.Sorted(f.Move) {
		l.moves[name] = l.moves[name].with(text, check.In("move", name))
	}
}

func (d draft) with(text clipText, check layer.Check) draft {
	if d.clip == nil {
		d.clip = &Clip{}
	}
	check.In("seconds").Range(text.Seconds, 0, 60)
	layer.Override(&d.clip.Seconds, text.Seconds)
	layer.Override(&d.clip.adds, text.Add)
	layer.Override(&d.clip.loop, text.Loop)
	if text.Keys != nil {
		d.written = readKeys(text.Keys, 0, "smooth", check.In("keys"))
	}
	if len(d.written) == 0 {
		check.Fail("needs at least one entry in keys")
	}
	d.clip.chain(d.written)
	return d
}

func (d moveDraft) with(text moveText, check layer.Check) moveDraft {
	for i, phase := range []struct {
		name, ease string
		keys       []keyText
	}{{"windup", "smooth", text.Windup}, {"swing", "linear", text.Swing}, {"recovery", "smooth", text.Recovery}} {
		if phase.keys != nil {
			d.phases[i] = readKeys(phase.keys, float64(i), phase.ease, check.In(phase.name))
		}
	}
	if text.Strikes != nil {
		d.strikes = readStrikes(text.Strikes, check.In("strikes"))
	}
	if len(d.phases[1]) == 0 {
		check.Fail("needs at least one key in swing")
		return d
	}
	settled := key{at: float64(len(d.phases)), ease: eases["smooth"], rest: true}
	d.clip = &Clip{Strikes: d.strikes, contact: d.phases[1][0].at}
	d.clip.chain(append(slices.Concat(d.phases[:]...), settled))
	return d
}

func readStrikes(names []string, check layer.Check) []Joint {
	if len(names) > 2 {
		check.Fail("a move strikes with two limbs at most")
	}
	var limbs []Joint
	for _, name := range names {
		if !slices.Contains(jointNames[LeftHand:], name) {
			check.Not(name, jointNames[LeftHand:])
		}
		limbs = append(limbs, Joint(slices.Index(jointNames, name)))
	}
	return limbs
}

// Has reports whether an owner has a stance or a clip of its own.
func (l *Library) Has(owner string) bool {
	_, stands := l.stances[owner]
	return stands || slices.ContainsFunc(clipNames, func(name string) bool { return l.clips[owned{owner, name}].clip != nil })
}

// Move returns the clip of the first move in a lineage to have one, or else
// that of a plain blow.
func (l *Library) Move(lineage ...string) *Clip {
	for _, name := range lineage {
		if d, ok := l.moves[name]; ok {
			return d.clip
		}
	}
	return l.moves[plain].clip
}
