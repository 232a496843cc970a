//go:build e2e

package apply

import (
	"os/exec"
	"path/filepath"
	"testing"
)

var hintJars = []string{
	"io.quarkus:quarkus-core:3.28.1", "io.micronaut:micronaut-core:4.9.9", "org.springframework:spring-core:7.1.0",
	"io.helidon.common:helidon-common:3.2.12", "androidx.annotation:annotation-jvm:1.9.1",
}

const hintSource = `
import io.micronaut.core.annotation.*;
import io.quarkus.runtime.annotations.*;
import org.springframework.aot.hint.MemberCategory;
import org.springframework.aot.hint.annotation.*;

@RegisterForReflection class Q { class In {} }
@RegisterForReflection(classNames = "Q2", methods = false, fields = false, serialization = true, unsafeAllocated = true)
@RegisterForProxy(targets = {I.class, J.class}) @RegisterForProxy(targets = J.class)
@RegisterResources(globs = "*.txt") @RegisterResourceBundle(bundleName = "words", moduleName = "m")
@TypeHint(M1.class)
@ReflectionConfig(type = M2.class, accessType = TypeHint.AccessType.ALL_PUBLIC_FIELDS,
    methods = @ReflectionConfig.ReflectiveMethodConfig(name = "m", parameterTypes = int.class),
    fields = @ReflectionConfig.ReflectiveFieldConfig(name = "f"))
@RegisterReflection(classes = S1.class, memberCategories = MemberCategory.INVOKE_PUBLIC_METHODS)
@RegisterReflectionForBinding(S2.class)
class Holder {}
class Q2 implements java.io.Serializable {}
interface I {}
interface J {}
class M1 {}
class M2 { int f, g; void m() {} void m(int x) {} }
class S1 {}
class S2 {}
class Members {
    @ReflectiveAccess int micronaut;
    @io.helidon.common.Reflected int helidon;
    @androidx.annotation.Keep int keep;
    @Reflective void spring() {}
    int unmarked;
}`

func TestHintsWithTheirJars(t *testing.T) {
	run := func(name string, args ...string) {
		if output, err := exec.CommandContext(t.Context(), name, args...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", name, err, output)
		}
	}
	if _, err := exec.LookPath("mvn"); err != nil {
		t.Skip("needs Maven")
	}
	pom := "<project><modelVersion>4.0.0</modelVersion><groupId>t</groupId><artifactId>t</artifactId><version>1</version></project>"
	jars, source, app := t.TempDir(), folder(t, [2]string{"Holder.java", hintSource}, [2]string{"pom.xml", pom}), folder(t, [2]string{"a.txt", ""})
	for _, jar := range hintJars {
		run("mvn", "-q", "-B", "-f", source, "dependency:copy", "-Dartifact="+jar, "-DoutputDirectory="+jars)
	}
	all := filepath.Join(jars, "*")
	run("javac", "-proc:none", "-cp", all, "-d", app, filepath.Join(source, "Holder.java"))
	for _, libs := range [][]string{{all}, nil} {
		setup{app: app, libs: libs}.run(t).expect(t,
			"Q"+everything, "Q$In"+everything, "Q2 allDeclaredConstructors serializable class type unsafeAllocated",
			"I,J proxy", "J proxy", "a.txt resource", "words bundle",
			"M1 allDeclaredConstructors type", "M2 allPublicFields f m(int) type",
			"S1 allPublicMethods type", "S2 allDeclaredConstructors allDeclaredMethods type unsafeAllocated",
			"Members helidon keep micronaut spring() type")
	}
}
