// A ClassValue caches, for each class, a getter handle unreflected from its "version" field.
package cases.unreflect_accessor_cache;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

public final class Main {
    private static final ClassValue<MethodHandle> VERSION = new ClassValue<>() {
        @Override
        protected MethodHandle computeValue(Class<?> type) {
            try {
                return MethodHandles.lookup().unreflectGetter(type.getDeclaredField("version"));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    static class Order {
        int version = 2;
    }

    static class Stock {
        int version = 5;
    }

    static class DecoyRow {
        int version = 9;
    }

    static int versionOf(Object row) throws Throwable {
        return (int) VERSION.get(row.getClass()).invoke(row);
    }

    public static void main(String[] args) throws Throwable {
        check(versionOf(new Order()) + versionOf(new Stock()) == 7, "versions");
        check(new DecoyRow().version == 9, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
