package sentence

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"outnumbered/data"
)

// with returns the built-in tuning with an effect x, which an entry lists.
func with(t *testing.T, entry, fields string) *data.Tuning {
	t.Helper()
	values := data.Values{entry + ".effects": data.List("x"), "effect.x.extends": data.Text("")}
	for _, field := range strings.Fields(fields) {
		key, value, _ := strings.Cut(field, "=")
		values["effect.x."+key] = data.Typed(value)
	}
	tuning, err := data.Default().With("the test", values)
	if err != nil {
		t.Fatal(err)
	}
	return tuning
}

func TestAnEffectReadsAsItActsWhereItIsListed(t *testing.T) {
	for _, c := range [][3]string{
		{"upgrade.cinder", "on=parry perfect=true to=other status=burning", "on a perfect parry, give the attacker burning"},
		{"move.thug.jab", "on=hit to=other hurt=3 status=burning", "on a hit, hurt the victim by 3 and give it burning"},
		{"upgrade.cinder", "on=hit nth=3 to=enemies around=other within=90 pick=nearest count=2 stun=0.3",
			"on every 3rd hit, find the 2 nearest enemies within 90 units of the victim and stagger them for 0.3 s"},
		{"zone.fire_flames", "hurt=5", "as the zone acts, hurt enemies on the zone by 5"},
		{"zone.furnace_shell", "to=enemies hurt=5", "as the zone acts, hurt everyone on the zone by 5"},
		{"zone.fan", "heal=2", "as the zone acts, heal everyone on the zone by 2"},
		{"status.burning", "heal=2", "as the status begins, heal the bearer by 2"},
		{"move.medic.mend", "heal=2", "as the move swings, heal the ally by 2"},
		{"enemy.thug", "on=hurt below=0.5 chance=0.25 delay=1 dash=-40",
			"on being hurt, if the owner is at 50% health or less, 25% of the time, wait 1 s, then dash 40 units away from the attacker"},
		{"enemy.thug", "", "on arriving, do nothing to the owner"},
	} {
		if got := For(with(t, c[0], c[1])).Of("x").String(); got != c[2] {
			t.Errorf("in %s, %s reads\n%s, not\n%s", c[0], c[1], got, c[2])
		}
	}
}

func TestEveryFieldOfAnEffectIsWordedAndInOnePart(t *testing.T) {
	worded := map[string]bool{"extends": true}
	for _, c := range [][2]string{
		{"move.swords.light1", "beat=1.5 delay=1 hitbox=swords.light2 dash=9 move=swords.light2 summon=thug prop=crate rouse=1 tied=true"},
		{"upgrade.cinder", "on=hit with=heavy perfect=true while=keen has=burning below=0.5 chance=0.5 nth=2 cooldown=1 to=enemies arc=90 only=static pick=chain count=2 " +
			"hurt=1 share=1 poise=1 stun=1 floors=true push=1 heal=1 raise=1 status=static stacks=2 clears=keen spirit=1 stamina=1 shot=archer.shot zone=fan haunt=true then=medic_mend"},
		{"status.keen", "on=every ends=true"},
	} {
		for _, p := range For(with(t, c[0], c[1])).Of("x") {
			worded[p.Key] = true
		}
	}
	for _, k := range data.Keys() {
		field, ok := strings.CutPrefix(k.Name, "effect.NAME.")
		if !ok {
			continue
		}
		if !worded[field] {
			t.Errorf("no phrase words %s", field)
		}
		if in := slices.DeleteFunc(slices.Clone(Parts), func(p Part) bool { return !slices.Contains(p.Keys, field) }); len(in) != 1 && field != "extends" {
			t.Errorf("%s is in %d parts", field, len(in))
		}
		naming, _ := k.Naming()
		said := map[string]string{}
		for _, choice := range naming.Choices {
			e := data.Effect{On: data.OnHit, To: data.ToEnemies, Count: 2, Heal: 1}
			if f := reflect.ValueOf(&e).Elem().FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, field) }); naming.Many {
				f.Set(reflect.Append(f, reflect.ValueOf(choice).Convert(f.Type().Elem())))
			} else {
				f.SetString(choice)
			}
			sentence := write(&e, carrier{table: "upgrade"})
			text := sentence.String()
			if said[text] != "" || strings.Contains(text, "never") || strings.Contains(text, "  ") || !slices.ContainsFunc(sentence, func(p Phrase) bool { return p.Key == field }) {
				t.Errorf("%s = %s reads %q, as %q does", field, choice, text, said[text])
			}
			said[text] = choice
		}
	}
}

func TestEveryBuiltInEffectHasATidySentence(t *testing.T) {
	book := For(data.Default())
	for _, name := range data.Default().Entries("effect") {
		text := book.Of(name).String()
		t.Logf("%s: %s", name, text)
		for _, flaw := range []string{"  ", " ,", "%!", "nobody", "never"} {
			if strings.Contains(text, flaw) {
				t.Errorf("%s reads %q", name, text)
			}
		}
	}
}
