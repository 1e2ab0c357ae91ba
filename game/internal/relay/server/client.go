package server

import (
	"net/http"
	"net/netip"
	"strings"
)

// client is where a connection comes from.
type client struct {
	netip.Addr
	proxied bool
}

func clientAt(hostPort string) client {
	address, _ := netip.ParseAddrPort(hostPort)
	return client{Addr: address.Addr().Unmap()}
}

func clientOf(r *http.Request, behindProxy bool) client {
	if behindProxy {
		// The proxy adds the last. Any before that are the client's own claims.
		all := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		last := strings.TrimSpace(all[strings.LastIndex(all, ",")+1:])
		if address, err := netip.ParseAddr(last); err == nil {
			return client{Addr: address.Unmap(), proxied: true}
		}
	}
	return clientAt(r.RemoteAddr)
}

// share names those who share the limits of one address. With IPv6, one home has a whole /64.
func (c client) share() string {
	if c.Is6() {
		return netip.PrefixFrom(c.Addr, 64).Masked().String()
	}
	return c.String()
}

// nearby reports whether the client may be able to reach what the internet cannot.
func (c client) nearby() bool {
	return !c.proxied && (c.IsLoopback() || c.IsPrivate() || c.IsLinkLocalUnicast())
}
