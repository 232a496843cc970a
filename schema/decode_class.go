package schema

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

var (
	legacyClassKeys = sync.OnceValue(func() []string {
		return slices.Concat([]string{"name", "condition", "methods", "queriedMethods", "fields", "serializable"}, accessFlags, queryFlags)
	})
	unifiedClassKeys = sync.OnceValue(func() []string {
		return slices.Concat([]string{"type", "condition", "methods", "fields", "serializable", "jniAccessible"}, accessFlags)
	})
)

func (d *decoder) legacyClass(n *node, jni bool) {
	if !d.object(n, 1, legacyClassKeys()...) {
		return
	}
	name, ok := d.text(n.member("name"))
	if !ok {
		return
	}
	class := Entry{Kind: Type, JNI: jni, Name: TypeName(name), Condition: d.condition(n)}
	d.add(n.member("name"), class)
	d.members(n, class)
	if key := n.member("serializable"); d.isTrue(key) {
		d.warn(key, NoEffect, `"serializable" does nothing in a legacy file`, "list the class in "+SerializationFile)
	}
	for _, flag := range [...]string{AllRecordComponents, AllPermittedSubclasses, AllNestMembers, AllSigners} {
		if key := n.member(flag); jni && key != nil && key.text == "true" {
			d.warn(key, BuilderDefect, fmt.Sprintf("%q crashes the builder in JNI metadata", flag), "remove it")
		}
	}
}

// members adds the flags, methods and fields of a registration.
func (d *decoder) members(n *node, class Entry) {
	for i := range n.children {
		child := &n.children[i]
		isFlag := slices.Contains(accessFlags, child.key) || !d.unified && isQueryFlag(child.key)
		isList := child.key == "methods" || child.key == "fields" || !d.unified && child.key == "queriedMethods"
		switch {
		case !isFlag && !isList || n.member(child.key) != child:
		case isFlag:
			if d.isTrue(child) {
				d.add(child, class.flagEntry(child.key))
			}
		case child.key == "fields":
			d.each(child, func(field *node) { d.field(field, class) })
		default:
			e := class
			if e.Kind = Method; child.key == "queriedMethods" {
				e.Kind = QueriedMethod
			}
			d.each(child, func(method *node) {
				var ok bool
				if e.Member, e.Params, ok = d.method(method); ok {
					d.add(method, e)
				}
			})
		}
	}
}

func (d *decoder) field(n *node, e Entry) {
	if !d.object(n, 1, "name", "allowWrite", "allowUnsafeAccess") {
		return
	}
	var ok bool
	if e.Member, ok = d.text(n.member("name")); ok {
		e.Kind, e.Write = Field, d.isTrue(n.member("allowWrite"))
		d.add(n, e)
	}
}

func (d *decoder) method(n *node) (name, params string, ok bool) {
	if !d.object(n, 1, "name", "parameterTypes") {
		return "", "", false
	}
	name, ok = d.text(n.member("name"))
	if list := n.member("parameterTypes"); ok && list != nil {
		params, ok = d.typeList(list)
		return name, params, ok
	}
	return name, AnyParams, ok
}

func (d *decoder) proxies(list *node, kind Kind) {
	d.each(list, func(n *node) {
		if first := list.children[0].kind; n.kind != first && min(n.kind, first) >= arrayNode {
			d.fail(n, InvalidSchema, "arrays of interfaces and objects cannot be mixed", `write each as {"interfaces": [...]}`)
		}
		e, interfaces := Entry{Kind: kind}, n
		if n.kind != arrayNode {
			if !d.object(n, 1, "interfaces", "condition") {
				return
			}
			e.Condition, interfaces = d.condition(n), n.member("interfaces")
		}
		var ok bool
		if e.Name, ok = d.typeList(interfaces); ok {
			d.add(interfaces, e)
		}
	})
}

