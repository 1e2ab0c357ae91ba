//go:build e2e && browsers

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"testing"
)

// relayScript goes at the top of the page. It sends the console and any download
// to the test, and runs what the test sends back.
const relayScript = `<script>{
	const queue = [];
	window.report = (kind, text = "") => queue.push({ kind, text: String(text) });
	console.log = (text) => report("line", text);
	console.error = (...parts) => report("error", parts.join(" "));
	addEventListener("error", (event) => report("error", event.message));
	addEventListener("unhandledrejection", (event) => report("error", event.reason));
	addEventListener("keyup", async () => {
		for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame);
		report("drawn");
	}, { capture: true });
	HTMLAnchorElement.prototype.click = async function () {
		await fetch(%[1]q + "/download", { method: "POST", body: await (await fetch(this.href)).arrayBuffer() });
	};
	(async () => {
		for (;; await new Promise((resolve) => setTimeout(resolve, 40))) {
			const script = await fetch(%[1]q + "/reports", { method: "POST", body: JSON.stringify(queue.splice(0)) }).then((reply) => reply.text(), () => "");
			if (script) (async () => (0, eval)(script))().catch((error) => error).then((value) => report("value", value));
		}
	})();
}</script>`

// relay stands in for a debugging protocol, which Firefox and WebKit do not share.
type relay struct {
	address                       string
	lines, drawn, values, scripts chan string
	downloads                     chan []byte

	// cutting excuses errors while a test cuts a file short. WebKit tries what arrives.
	cutting atomic.Bool
}

func newRelay(t *testing.T) *relay {
	queue := func() chan string { return make(chan string, backlog) }
	r := &relay{lines: queue(), drawn: queue(), values: queue(), scripts: queue(), downloads: make(chan []byte, backlog)}
	mux := http.NewServeMux()
	mux.HandleFunc("/download", func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		content, _ := io.ReadAll(request.Body) // a file that is cut fails where it is read
		r.downloads <- content
	})
	mux.HandleFunc("/reports", func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		var reports []struct{ Kind, Text string }
		if json.NewDecoder(request.Body).Decode(&reports) != nil {
			return // the page was left meanwhile
		}
		for _, report := range reports {
			if to := map[string]chan string{"line": r.lines, "drawn": r.drawn, "value": r.values}[report.Kind]; to != nil {
				to <- report.Text
			} else if !r.cutting.Load() {
				t.Errorf("the page has an error: %s", report.Text)
			}
		}
		select {
		case script := <-r.scripts:
			io.WriteString(w, script)
		default:
		}
	})
	r.address = serve(t, mux)
	return r
}

// into adds the script to a release's page, as itch.io adds its own.
func (r *relay) into(site release) release {
	site.files["index.html"] = bytes.Replace(site.files["index.html"], []byte("<title>"), append(fmt.Appendf(nil, relayScript, r.address), "<title>"...), 1)
	return site
}
