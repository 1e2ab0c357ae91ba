package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// halfTexture is shared by all canvases, and used only on the goroutine that draws.
var halfTexture *ebiten.Image

// AtHalfResolution directs the canvas to a texture of some size, which draw must
// cover. It then shows that from a corner on, with each pixel as four.
func (c *Canvas) AtHalfResolution(corner, size image.Point, draw func()) {
	bounds := image.Rectangle{Max: size}
	if halfTexture == nil || !bounds.In(halfTexture.Bounds()) {
		if halfTexture != nil {
			halfTexture.Deallocate()
		}
		halfTexture = ebiten.NewImageWithOptions(image.Rect(0, 0, powerOfTwo(size.X), powerOfTwo(size.Y)), &ebiten.NewImageOptions{Unmanaged: true})
	}
	target, half := c.target, halfTexture.SubImage(bounds).(*ebiten.Image)
	c.Flush()
	c.Begin(half)
	draw()
	c.Flush()
	c.Begin(target)

	// Without a GPU, smoothing or blending here would cost all that has been saved.
	options := ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{half}}
	corner = corner.Add(target.Bounds().Min)
	options.GeoM.Scale(2, 2)
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	target.DrawRectShader(size.X, size.Y, copyShader(), &options)
}
