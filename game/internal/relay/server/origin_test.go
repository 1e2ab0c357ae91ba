package server

import (
	"net/http"
	"testing"

	"github.com/coder/websocket"
)

func TestWhichPagesMayConnect(t *testing.T) {
	withServer(t, Options{BehindProxy: true, Origins: []string{"https://Friend.example/", "*.games.example"}}, func(t *testing.T, r *rig) {
		for _, c := range []struct {
			name, from, host, origin, forwarded string
			allowed                             bool
		}{
			{"a desktop", home, "relay.example", "", "", true},
			{"its own page", home, "127.0.0.1:8080", "http://127.0.0.1:8080", "", true},
			{"its own page by name", home, "localhost:8080", "http://localhost:8080", "", true},
			{"a phone at home", "192.168.1.9:5000", "den.local:8080", "http://den.local:8080", "", true},
			{"its own public page", elsewhere, "relay.example", "http://relay.example", "", true},
			{"its own page by a proxy", home, "relay.example", "https://relay.example", "192.168.1.9", true},
			{"a listed page", home, "localhost", "https://friend.example", "", true},
			{"a page that matches", home, "localhost", "https://a.games.example", "", true},
			{"a listed page without TLS", home, "localhost", "http://friend.example", "", false},
			{"another port", home, "127.0.0.1:8080", "http://127.0.0.1:9090", "", false},
			{"a stranger's page", elsewhere, "relay.example", "https://stranger.example", "", false},
			{"a sandboxed page", home, "localhost", "null", "", false},
			{"a name rebound to loopback", home, "stranger.example:8080", "http://stranger.example:8080", "", false},
		} {
			header := http.Header{"Origin": {c.origin}, "X-Forwarded-For": {c.forwarded}}
			ws, reply, err := websocket.Dial(t.Context(), "ws://"+c.host+"/relay", &websocket.DialOptions{HTTPClient: r.client(c.from), HTTPHeader: header})
			if err == nil {
				ws.CloseNow()
			}
			if c.allowed && err != nil || !c.allowed && reply.StatusCode != http.StatusForbidden {
				t.Errorf("%s: %s, %v", c.name, reply.Status, err)
			}
		}
	})
}
