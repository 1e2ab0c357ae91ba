package socket

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// parse returns an address's folder with the "ws" or "http" taken off its front, as in "s://host/folder/".
func parse(address string) (string, error) {
	address = strings.TrimSpace(address)
	full, bare := address, !strings.Contains(address, "://")
	if bare {
		full = "ws://" + address
	}
	if u, err := url.Parse(full); err == nil && u.Hostname() != "" && u.User == nil && validPort(u.Port(), bare) {
		folder := u.Host + strings.TrimRight(strings.TrimSuffix(u.EscapedPath(), "/index.html"), "/") + "/"
		switch u.Scheme {
		case "ws", "http":
			return "://" + folder, nil
		case "wss", "https":
			return "s://" + folder, nil
		}
	}
	return "", fmt.Errorf("a relay's address is like 192.168.1.20:8080 or wss://example.com, not %.60q", address)
}

func validPort(port string, needed bool) bool {
	if port == "" {
		return !needed
	}
	number, err := strconv.ParseUint(port, 10, 16)
	return err == nil && number > 0
}
