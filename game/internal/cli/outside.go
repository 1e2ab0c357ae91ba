package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/replay"
	"outnumbered/internal/textfile"
)

// partner is the model that plays those for whom an outside bot gives no command.
const partner = "reader"

// outsideBot returns a player who reads one line of standard input for each tick.
func outsideBot(stdin io.Reader, stderr io.Writer, setup fight.Setup) replay.Player {
	var lines *bufio.Scanner
	var team *bots.Team
	warned := false
	return func(seen *frame.Frame) (in fight.Input, err error) {
		if lines == nil { // no sooner, since a bot says nothing until it has been sent a tick
			lines = bufio.NewScanner(unmarked(stdin))
			if team, err = bots.NewTeam(partner, setup); err != nil {
				return in, err
			}
		}
		in.Commands = team.Commands(seen)
		texts, err := readCommands(lines, len(in.Commands))
		for i, text := range texts {
			in.Commands[i] = combat.Command{}
			err = cmp.Or(err, json.Unmarshal(text, &in.Commands[i]))
			warned = warned || err == nil && warnOfUnknownField(stderr, text)
		}
		if err != nil {
			return fight.Input{}, fmt.Errorf("the command in reply to tick %d: %w", seen.Tick, err)
		}
		return in, nil
	}
}

// unmarked reads past a byte order mark, which Windows tools write. The decoder
// waits for three bytes, so it is kept from a shorter line that can have no mark.
func unmarked(stdin io.Reader) io.Reader {
	text := bufio.NewReader(stdin)
	if first, _ := text.Peek(1); len(first) == 1 && first[0] >= utf8.RuneSelf {
		return textfile.NewReader(text)
	}
	return text
}

// readCommands returns the JSON objects of one line: the first player's, or where
// there are several players, a list that begins with it.
func readCommands(lines *bufio.Scanner, players int) ([]json.RawMessage, error) {
	switch {
	case lines.Scan():
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return nil, errors.New("over the limit: a command may hold at most 64 KiB")
	default:
		return nil, cmp.Or(lines.Err(), io.EOF)
	}
	line := bytes.TrimSpace(lines.Bytes())
	var texts []json.RawMessage
	if players == 1 || json.Unmarshal(line, &texts) != nil || len(texts) == 0 {
		texts = []json.RawMessage{line}
	}
	if len(texts) > players {
		return nil, fmt.Errorf("lists %d commands, for %d players", len(texts), players)
	}
	for _, text := range texts {
		if !bytes.HasPrefix(text, []byte("{")) || !json.Valid(text) {
			return nil, fmt.Errorf(`must be a JSON object on one line, such as {"move":[1,0],"hold":["parry"]}, not %.60q`, text)
		}
	}
	return texts, nil
}

// warnOfUnknownField points out what may be a slip. Like every reader of these
// lines, the fight goes on without it.
func warnOfUnknownField(stderr io.Writer, command []byte) bool {
	strict := json.NewDecoder(bytes.NewReader(command))
	strict.DisallowUnknownFields()
	err := strict.Decode(&combat.Command{})
	if err != nil {
		fmt.Fprintf(stderr, "outnumbered: ignoring a field of a command, which has move, aim and hold (%.80v)\n", err)
	}
	return err != nil
}
