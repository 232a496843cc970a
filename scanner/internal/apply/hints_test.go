//go:build e2e

package apply

import (
	"os/exec"
	"path/filepath"
	"testing"

	"reachgen/testdata/fixture"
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
	if _, err := exec.LookPath("mvn"); err != nil {
		t.Skip("needs Maven")
	}
	all := must(fixture.Resolve(hintJars...))
	source, app := folder(t, [2]string{"Holder.java", hintSource}), folder(t, [2]string{"a.txt", ""})
	javac := exec.CommandContext(t.Context(), "javac", "-proc:none", "-cp", all, "-d", app, filepath.Join(source, "Holder.java"))
	if output, err := javac.CombinedOutput(); err != nil {
		t.Fatalf("javac: %v\n%s", err, output)
	}
	for _, libs := range [][]string{{all}, nil} {
		setup{app: app, libs: libs}.run(t).expect(t,
			"Q"+everything, "Q$In"+everything, "Q2 allDeclaredConstructors serializable class type unsafeAllocated",
			"I,J proxy", "J proxy", "a.txt resource", "words bundle",
			"M1 allDeclaredConstructors type", "M2 allPublicFields f m(int) type",
			"S1 allPublicMethods type", "S2 allDeclaredConstructors allDeclaredMethods type unsafeAllocated",
			"Members helidon keep micronaut spring() type")
	}
}
