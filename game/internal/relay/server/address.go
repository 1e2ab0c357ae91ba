package server

import (
	"net"
	"net/netip"
	"slices"
)

// addressesOf returns the HOST:PORT at which this machine reaches a listener. If that
// listens on all interfaces, it also returns the one for other machines, if there is one.
func addressesOf(listening net.Addr) (here, others string) {
	at, _ := netip.ParseAddrPort(listening.String())
	if !at.Addr().IsUnspecified() {
		return listening.String(), ""
	}
	here = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), at.Port()).String()
	if best, ok := likeliest(ownAddresses()); ok {
		others = netip.AddrPortFrom(best, at.Port()).String()
	}
	return here, others
}

func ownAddresses() (all []netip.Addr) {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil && i.Flags&net.FlagRunning != 0 {
				all = append(all, prefix.Addr())
			}
		}
	}
	return all
}

// Home routers mostly give out the first of these, and containers and VPNs the later ones.
var homeFirst = []string{"192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0", "::/0"}

// likeliest returns the address by which a phone in the same house is most likely to reach this machine.
func likeliest(addresses []netip.Addr) (netip.Addr, bool) {
	for _, network := range homeFirst {
		inside := func(a netip.Addr) bool { return a.IsGlobalUnicast() && netip.MustParsePrefix(network).Contains(a) }
		if i := slices.IndexFunc(addresses, inside); i >= 0 {
			return addresses[i], true
		}
	}
	return netip.Addr{}, false
}
