//go:build race

package solve

func at[T any](list []T, i int) *T { return &list[i] }