func (d *decoder) serializationFile(root *node, kind Kind) {
	named := func(list *node, kind Kind, keys ...string) {
		d.each(list, func(n *node) {
			if !d.object(n, 1, keys...) {
				return
			}
			e := Entry{Kind: kind, Condition: d.condition(n)}
			if kind == Serial {
				e.Member, _ = d.text(n.member("customTargetConstructorClass"))
			}
			if name, ok := d.text(n.member("name")); ok {
				e.Name = TypeName(name)
				d.add(n.member("name"), e)
			}
		})
	}
	types := root
	if root.kind != arrayNode {
		d.object(root, 2, "types", "lambdaCapturingTypes", "proxies")
		types = root.member("types")
	}
	named(types, kind, "name", "condition", "customTargetConstructorClass")
	if kind == Serial {
		named(root.member("lambdaCapturingTypes"), SerialLambda, "name", "condition")
		d.proxies(root.member("proxies"), SerialProxy)
		return
	}
	for _, key := range [...]string{"lambdaCapturingTypes", "proxies"} {
		d.each(root.member(key), func(n *node) { d.warn(n, NoEffect, `only "types" can be denied`, "remove it") })
	}
}

func (d *decoder) predefined(origin *node) {
	if !d.object(origin, 2, "type", "classes") {
		return
	}
	if kind, ok := d.text(origin.member("type")); ok && kind != "agent-extracted" {
		d.fail(origin.member("type"), InvalidValue, "unknown origin "+quote(kind), `write "agent-extracted"`)
	}
	d.each(origin.member("classes"), func(n *node) {
		if !d.object(n, 1, "hash", "nameInfo") {
			return
		}
		name, _ := d.text(n.member("nameInfo"))
		switch hash, ok := d.text(n.member("hash")); {
		case !ok:
		case isHash(hash):
			d.add(n, Entry{Kind: Predefined, Name: name, Member: hash})
		default:
			d.fail(n.member("hash"), InvalidValue, "the hash "+quote(hash)+" is not a plain file name", "")
		}
	})
}

func (d *decoder) unifiedFile(root *node) {
	if !d.object(root, 0, "reflection", "jni", "serialization", "resources", "bundles", "foreign", "comment") {
		return
	}
	d.each(root.member("reflection"), func(n *node) { d.unifiedClass(n, false) })
	d.each(root.member("jni"), func(n *node) { d.unifiedClass(n, true) })
	d.each(root.member("serialization"), d.unifiedSerial)
	d.each(root.member("resources"), d.unifiedResource)
	d.each(root.member("bundles"), func(n *node) { d.bundle(n, "name") })
	d.foreign(root.member("foreign"), Foreign)
}

func (d *decoder) unifiedClass(n *node, jniOnly bool) {
	if !d.object(n, 1, unifiedClassKeys()...) {
		return
	}
	class, ok := d.classOf(n)
	if !ok {
		return
	}
	at := n.member("type")
	if !jniOnly {
		if class.Shape == ProxyClass {
			d.add(at, Entry{Kind: Proxy, Name: class.Name, Condition: class.Condition})
		} else {
			d.add(at, class)
		}
		if class.Shape == NamedClass {
			d.add(at, class.flagEntry(Complete))
		}
		if key := n.member("serializable"); d.isTrue(key) {
			d.add(key, serialEntry(class))
		}
		d.members(n, class)
	}
	if jniOnly || d.isTrue(n.member("jniAccessible")) {
		class.JNI = true
		d.add(at, class)
		problems, fatal := len(d.Problems), d.fatal
		d.members(n, class)
		if !jniOnly { // The first reading has reported them.
			d.Problems, d.fatal = d.Problems[:problems], fatal
		}
	}
}

func serialEntry(class Entry) Entry {
	if class.Shape == ProxyClass {
		return Entry{Kind: SerialProxy, Name: class.Name, Condition: class.Condition}
	}
	class.Kind, class.KeepCondition = Serial, class.Shape == NamedClass
	return class
}

