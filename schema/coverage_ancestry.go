package schema

import (
	"math"
	"slices"
	"sync"
)

func (q *query) isSubtype(class, super string) bool {
	return class == super || q.env.Hierarchy != nil && slices.Contains(q.ancestry(class), super)
}

// maxAncestry is several times the supertypes of the widest real classes, which are Scala's collections.
const maxAncestry = 512

// ancestry returns a class, its superclasses, and then their interfaces. It ends even if the hierarchy has a cycle.
func (q *query) ancestry(class string) []string {
	return q.ancestries.of(class, func() []string {
		all := []string{class}
		add := func(heir string, most int) {
			supers := q.supertypes.of(heir, func() []string { return q.env.Hierarchy.Supertypes(heir) })
			for _, super := range supers[:min(len(supers), most)] {
				if len(all) < maxAncestry && !slices.Contains(all, super) {
					all = append(all, super)
				}
			}
		}
		for i := 0; i < len(all); i++ {
			add(all[i], 1)
		}
		for i := 0; i < len(all); i++ {
			add(all[i], math.MaxInt)
		}
		return all
	})
}

// classLists remembers a list of classes for each class. It is safe for concurrent use.
type classLists struct {
	lock  sync.Mutex
	lists map[string][]string
}

func (c *classLists) of(class string, compute func() []string) []string {
	c.lock.Lock()
	defer c.lock.Unlock()
	list, known := c.lists[class]
	if !known {
		if list = compute(); c.lists == nil {
			c.lists = map[string][]string{}
		}
		c.lists[class] = list
	}
	return list
}
