package main

import "testing"

func TestGrowthBetweenCollections(t *testing.T) {
	const mib = 1 << 20
	for _, c := range []struct{ live, collections, want int64 }{
		{0, 0, 32}, {50, 3, 82}, {200, 10, 250}, {200, 13, 280}, {1000, 500, 1800},
	} {
		if got := grown(c.live*mib, c.collections) / mib; got != c.want {
			t.Errorf("%d MiB after %d collections may grow to %d MiB, want %d", c.live, c.collections, got, c.want)
		}
	}
}
