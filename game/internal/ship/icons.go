package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"outnumbered/game/internal/about"
)

// addIcons adds the page's icon, and those of a home screen.
func addIcons(files bundle) error {
	for name, icon := range map[string]image.Image{
		"icon.png":          about.Icon(256),
		"icon-192.png":      about.Icon(192),
		"icon-512.png":      about.Icon(512),
		"icon-maskable.png": tile(512, 0.78), // a launcher may cut away all but 0.8
		"icon-apple.png":    tile(180, 0.9),
	} {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, icon); err != nil {
			return err
		}
		files.add(name, document, encoded.Bytes())
	}
	return nil
}

// tile is the icon on an opaque square, for a system that cuts its own shape from it.
func tile(size int, share float64) image.Image {
	rim := about.Icon(size).At(size/2, size/20)
	return framed(size, share, image.NewUniform(rim))
}

// framed is the icon over a background, taking up a share of its width.
func framed(size int, share float64, background image.Image) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	draw.Draw(picture, picture.Rect, background, image.Point{}, draw.Src)
	inner := picture.Rect.Inset(int(float64(size) * (1 - share) / 2))
	draw.Draw(picture, inner, about.Icon(inner.Dx()), image.Point{}, draw.Over)
	return picture
}
