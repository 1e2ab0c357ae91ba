//go:build e2e

package e2e

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"outnumbered/game/internal/wire"
)

func TestNginxSendsEachRoomToOneOfTwoRelaysOverTLS(t *testing.T) {
	var relays [2]string
	var processes [2]*os.Process
	for i := range relays {
		cmd := command(t, nil, game(t), "relay", "--listen", "127.0.0.1:0", "--behind-proxy", "--per-address", "200")
		relays[i] = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(<-start(t, cmd))
		processes[i] = cmd.Process
	}
	proxy := startNginx(t, relays)

	const rooms = 24
	var guests []*websocket.Conn
	for range rooms {
		_, code := proxy.greet(t, "", wire.Greeting{}, wire.Code)
		proxy.greet(t, string(code), wire.Greeting{Create: true}, wire.Welcome)
		guest, _ := proxy.greet(t, string(code), wire.Greeting{}, wire.Welcome)
		guests = append(guests, guest)
	}
	if first, second := roomsAt(t, relays[0]), roomsAt(t, relays[1]); first == 0 || second == 0 || first+second != rooms {
		t.Errorf("the relays have %d and %d of %d rooms", first, second, rooms)
	}

	check(t, processes[0].Signal(syscall.SIGINT))
	check(t, processes[1].Signal(syscall.SIGTERM))
	for _, guest := range guests {
		if denial := awaitKind(t, guest, wire.Refusal); !strings.Contains(string(denial), string(wire.Closing)) {
			t.Errorf("a player was told %s", denial)
		}
	}
}

type nginx struct {
	address string
	client  *http.Client
}

// startNginx runs the manual's own lines, with other addresses and a certificate that signs itself.
func startNginx(t *testing.T, relays [2]string) nginx {
	manual, err := os.ReadFile("../../../docs/relay.md")
	check(t, err)
	_, lines, _ := strings.Cut(string(manual), "```nginx\n")
	lines, _, _ = strings.Cut(lines, "```")

	// This server lends its certificate, a client that trusts it, and a port that is free.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	proxy := nginx{lender.Listener.Addr().String(), lender.Client()}
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	check(t, err)

	dir := t.TempDir()
	lines = strings.NewReplacer("127.0.0.1:8081", relays[0], "127.0.0.1:8082", relays[1], "listen 443", "listen "+proxy.address, "/etc/ssl/game", dir).Replace(lines)
	if !strings.Contains(lines, proxy.address) {
		t.Fatalf("nginx would not listen on loopback:\n%s", lines)
	}
	for _, use := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		lines += use + "_temp_path temp;\n"
	}
	for name, text := range map[string][]byte{
		"fullchain.pem": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		"privkey.pem":   pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
		"nginx.conf":    fmt.Appendf(nil, "daemon off; master_process off; pid pid; events {} http { access_log off;\n%s}", lines),
	} {
		check(t, os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	start(t, command(t, nil, "/usr/sbin/nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr"))
	awaitListener(t, proxy.address)
	return proxy
}

func awaitListener(t *testing.T, address string) {
	for ctx := deadline(t); ; time.Sleep(10 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil {
			conn.Close()
			return
		}
		check(t, ctx.Err())
	}
}

// greet connects as a page of the proxy's own would, and returns the body of the answer.
func (n nginx) greet(t *testing.T, code string, g wire.Greeting, want wire.Kind) (*websocket.Conn, []byte) {
	header := http.Header{"Origin": {"https://" + n.address}}
	ws, _, err := websocket.Dial(deadline(t), "wss://"+n.address+"/relay?room="+code, &websocket.DialOptions{HTTPClient: n.client, HTTPHeader: header})
	check(t, err)
	t.Cleanup(func() { ws.CloseNow() })
	g.Protocol, g.Players = wire.Protocol, 1
	check(t, ws.Write(t.Context(), websocket.MessageBinary, wire.JSON(wire.Hello, 0, g).Bytes()))
	return ws, awaitKind(t, ws, want)
}

func awaitKind(t *testing.T, ws *websocket.Conn, want wire.Kind) []byte {
	t.Helper()
	for {
		_, text, err := ws.Read(deadline(t))
		check(t, err)
		m, err := wire.Parse(text)
		check(t, err)
		switch m.Kind {
		case want:
			return m.Body
		case wire.Refusal:
			t.Fatalf("the relay answered %s", m.Body)
		}
	}
}

func roomsAt(t *testing.T, address string) int {
	reply, err := http.Get("http://" + address + "/health")
	check(t, err)
	defer reply.Body.Close()
	var health struct{ Rooms int }
	check(t, json.NewDecoder(reply.Body).Decode(&health))
	return health.Rooms
}
