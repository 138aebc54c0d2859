// oauth2.NoContext has no deadline, and no client of its own.
package app

import "golang.org/x/oauth2"

func Load(source oauth2.TokenSource) error {
	_, err := oauth2.NewClient(oauth2.NoContext, source).Get("https://api.example/orders") // want `notimeout/http`
	return err
}
