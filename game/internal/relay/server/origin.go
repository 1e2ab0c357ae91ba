package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strings"
)

// origins are patterns, each for a host or for a scheme and a host.
type origins []string

func parseOrigins(typed []string) (origins, error) {
	var all origins
	for _, text := range typed {
		pattern := strings.ToLower(strings.TrimSuffix(text, "/"))
		_, host, hasScheme := strings.Cut(pattern, "://")
		if !hasScheme {
			host = pattern
		}
		if _, err := path.Match(pattern, ""); err != nil || host == "" || strings.Contains(host, "/") {
			return nil, fmt.Errorf("an origin is like https://example.com or *.example.com, with no path, not %q", text)
		}
		all = append(all, pattern)
	}
	return all, nil
}

func (o origins) allow(r *http.Request, from client) bool {
	header := r.Header.Get("Origin")
	if header == "" {
		return true // it is no browser, and so could claim any origin
	}
	page, err := url.Parse(strings.ToLower(header))
	if err != nil || page.Host == "" {
		return false
	}
	// In DNS rebinding, a stranger's page points its own name at a relay that only its visitor can reach.
	rebound := from.nearby() && !localName(page.Hostname())
	if strings.EqualFold(page.Host, r.Host) && !rebound {
		return true
	}
	return slices.ContainsFunc(o, func(pattern string) bool {
		host, _ := path.Match(pattern, page.Host)
		whole, _ := path.Match(pattern, page.Scheme+"://"+page.Host)
		return host || whole
	})
}

// localName reports whether a host's name is one that no stranger can own.
func localName(host string) bool {
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	return slices.Contains([]string{"", ".localhost", ".local", ".lan", ".internal"}, path.Ext(host)) || strings.HasSuffix(host, ".home.arpa")
}
