package about

import (
	"image/color"
	"testing"
)

func TestAReleaseNamesTheBuild(t *testing.T) {
	if got := Version(); got != "devel" {
		t.Errorf("a build with no release and no commit is called %q", got)
	}
	release = "v1.2.3"
	defer func() { release = "" }()
	if got := Version(); got != release {
		t.Errorf("release %s is called %q", release, got)
	}
}

func TestEveryIconIsRoundWithTheHeroInTheMiddle(t *testing.T) {
	for _, icon := range Icons() {
		size := icon.Bounds().Dx()
		if corner := icon.At(0, 0); corner != (color.NRGBA{}) {
			t.Errorf("at %d pixels the corner is %v", size, corner)
		}
		if middle := icon.At(size/2-1, size/2); middle != hero {
			t.Errorf("at %d pixels the middle is %v", size, middle)
		}
	}
}
