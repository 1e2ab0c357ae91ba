package main

import (
	"bytes"
	"compress/gzip"
	"errors"
)

// pack gzips the game.
func pack(wasm []byte) ([]byte, error) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(wasm)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}
