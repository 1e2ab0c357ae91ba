//go:build !js

package files

// ShowLink does nothing where there is no page.
func ShowLink(ending, caption string) {}
