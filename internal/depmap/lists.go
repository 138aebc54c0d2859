package depmap

import "slices"

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

// preferring returns the items that are wanted, or all if none is.
func preferring[T any](items []T, wanted func(T) bool) []T {
	if kept := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) }); len(kept) > 0 {
		return kept
	}
	return items
}

// bestOfEach keeps one item for each key, in the order in which the keys first appear.
func bestOfEach[T any, K comparable](items []T, key func(T) K, beats func(item, kept T) bool) []T {
	kept, index := []T{}, map[K]int{}
	for _, item := range items {
		k := key(item)
		if i, found := index[k]; !found {
			index[k], kept = len(kept), append(kept, item)
		} else if beats(item, kept[i]) {
			kept[i] = item
		}
	}
	return kept
}
