package rules

import (
	"reflect"
	"slices"
	"testing"
)

func TestBuiltInPacksAreValid(t *testing.T) {
	for _, file := range must(embedded.ReadDir("packs")) {
		p, err := Parse(file.Name(), readEmbedded(file.Name()))
		if err != nil {
			t.Error(err)
		} else if p.Name+".yaml" != file.Name() || p.Description == "" {
			t.Errorf("%s has the name %q and the description %q", file.Name(), p.Name, p.Description)
		}
	}
}

func TestListingsAgreeWithTheirPacks(t *testing.T) {
	for _, l := range BuiltIn() {
		p := l.Load()
		if whole := (Listing{p.Name, p.Description, p.Trigger}); !reflect.DeepEqual(l, whole) {
			t.Errorf("the head says %+v and the pack %+v; the head must come before the rules", l, whole)
		}
	}
}

func TestJDK(t *testing.T) {
	want := Call{
		Callees: []Callee{{"java/lang/Class", "getDeclaredMethod", ""}},
		Does:    FindMethod, Class: Receiver, Name: Argument(0), Parameters: Argument(1), Declared: true,
	}
	if !slices.ContainsFunc(JDK().Rules, func(r *Rule) bool { return reflect.DeepEqual(r.Call, want) }) {
		t.Errorf("no rule is %+v", want)
	}
}

func BenchmarkStartUp(b *testing.B) {
	for b.Loop() {
		loadEmbedded(jdkFile)
	}
}
