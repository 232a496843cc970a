package program

import "testing"

func TestFilterGlobs(t *testing.T) {
	for _, test := range []struct {
		glob, name string
		want       bool
	}{
		{"com.shop", "com/shop/Order", true},
		{"com.shop", "com/shop/web/Page", true},
		{"com.shop", "com/shopping/Order", false},
		{"com.shop.*", "com/shop/Order", true},
		{"com.shop.*", "com/shop/web/Page", false},
		{"com.shop.**", "com/shop/web/Page", true},
		{"com/shop/Order.class", "com/shop/Order", true},
		{"com.shop.Order", "com/shop/Order$Line$1", true},
		{"com.shop.Order", "com/shop/OrderTest", false},
		{"com.shop.Order$Line", "com/shop/Order$Line", true},
		{"com.shop.Order$Line", "com/shop/Order$Line$1", true},
		{"com.shop.Order$Line", "com/shop/Order", false},
		{"**.*Test", "com/shop/OrderTest$1", true},
		{"com.{shop,bank}", "com/bank/Account", true},
	} {
		f, err := newFilter([]string{test.glob}, []string{test.glob})
		if err != nil {
			t.Fatal(err)
		}
		if f.includes(test.name) != test.want || f.excludes(test.name) != test.want {
			t.Errorf("%s on %s: want %t", test.glob, test.name, test.want)
		}
	}
}
