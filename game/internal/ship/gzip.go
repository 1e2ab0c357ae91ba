package main

import (
	"bytes"
	"compress/gzip"
	"errors"
)

func gzipped(wasm []byte) ([]byte, error) {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // a valid level
	_, err := packer.Write(wasm)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}
