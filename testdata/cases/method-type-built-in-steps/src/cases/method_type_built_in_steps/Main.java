// Constructor and virtual handles use MethodTypes derived from a shared constant with append and change calls.
package cases.method_type_built_in_steps;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

public final class Main {
    private static final MethodType BASE = MethodType.methodType(void.class, String.class);

    static class Banner {
        private final String text;

        Banner(String text) {
            this.text = text;
        }

        String render(String edge, int count) {
            return edge.repeat(count) + text;
        }
    }

    static class DecoyBanner {
        String render(String edge, int count) {
            return edge;
        }
    }

    static Object show(String className, String method) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        Class<?> type = lookup.findClass(className);
        Object target = lookup.findConstructor(type, BASE).invoke("hi");
        MethodType shape = BASE.appendParameterTypes(int.class).changeReturnType(String.class);
        return lookup.findVirtual(type, method, shape).invoke(target, "*", 2);
    }

    public static void main(String[] args) throws Throwable {
        check(show("cases.method_type_built_in_steps.Main$Banner", "render").equals("**hi"), "banner");
        check(new DecoyBanner().render("*", 2).equals("*"), "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
