//go:build !js

package desk

// ShowLink does nothing where there is no page.
func ShowLink(query, caption string) {}
