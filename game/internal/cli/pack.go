package cli

import (
	"errors"
	"fmt"

	"outnumbered/game/internal/atomicfile"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/vet"
)

type packCommand struct {
	Dir string `arg:"" help:"The data folder."`
	Out string `required:"" placeholder:"FILE.zip" help:"The pack to write."`
}

func (c *packCommand) Run(t Terminal) error {
	if c.Dir == "" {
		return errors.New("name the data folder to pack")
	}
	if err := atomicfile.Check(c.Out); err != nil {
		return err
	}
	folder, err := pack.Open(c.Dir)
	if err != nil {
		return err
	}
	zipped, remarks, err := vet.Pack(folder)
	if t.remark(remarks); err != nil {
		return err
	}
	if err := atomicfile.Write(c.Out, zipped); err != nil {
		return err
	}
	_, err = fmt.Fprintf(t.beside(c.Out), "Wrote %s, of %.1f kB. To play it, drop it on the game or use --data.\n", c.Out, float64(len(zipped))/1000)
	return err
}
