// An ignored error beside a pointer that is used ends in a panic, not in a stand-in.
package app

import (
	"encoding/json"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Image struct{ Size int64 }

func Describe() (Image, error) {
	var image Image
	manifest, _ := fetch()
	image.Size = manifest.Size
	return image, nil
}

func fetch() (*Image, error) {
	response, err := web.Get("https://registry.example/manifest")
	if err != nil {
		return nil, err
	}
	var manifest Image
	return &manifest, json.NewDecoder(response.Body).Decode(&manifest)
}
