package flow

import (
	"unicode"
	"unicode/utf8"
)

// News is something to tell the players.
type News struct {
	Text   string
	Urgent bool // it must be read, and not only glimpsed
}

// Tell gives the players a short piece of news, in passing.
func (g *Game) Tell(text string) { g.news = append(g.news, News{Text: text}) }

// Warn gives them news that they must not miss.
func (g *Game) Warn(text string) { g.news = append(g.news, News{Text: text, Urgent: true}) }

func (g *Game) complain(problem error) {
	text := problem.Error()
	first, size := utf8.DecodeRuneInString(text)
	g.Warn(string(unicode.ToUpper(first)) + text[size:] + ".")
}

func (g *Game) try(err error) bool {
	if err != nil {
		g.complain(err)
	}
	return err == nil
}

// News returns, once, what the players have yet to be told.
func (g *Game) News() (news []News) {
	news, g.news = g.news, nil
	return news
}
