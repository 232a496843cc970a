package explain

import (
	"slices"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/evidence"
	"reachgen/schema"
)

// shop is the result for a small program. Existing metadata covers its last need.
func shop() *Index {
	short := &evidence.Step{Text: "short"}
	long := &evidence.Step{Text: "long", Prev: &evidence.Step{Text: "source"}}
	guess := &evidence.Step{Text: "guess"}
	result := &scanner.Result{
		MainClass: "shop.Main",
		Needs: []evidence.Need{
			{Kind: schema.Flag, Name: "shop.Order", Member: schema.AllDeclaredFields, Reason: guess, Status: evidence.Inferred},
			{Kind: schema.Method, Name: "shop.Order", Member: "total", Params: "int", Reason: long},
			{Kind: schema.Type, Name: "shop.Order", Reason: short},
			{Kind: schema.QueriedMethod, Name: "shop.Order", Member: "peek", Reason: short},
			{Kind: schema.Type, Name: "shop.Order$Line", Reason: short},
			{Kind: schema.Type, Name: "lib.Order", Reason: short},
			{Kind: schema.Proxy, Name: "shop.A,shop.B", Reason: short},
			{Kind: schema.Resource, Name: "shop/terms.txt", Reason: short},
			{Kind: schema.Glob, Name: "web/**", Reason: short},
			{Kind: schema.Type, Name: "lib.Shipped", Reason: short},
		},
		Sites: []evidence.Site{
			{Call: "forName", Kind: "class", Status: evidence.Open},
			{Call: "getResource", Kind: "resource", Status: evidence.Open},
			{Call: "loadClass", Kind: "class", Status: evidence.Proven},
		},
	}
	for _, need := range result.Needs[:len(result.Needs)-1] {
		result.Entries = append(result.Entries, need.Entry)
	}
	known := map[string]scanner.Presence{
		"shop.Order": scanner.Reached, "shop.A": scanner.Reached, "shop.B": scanner.Reached, "shop.Unused": scanner.Unreached,
		"shop/Unused.class": scanner.Unreached, "web/a/index.html": scanner.Unreached, "top.txt": scanner.Unreached,
	}
	return newIndex(result, func(name string) scanner.Presence { return known[name] })
}

func TestResolve(t *testing.T) {
	x := shop()
	for text, want := range map[string]string{
		"shop.Order": "shop.Order", "shop/Order.class": "shop.Order", "Order": "lib.Order; shop.Order",
		"shop.Order.Line": "shop.Order$Line", "Line": "shop.Order$Line", "Unused": "shop.Unused",
		"shop.Order.total": "shop.Order.total", "shop.Order::total": "shop.Order.total", "total": "total",
		"Line#new": "shop.Order$Line.<init>", "shop.Order#total(int, long)": "shop.Order.total(int, long)",
		"/shop/terms.txt": "resource shop/terms.txt", "terms.txt": "resource shop/terms.txt", "top.txt": "resource top.txt",
		"no/file.txt": "resource no/file.txt", "no.Class": "no.Class",
	} {
		if got := describe(x.Resolve(text)); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestVerdicts(t *testing.T) {
	x := shop()
	for q, want := range map[Query]Verdict{
		{Kind: Class, Name: "shop.Order"}:                                  Registered,
		{Kind: Class, Name: "shop.Order", JNI: true}:                       Unregistered,
		{Kind: Serialization, Name: "shop.Order"}:                          Unregistered,
		{Kind: Class, Name: "lib.Shipped"}:                                 Covered,
		{Kind: Method, Name: "shop.Order", Member: "total", Params: "int"}: Registered,
		{Kind: Method, Name: "shop.Order", Member: "total"}:                Unregistered,
		{Kind: Method, Name: "shop.Order", Member: "peek"}:                 Registered,
		{Kind: Method, Name: "shop.Order", Member: "peek", Invoked: true}:  Unregistered,
		{Kind: Field, Name: "shop.Order", Member: "id"}:                    InBulk,
		{Kind: Proxy, Name: "shop.A,shop.B"}:                               Registered,
		{Kind: Proxy, Name: "shop.B,shop.A"}:                               Unregistered,
		{Kind: Resource, Name: "web/a/index.html"}:                         Registered,
		{Kind: Resource, Name: "web/absent.html"}:                          Unregistered,
	} {
		if got := x.Explain(q).Verdict; got != want {
			t.Errorf("%+v: got verdict %d, want %d", q, got, want)
		}
	}
}

func TestProvenAndShortReasonsComeFirst(t *testing.T) {
	var got []string
	for _, reason := range shop().Explain(Query{Name: "shop.Order"}).Reasons {
		for _, step := range reason.Path {
			got = append(got, step.Text)
		}
	}
	if want := []string{"short", "source", "long", "guess"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnregistered(t *testing.T) {
	x := shop()
	if a := x.Explain(Query{Kind: Class, Name: "shop.Unused"}); a.Presence != scanner.Unreached || len(a.Sites) != 1 || a.Sites[0].Call != "forName" {
		t.Errorf("an unreached class: %+v", a)
	}
	if a := x.Explain(Query{Kind: Class, Name: "shop.Odrer"}); a.Similar != "shop.Order" || len(a.Sites) != 0 {
		t.Errorf("a mistyped class: %+v", a)
	}
}

func TestOnlyTheFirstUnknownNamesAreSearchedForSlips(t *testing.T) {
	x := shop()
	for i := range maxSearches + 1 {
		if a := x.Explain(Query{Kind: Class, Name: "shop.Odrer"}); (a.Similar != "") != (i < maxSearches) {
			t.Fatalf("question %d is answered with %q", i, a.Similar)
		}
	}
}
