// Package game puts the rules, the picture, the sound and the devices together.
//
//	os.Exit(game.Main(os.Args[1:]))
//
// Package game/fight is the same fight with no screen.
package game

// Main runs the game, or one of its tools, and returns the exit status. In a
// browser the page's address takes the place of the arguments.
func Main(args []string) int { return start(args) }
