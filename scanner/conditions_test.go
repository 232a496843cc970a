package scanner_test

import (
	"slices"
	"testing"
)

func TestConditionHoldsForEverySupplier(t *testing.T) {
	result := partOf(t, "suppliers", "suppliers/").scan(t)
	for class, want := range map[string]string{"suppliers.Common": "suppliers.Registry", "suppliers.OnlySecond": "suppliers.Second"} {
		var conditions []string
		for _, entry := range result.Entries {
			if entry.Name == class {
				conditions = append(conditions, entry.Condition)
			}
		}
		if !slices.Equal(conditions, []string{want}) {
			t.Errorf("%s is conditional on %q, want %q", class, conditions, want)
		}
	}
}
