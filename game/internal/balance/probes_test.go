package balance

import (
	"os/exec"
	"testing"
)

func TestAWordOfACommandReachesItWhole(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	for _, word := range []string{"a.b=1,2", "my room.toml", "it's $HOME; *", `~\"`, "two\nlines\n", ""} {
		if got, err := exec.Command("sh", "-c", "printf '[%s]' "+shellWord(word)).Output(); err != nil || string(got) != "["+word+"]" {
			t.Errorf("%q arrives as %s, %v", word, got, err)
		}
	}
}
