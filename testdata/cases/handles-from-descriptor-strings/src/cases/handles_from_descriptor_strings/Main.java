// Static handles are linked from name and descriptor strings, and another is bound to a receiver by name.
package cases.handles_from_descriptor_strings;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

public final class Main {
    static class Builtins {
        static int add(int left, int right) {
            return left + right;
        }
    }

    static class Printer {
        String print(int value) {
            return "=" + value;
        }
    }

    static class DecoyBuiltins {
        static int add(int left, int right) {
            return 0;
        }
    }

    private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

    static MethodType type(String descriptor) {
        return MethodType.fromMethodDescriptorString(descriptor, Main.class.getClassLoader());
    }

    static MethodHandle builtin(String name, String descriptor) throws ReflectiveOperationException {
        return LOOKUP.findStatic(Builtins.class, name, type(descriptor));
    }

    public static void main(String[] args) throws Throwable {
        MethodHandle print = LOOKUP.bind(new Printer(), "print", type("(I)Ljava/lang/String;"));
        MethodHandle both = MethodHandles.filterReturnValue(builtin("add", "(II)I"), print);
        check(both.invoke(2, 3).equals("=5"), "result");
        check(DecoyBuiltins.add(2, 3) == 0, "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
