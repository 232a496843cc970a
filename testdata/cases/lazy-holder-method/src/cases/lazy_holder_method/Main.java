// A lazily initialised holder caches an optional class and one of its methods in separate static fields.
package cases.lazy_holder_method;

import java.lang.reflect.Method;

public final class Main {
    public static class Tracing {
        public static String span(String name, int depth) {
            return name + "@" + depth;
        }
    }

    public static class DecoyTracing {
        public static String span(String name, int depth) {
            return name;
        }
    }

    private static final class Holder {
        static final Class<?> TYPE = loadOrNull("cases.lazy_holder_method.Main$Tracing");
        static Method span;

        static synchronized Method span() throws NoSuchMethodException {
            if (span == null) {
                span = TYPE.getMethod("span", String.class, int.class);
            }
            return span;
        }
    }

    static Class<?> loadOrNull(String name) {
        try {
            return Class.forName(name, false, Main.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            return null;
        }
    }

    public static void main(String[] args) throws Exception {
        check(Holder.span().invoke(null, "db", 2).equals("db@2"), "span");
        check(DecoyTracing.span("db", 2).equals("db"), "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
