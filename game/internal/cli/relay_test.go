package cli

import (
	"net"
	"testing"
)

func TestARelayThatCannotStartSaysWhatToChange(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	relay := "relay --listen " + taken.Addr().String()
	fail(t, "", relay, "--listen")
	fail(t, "", relay+" --site "+t.TempDir(), "index.html", "make web")
	fail(t, "", relay+" --origin https://example.com/game", "no path")
	fail(t, "", relay+" --rooms 0", "from 1")
	fail(t, "", "relay --listen 8080", "127.0.0.1:8080")
}
