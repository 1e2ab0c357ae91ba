package skin_test

import (
	"slices"
	"testing"

	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/skin"
)

func colourOf(family string) paint.Colour {
	c, _ := paint.Parse(data.Default().Card("family." + family).Colour)
	return c
}

func TestEachEffectOfAnUpgradeIsDrawnInItsFamilysColourOrNotAtAll(t *testing.T) {
	skins := load(t)
	for _, u := range data.Default().Upgrades() {
		for _, name := range u.Effects {
			look := skins.Effect(name)
			if look.Style != skin.None && !slices.ContainsFunc(u.Families, func(f string) bool { return colourOf(f) == look.Colour }) {
				t.Errorf("%s of %s is %+v", name, u.Name, look)
			}
		}
	}
}

func TestEachTraitHasAShapeOfItsOwn(t *testing.T) {
	skins, taken := load(t), map[skin.Style]string{}
	for _, trait := range data.Default().Traits.Statuses {
		style := skins.Status(trait).Style
		if taken[style] != "" {
			t.Errorf("%s and %s are both %s", trait, taken[style], style)
		}
		taken[style] = trait
	}
}

func TestEachPlayerWearsTheirOwnFamiliesStrongestFirst(t *testing.T) {
	tuning, err := data.Default().With("test", data.Values{"player.2.build.upgrades": data.Typed("cinder,arc,arc,plasma")})
	if err != nil {
		t.Fatal(err)
	}
	library, err := rig.Load(data.Folder{})
	if err != nil {
		t.Fatal(err)
	}
	skins := library.Skins(tuning)
	got := skins.Families(nil, 2)
	if len(got) != 2 || got[0].Colour != colourOf("storm") || got[0].Ranks != 3 || got[1].Colour != colourOf("fire") || len(skins.Families(nil, 1)) > 0 {
		t.Errorf("%+v", got)
	}
}
