package socket

import (
	"strings"
	"testing"
)

func TestAnAddressMayBeTypedOrTakenFromAPage(t *testing.T) {
	for address, want := range map[string]string{
		" 192.0.2.7:8080\n":     "http://192.0.2.7:8080/",
		"[::1]:8080":            "http://[::1]:8080/",
		"ws://den:8080":         "http://den:8080/",
		"WSS://example.com":     "https://example.com/",
		"wss://example.com/sub": "https://example.com/sub/",
		"https://example.com/out numbered/index.html?room=BCDF#pack=": "https://example.com/out%20numbered/",
	} {
		if _, err := Dialer(address); err != nil || Site(address) != want {
			t.Errorf("%q gave %q and %v, want %q", address, Site(address), err, want)
		}
	}
}

func TestABadAddressIsAnsweredWithAGoodOne(t *testing.T) {
	for _, address := range []string{"", "den", "8080", ":8080", "den:80800", "den:0", "den:port", "ws://", "ftp://den:21", "file:///game/", "ws://me:secret@den", "two words:80"} {
		if _, err := Dialer(address); err == nil || !strings.Contains(err.Error(), "wss://example.com") || Site(address) != "" {
			t.Errorf("%q gave %q and %v", address, Site(address), err)
		}
	}
}
