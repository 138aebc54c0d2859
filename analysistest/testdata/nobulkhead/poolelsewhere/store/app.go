// Package store counts visits.
package store

import "database/sql"

type Store struct{ DB *sql.DB }

func (s *Store) Count() { s.DB.Exec("UPDATE pages SET visits = visits + 1") }
