package main

import (
	"fmt"
	"net/url"
	"strings"
)

// address is where a site is public. It ends in a slash, or is empty if nobody has said.
type address string

// UnmarshalText takes the address of the site's folder, or of its page.
func (a *address) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return nil
	}
	u, err := url.Parse(string(text))
	if err != nil || (u.Scheme != "https" && u.Scheme != "http") || u.Host == "" || u.User != nil || strings.ContainsAny(string(text), "?#") {
		return fmt.Errorf("%q is not a site's address such as https://example.com/outnumbered/", text)
	}
	*a = address(strings.TrimSuffix(strings.TrimSuffix(u.String(), "/index.html"), "/") + "/")
	return nil
}
