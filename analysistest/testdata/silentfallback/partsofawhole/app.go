// A picture that is drawn from several tiles is no cached answer.
package app

import (
	"image"
	"image/color"
	"image/draw"
	"log"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

// Size is set by the program.
var Size int

func Draw(tiles []string) (*image.RGBA, error) {
	picture := image.NewRGBA(image.Rect(0, 0, Size, Size))
	for _, tile := range tiles {
		response, err := web.Get(tile)
		if err != nil {
			log.Print(err)
			continue
		}
		part, _, _ := image.Decode(response.Body)
		picture.Set(0, 0, color.Black)
		draw.Draw(picture, part.Bounds(), part, image.Point{}, draw.Over)
	}
	return picture, nil
}
