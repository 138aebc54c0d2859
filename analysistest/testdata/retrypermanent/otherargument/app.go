// A function that calls itself with another language, or with a feature turned off, asks for something else.
package app

import (
	"net/http"
	"net/url"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Page(language string) error {
	response, err := web.Get("https://wiki.example/" + language)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK && language != "en" {
		return Page("en")
	}
	return nil
}

func Say(styled bool) error {
	form := url.Values{}
	if styled {
		form.Set("style", "rich")
	}
	response, err := web.PostForm("https://chat.example/say", form)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK && styled {
		return Say(false)
	}
	return nil
}
