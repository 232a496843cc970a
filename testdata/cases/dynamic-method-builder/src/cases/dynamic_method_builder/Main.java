// A builder tries several class and method name pairs, keeps the first that resolves, and hands back the method.
package cases.dynamic_method_builder;

import java.lang.reflect.Method;
import java.util.Objects;

public final class Main {
    static final class MethodFinder {
        private Method found;

        MethodFinder candidate(String className, String name, Class<?>... parameters) {
            if (found == null) {
                try {
                    found = Class.forName(className).getDeclaredMethod(name, parameters);
                } catch (ReflectiveOperationException e) {
                    // Not in this version of the library.
                }
            }
            return this;
        }

        Method build() {
            return Objects.requireNonNull(found, "no candidate");
        }
    }

    static class Checksums {
        static long sum(byte[] data, int length) {
            return data[0] + length;
        }
    }

    static class DecoyChecksums {
        static long sum(byte[] data, int length) {
            return 0;
        }
    }

    public static void main(String[] args) throws Exception {
        Method sum = new MethodFinder()
                .candidate("org.example.v2.Checksums", "compute", byte[].class)
                .candidate("cases.dynamic_method_builder.Main$Checksums", "sum", byte[].class, Integer.TYPE)
                .build();
        check(sum.invoke(null, new byte[] {4}, 1).equals(5L), "sum");
        check(DecoyChecksums.sum(null, 0) == 0, "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
