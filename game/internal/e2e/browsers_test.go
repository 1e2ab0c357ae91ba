//go:build e2e && browsers

package e2e

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"outnumbered/combat/frame"
)

// desktopSize is small, since software draws it.
var desktopSize = image.Pt(800, 540)

// otherBrowser is one that only make browsers tries.
type otherBrowser struct {
	name, class string // the second is its window's
	packages    string // Debian's

	// command returns nothing if the browser is not installed.
	command func(t *testing.T, home string, proxy *url.URL) []string
}

var otherBrowsers = []otherBrowser{
	{"firefox", "firefox", "firefox-esr", firefox},
	{"webkit", "MiniBrowser", "webkit2gtk-driver libegl-mesa0 libgles2 gstreamer1.0-plugins-good", webKit},
}

func installed(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func firefox(t *testing.T, home string, proxy *url.URL) []string {
	program := installed("firefox-esr", "firefox")
	if program == "" {
		return nil
	}
	var preferences strings.Builder
	for _, preference := range []string{
		`"webgl.force-enabled", true`,
		`"network.proxy.type", 1`,
		`"network.proxy.http", "127.0.0.1"`, `"network.proxy.http_port", ` + proxy.Port(),
		`"network.proxy.ssl", "127.0.0.1"`, `"network.proxy.ssl_port", ` + proxy.Port(),
		`"network.proxy.failover_direct", false`, `"network.proxy.allow_bypass", false`,
		`"network.dns.disabled", true`, `"network.trr.mode", 5`,
		`"network.captive-portal-service.enabled", false`, `"network.connectivity-service.enabled", false`,
		// Each of these would put something over the page.
		`"browser.aboutwelcome.enabled", false`, `"browser.preonboarding.enabled", false`, `"termsofuse.bypassNotification", true`,
		`"datareporting.policy.dataSubmissionEnabled", false`, `"browser.shell.checkDefaultBrowser", false`,
		`"browser.startup.homepage_override.mstone", "ignore"`,
	} {
		fmt.Fprintf(&preferences, "user_pref(%s);\n", preference)
	}
	check(t, os.WriteFile(filepath.Join(home, "user.js"), []byte(preferences.String()), 0o666))
	return []string{program, "--no-remote", "--profile", home}
}

func webKit(t *testing.T, _ string, proxy *url.URL) []string {
	places, err := filepath.Glob("/usr/lib/*/webkit*gtk-*/MiniBrowser")
	check(t, err)
	program := installed(append([]string{"MiniBrowser"}, places...)...)
	if program == "" {
		return nil
	}
	return []string{program, "--proxy=" + proxy.String(), "--ignore-host=127.0.0.1"}
}

// sitter is at a browser's window, and presses the X server's keys.
type sitter struct {
	*player
	*relay
	name   string
	env    []string
	screen string // the file in which Xvfb keeps its pixels
}

func (b otherBrowser) open(t *testing.T, r *relay, address string) sitter {
	// The browser's own calls home go to this, which answers none.
	proxy, err := url.Parse(serve(t, http.NotFoundHandler()))
	check(t, err)
	home, err := os.MkdirTemp(programs, b.name) // its helpers may write there after the test
	check(t, err)
	program := b.command(t, home, proxy)
	if program == nil || installed("Xvfb") == "" || installed("xdotool") == "" {
		t.Fatalf("%s, Xvfb or xdotool is missing. On Debian: apt-get install %s xvfb xdotool", b.name, b.packages)
	}
	env := append(display(t, "-screen", "0", fmt.Sprintf("%dx%dx24", desktopSize.X, desktopSize.Y), "-fbdir", home),
		"HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CACHE_HOME="+home, "GDK_BACKEND=x11", "MOZ_ENABLE_WAYLAND=0", "NO_AT_BRIDGE=1")
	start(t, command(t, env, append(program, address)...))
	s := sitter{&player{T: t, lines: r.lines}, r, b.name, env, filepath.Join(home, "Xvfb_screen0")}
	s.await(`document.readyState`, "complete")
	// With no window manager, nothing sizes the window or gives it the focus.
	s.xdotool(fmt.Sprintf("search --sync --onlyvisible --class %s windowmove %%1 0 0 windowsize %%1 %d %d windowfocus %%1", b.class, desktopSize.X, desktopSize.Y))()
	s.await(`document.hasFocus()`, "true")
	return s
}

func (s sitter) xdotool(script string) func() {
	return func() { run(s.T, s.env, append([]string{"xdotool"}, strings.Fields(script)...)...) }
}

func receive[T any](t *testing.T, what string, from <-chan T) (got T) {
	t.Helper()
	select {
	case got = <-from:
	case <-time.After(patience / 2):
		t.Fatal("gave up waiting for", what)
	}
	return got
}

// press gives each key its own draws, since two that fall in one slow frame are one chord.
func (s sitter) press(keys ...string) {
	s.Helper()
	for _, key := range keys {
		s.evaluate(`(async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame) })()`)
		for len(s.drawn) > 0 {
			<-s.drawn
		}
		s.xdotool("key " + key)()
		receive(s.T, "the page to hear "+key, s.drawn)
	}
}

func (s sitter) evaluate(script string) string {
	s.Helper()
	s.scripts <- script
	return receive(s.T, script, s.values)
}

func (s sitter) await(script, want string) {
	s.Helper()
	for giveUp := time.Now().Add(patience / 4); ; {
		got := s.evaluate(script)
		if got == want {
			return
		}
		if time.Now().After(giveUp) {
			s.Fatalf("%s is %q, not %q", script, got, want)
		}
	}
}

func (s sitter) reach(place, page string) {
	s.Helper()
	s.until(place+" under "+page, nil, func(t tick) bool { return t.Place == place && t.Page == page })
}

// screenshot also leaves the picture in .build/browsers, for a person to look at.
func (s sitter) screenshot(name string) image.Image {
	dump, err := os.ReadFile(s.screen)
	check(s.T, err)
	picture := image.NewRGBA(image.Rectangle{Max: desktopSize})
	pixels := dump[len(dump)-len(picture.Pix):]
	for i := 0; i < len(pixels); i += 4 {
		copy(picture.Pix[i:], []byte{pixels[i+2], pixels[i+1], pixels[i], 0xff})
	}
	const dir = "../../../.build/browsers"
	check(s.T, os.MkdirAll(dir, 0o777))
	file, err := os.Create(filepath.Join(dir, s.name+"-"+name+".png"))
	check(s.T, err)
	defer file.Close()
	check(s.T, png.Encode(file, picture))
	return picture
}

// inOtherBrowsers builds first, so that no browser's time goes on that.
func inOtherBrowsers(t *testing.T, test func(t *testing.T, b otherBrowser, h *fickleHost, r *relay)) {
	site(t)
	game(t)
	for _, b := range otherBrowsers {
		t.Run(b.name, func(t *testing.T) {
			h, r := newFickleHost(t), newRelay(t)
			h.deploy("/a/", r.into(realRelease(t)))
			test(t, b, h, r)
		})
	}
}

func TestOtherBrowsersPlayAFightWithTheDesktopsHashes(t *testing.T) {
	inOtherBrowsers(t, func(t *testing.T, b otherBrowser, h *fickleHost, r *relay) {
		s := b.open(t, r, h.URL+"/a/?events&seed=5&"+strings.Join(gentle, "&"))
		defer s.screenshot("last")
		s.playThrough(hands{
			attack: s.xdotool("key j"), parry: s.xdotool("key k"), retry: s.xdotool("key Return"),
			evadeLeft: s.xdotool("keydown a key space keyup a"),
		})
		wantFight(t, s.screenshot("fight"), desktopSize)

		s.scripts <- `location = "?events&seed=3&scenario=gauntlet&assist.invincible=true"`
		s.until("the gauntlet", nil, func(t tick) bool { return begins(t) && t.Seed == 3 })
		s.until("ten seconds with a hit", s.xdotool("keydown d key j keyup d"), func(t tick) bool { return t.Tick > 600 && s.heroDid(frame.Hit, anyhow) })
		s.xdotool("key F9")()
		file := filepath.Join(t.TempDir(), "fight.rec")
		check(t, os.WriteFile(file, receive(t, "the recording", s.downloads), 0o666))
		t.Log(run(t, nil, game(t), "replay", "--verify", file))
	})
}

func TestOtherBrowsersPlayOnlineWithADesktop(t *testing.T) {
	inOtherBrowsers(t, func(t *testing.T, b otherBrowser, h *fickleHost, r *relay) {
		address := startRelay(t, "--origin", h.URL)
		partner := start(t, command(t, nil, game(t), "sim", "--relay", address, "--room", "ours", "--players", "2", "--bot", "expert", "--json"))
		s := b.open(t, r, h.URL+"/a/?events&room=ours&relay="+address)
		defer s.screenshot("online")
		end := s.until("the end", s.xdotool("key j"), func(t tick) bool { return t.Hash != "" })
		if theirs := receive(t, "the partner's result", partner); !strings.Contains(theirs, end.Hash) {
			t.Errorf("the page ends with the hash %s, and the desktop with %s", end.Hash, theirs)
		}
	})
}

func TestOtherBrowsersKeepTheSaveAndARecording(t *testing.T) {
	best := filepath.Join(t.TempDir(), "best")
	run(t, nil, game(t), "sim", "--scenario", "turns", "--ticks", "600", "--record", best)
	recording, err := os.ReadFile(best)
	check(t, err)
	inOtherBrowsers(t, func(t *testing.T, b otherBrowser, h *fickleHost, r *relay) {
		s := b.open(t, r, h.URL+"/a/?events")
		defer s.screenshot("last")
		s.reach("title", "menu")
		s.press("Return")
		s.reach("tutorial", "")
		s.press("Escape")
		s.reach("tutorial", "pause")
		s.press("Down", "Down")
		s.screenshot("pause")
		s.press("Return")
		s.reach("hub", "")

		t.Log("A recording in local storage moves to IndexedDB at the next start.")
		s.evaluate(fmt.Sprintf(`{
			const save = JSON.parse(atob(localStorage["outnumbered/save.json"]));
			save.progress.arenas = { turns: { attempts: 1, score: 9000 } };
			localStorage["outnumbered/save.json"] = btoa(JSON.stringify(save));
			localStorage["outnumbered/best-turns.jsonl.gz"] = %q;
		}`, base64.StdEncoding.EncodeToString(recording)))
		s.xdotool("key F5")()
		s.reach("title", "menu")
		s.await(`Object.keys(localStorage)`, "outnumbered/save.json")
		s.press("Down")
		s.screenshot("title")
		s.press("Return", "Return")
		s.reach("title", "arena")
		s.press("Down", "Return")
		s.reach("best run", "")

		t.Log("The progress is there with no network too.")
		s.await(wholeReleases, releaseIn(t, site(t)))
		h.Close()
		s.xdotool("key F5")()
		s.reach("title", "menu")
		s.press("Return")
		s.reach("hub", "")
	})
}

func TestOtherBrowsersTakeANewReleaseWholeOrNotAtAll(t *testing.T) {
	inOtherBrowsers(t, func(t *testing.T, b otherBrowser, h *fickleHost, r *relay) {
		old, next := r.into(standIn(t, "old")), r.into(standIn(t, "next"))
		h.deploy("/a/", old)
		s := b.open(t, r, h.URL+"/a/")
		defer s.screenshot("last")
		s.await(wholeReleases, old.folder)
		reload := func(want release) {
			t.Helper()
			for len(s.player.lines) > 0 {
				<-s.player.lines
			}
			s.xdotool("key F5")()
			if got := receive(t, "a start", s.player.lines); got != want.name {
				t.Fatalf("it plays the %s release, not the %s", got, want.name)
			}
		}
		r.cutting.Store(true)
		for _, file := range []string{next.folder + "/guest.js", next.game()} {
			h.deploy("/a/", next)
			h.answer("/a/"+file, cutShort(next.files[file]))
			reload(old)
		}
		r.cutting.Store(false)
		h.deploy("/a/", next)
		reload(next)
		s.await(wholeReleases, next.folder)
	})
}
