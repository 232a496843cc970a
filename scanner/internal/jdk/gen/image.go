package main

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"reachgen/scanner/classfile"
	"reachgen/scanner/internal/jdk/table"
)

// toolModules implement the JDK's commands and compilers, which are no part of
// a running application.
var toolModules = []string{
	"jdk.compiler", "jdk.editpad", "jdk.graal.compiler", "jdk.graal.compiler.management", "jdk.hotspot.agent",
	"jdk.internal.ed", "jdk.internal.jvmstat", "jdk.internal.le", "jdk.internal.md", "jdk.internal.opt",
	"jdk.internal.vm.ci", "jdk.jartool", "jdk.javadoc", "jdk.jcmd", "jdk.jconsole", "jdk.jdeps", "jdk.jdi",
	"jdk.jdwp.agent", "jdk.jlink", "jdk.jpackage", "jdk.jshell", "jdk.jstatd",
}

// An image is the JDK's classes by internal name.
type image map[string]*class

type class struct {
	classfile.Class
	module   string
	exported bool
}

// loadImage reads a tree that has a folder for each module.
func loadImage(tree fs.FS) (image, error) {
	modules, err := fs.ReadDir(tree, ".")
	if err != nil {
		return nil, err
	}
	jdk := image{}
	for _, module := range modules {
		if slices.Contains(toolModules, module.Name()) {
			continue
		}
		if err := jdk.loadModule(tree, module.Name()); err != nil {
			return nil, err
		}
	}
	return jdk, nil
}

func (jdk image) loadModule(tree fs.FS, module string) error {
	info, err := loadClass(tree, path.Join(module, "module-info.class"))
	if err != nil {
		return err
	}
	exports, err := exportedPackages(&info.Class)
	if err != nil {
		return fmt.Errorf("exports of %s: %w", module, err)
	}
	return fs.WalkDir(tree, module, func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".class" || strings.HasSuffix(file, "-info.class") {
			return err
		}
		c, err := loadClass(tree, file)
		if err != nil {
			return err
		}
		pkg, _ := table.Split(c.Name())
		c.module, c.exported = module, exports[pkg]
		jdk[c.Name()] = c
		return nil
	})
}

func loadClass(tree fs.FS, file string) (*class, error) {
	data, err := fs.ReadFile(tree, file)
	if err != nil {
		return nil, err
	}
	c := new(class)
	if err := c.Parse(data); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return c, nil
}

// exportedPackages reads the unqualified exports of a Module attribute (JVMS
// 4.7.25), which consists of two-byte words throughout.
func exportedPackages(info *classfile.Class) (map[string]bool, error) {
	const headerWords, requiresWords = 3, 3
	body, _ := info.Attribute(info.Attributes, "Module")
	words := make([]uint16, len(body)/2)
	if _, err := binary.Decode(body, binary.BigEndian, words); err != nil {
		return nil, err
	}
	words = words[headerWords:]
	words = words[1+requiresWords*int(words[0]):]
	count, words := words[0], words[1:]
	exports := map[string]bool{}
	for range count {
		pkg, friends := words[0], int(words[2])
		name, _ := info.Operands(pkg)
		exports[info.Text(name)] = friends == 0
		words = words[3+friends:]
	}
	return exports, nil
}

// lineage returns a class and its superclasses, or nothing for an unknown name.
func (jdk image) lineage(name string) []*class {
	var chain []*class
	for c := jdk[name]; c != nil; c = jdk[c.ClassName(c.Super)] {
		chain = append(chain, c)
	}
	return chain
}

func (jdk image) serializable(name string) bool {
	return name == "java/io/Serializable" || slices.ContainsFunc(jdk.lineage(name), func(c *class) bool {
		return slices.ContainsFunc(c.ClassNames(c.Interfaces), jdk.serializable)
	})
}

// declarer finds the class that declares a member, among owner and its superclasses.
func (jdk image) declarer(owner, name, descriptor string) (*class, *classfile.Member) {
	for _, c := range jdk.lineage(owner) {
		if m := c.member(name, descriptor); m != nil {
			return c, m
		}
	}
	return nil, nil
}

func (c *class) member(name, descriptor string) *classfile.Member {
	members := c.Fields
	if strings.HasPrefix(descriptor, "(") {
		members = c.Methods
	}
	for i, m := range members {
		if string(c.UTF8(m.Name)) == name && string(c.UTF8(m.Descriptor)) == descriptor {
			return &members[i]
		}
	}
	return nil
}

func (c *class) anonymous() bool {
	name := c.Name()
	return slices.ContainsFunc(c.InnerClasses(), func(row classfile.InnerClass) bool {
		return row.Inner == name && row.SimpleName == ""
	})
}