func (d *decoder) unifiedSerial(n *node) {
	if !d.object(n, 1, "type", "condition", "customTargetConstructorClass") {
		return
	}
	class, ok := d.classOf(n)
	if !ok {
		return
	}
	e := serialEntry(class)
	switch class.Shape {
	case LambdaClass:
		e = Entry{Kind: SerialLambda, Name: parseLambda(class.Name).class, Condition: class.Condition}
	case NamedClass:
		e.Member, _ = d.text(n.member("customTargetConstructorClass"))
	default:
	}
	d.add(n.member("type"), e)
}

// classOf returns the Type entry that the "type" and "condition" of an object make.
func (d *decoder) classOf(entry *node) (Entry, bool) {
	e, n := Entry{Kind: Type, Condition: d.condition(entry)}, entry.member("type")
	var ok bool
	switch {
	case n.kind != objectNode:
		e.Name, ok = d.text(n)
		e.Name = TypeName(e.Name)
	case !d.object(n, 0, "proxy", "lambda"):
	case n.member("proxy") != nil:
		e.Shape = ProxyClass
		e.Name, ok = d.typeList(n.member("proxy"))
	case n.member("lambda") != nil:
		e.Shape = LambdaClass
		e.Name, ok = d.lambdaName(n.member("lambda"))
	default:
		d.warn(n, NoEffect, "the type is neither a name, a proxy nor a lambda, so native-image skips the entry", "")
	}
	return e, ok
}

func (d *decoder) lambdaName(n *node) (string, bool) {
	if !d.object(n, 2, "declaringClass", "interfaces", "declaringMethod") {
		return "", false
	}
	var l lambda
	var hasClass, hasInterfaces bool
	hasMethod := true
	l.class, hasClass = d.text(n.member("declaringClass"))
	l.interfaces, hasInterfaces = d.typeList(n.member("interfaces"))
	if method := n.member("declaringMethod"); method != nil {
		l.method, l.params, hasMethod = d.method(method)
	}
	switch {
	case hasInterfaces && l.interfaces == "":
		d.fail(n.member("interfaces"), InvalidValue, "a lambda needs at least one interface", "")
	case strings.Contains(l.class, ";") || hasMethod && n.member("declaringMethod") != nil && !isMemberName(l.method):
		d.warn(n, NoEffect, "no class or method can have this name, so the entry registers nothing", "")
	default:
		return l.name(), hasClass && hasInterfaces && hasMethod
	}
	return "", false
}

// foreign keeps each call as its JSON, since nothing but merging needs to look at one.
func (d *decoder) foreign(n *node, kind Kind) {
	sections := []string{"downcalls", "upcalls", "directUpcalls"}
	if !d.object(n, 0, sections...) {
		return
	}
	for _, section := range sections {
		keys := []string{"returnType", "parameterTypes", "options", "condition"}
		if section == "directUpcalls" {
			keys = append([]string{"class", "method"}, keys...)
		}
		d.each(n.member(section), func(call *node) {
			if !d.is(call, objectNode) {
				return
			}
			e := Entry{Kind: kind, Member: section}
			value, _ := call.value().(map[string]any)
			if kind == Foreign {
				if !d.foreignKeys(call, keys) {
					return
				}
				maps.DeleteFunc(value, func(key string, _ any) bool { return key == "condition" || !slices.Contains(keys, key) })
				e.Condition = d.condition(call)
			}
			text, err := json.Marshal(value)
			if err != nil {
				d.fail(call, InvalidValue, err.Error(), "")
				return
			}
			e.Name = string(text)
			d.add(call, e)
		})
	}
}

func (d *decoder) foreignKeys(call *node, keys []string) bool {
	ok := d.object(call, 2, keys...)
	must := func(n *node, kind nodeKind) { ok = (n == nil || d.is(n, kind)) && ok }
	for _, key := range [...]string{"class", "method", "returnType"} {
		must(call.member(key), stringNode)
	}
	must(call.member("options"), objectNode)
	if list := call.member("parameterTypes"); list != nil {
		must(list, arrayNode)
		for i := range list.children {
			must(&list.children[i], stringNode)
		}
	}
	return ok
}
