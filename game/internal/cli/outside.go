package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
	"outnumbered/internal/textfile"
)

// outsideBot returns a player who reads one line of standard input for each tick.
func outsideBot(stdin io.Reader, stderr io.Writer) replay.Player {
	var lines *bufio.Scanner
	warned := false
	return func(seen *frame.Frame) (fight.Input, error) {
		if lines == nil { // no sooner, since a bot says nothing until it has been sent a tick
			lines = bufio.NewScanner(unmarked(stdin))
		}
		command, err := readCommand(lines)
		if err != nil {
			return fight.Input{}, fmt.Errorf("the command in reply to tick %d: %w", seen.Tick, err)
		}
		if !warned {
			warned = warnOfUnknownField(stderr, lines.Bytes())
		}
		return fight.Input{Commands: []combat.Command{command}}, nil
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

func readCommand(lines *bufio.Scanner) (command combat.Command, err error) {
	switch {
	case lines.Scan():
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return command, errors.New("over the limit: a command may hold at most 64 KiB")
	case lines.Err() != nil:
		return command, lines.Err()
	default:
		return command, io.EOF
	}
	text := bytes.TrimSpace(lines.Bytes())
	if !bytes.HasPrefix(text, []byte("{")) || !json.Valid(text) {
		return command, fmt.Errorf(`must be a JSON object on one line, such as {"move":[1,0],"hold":["parry"]}, not %.60q`, text)
	}
	err = json.Unmarshal(text, &command)
	return command, err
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
