//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// everyone puts every kind, with allies and elites, by walls and drops at once.
const everyone = `
map = """
###############
#t..b...a...T.~
#..##.......g.~
#.y....P...~~.~
#s.........##.~
#..B..p..L..a.~
####~~~~~######
"""
[legend]
t = "thug"
T = "elite thug"
b = "blocker"
a = "archer"
g = "grabber"
s = "shield"
B = "brute"
L = "legion"
y = "ally thug"
p = "patrolling blocker"
[set]
assist.invincible = true
`

// probes returns, for each platform, the command that runs the probe on it.
func probes(t *testing.T) map[string][]string {
	probe := func(system, processor string) string {
		env := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
		return build(t, "probe-"+processor, env, "-tags", "e2e", "./probe")
	}
	all := map[string][]string{
		"amd64": {"qemu-x86_64", probe("linux", "amd64")},
		"arm64": {"qemu-aarch64", probe("linux", "arm64")},
		"wasm":  {"node", filepath.Join(run(t, nil, "go", "env", "GOROOT"), "lib/wasm/wasm_exec_node.js"), probe("js", "wasm")},
	}
	all[runtime.GOARCH] = all[runtime.GOARCH][1:] // this machine's own needs no emulator
	return all
}

func TestAFightHasTheSameHashesOnEveryPlatform(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	scenario, here := filepath.Join(dir, "everyone.toml"), filepath.Join(dir, "here.rec")
	check(t, os.WriteFile(scenario, []byte(everyone), 0o666))
	result := run(t, nil, game(t), "sim", "--scenario", scenario, "--bot", "expert", "--ticks", "3000", "--json", "--record", here)

	for platform, probe := range probes(t) {
		t.Run(platform, func(t *testing.T) {
			if hash := run(t, nil, slices.Concat(probe, []string{"verify", here})...); len(hash) != 16 || !strings.Contains(result, hash) {
				t.Errorf("a clone made halfway ends on %q, and the recorded fight on %s", hash, result)
			}
			there := filepath.Join(dir, platform+".rec")
			run(t, nil, slices.Concat(probe, []string{"record", there})...)
			run(t, nil, game(t), "replay", "--verify", there)
		})
	}
}
