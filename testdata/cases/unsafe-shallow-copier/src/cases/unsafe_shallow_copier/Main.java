// A copier allocates an object's class with Unsafe and copies every declared field by its offset.
package cases.unsafe_shallow_copier;

import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Main {
    static class Route {
        final String from;
        final String to;

        Route(String from, String to) {
            this.from = from;
            this.to = to;
        }
    }

    static class DecoyRoute {
        String from = "here";
    }

    static Unsafe unsafe() throws ReflectiveOperationException {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        return (Unsafe) field.get(null);
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(T original) throws ReflectiveOperationException {
        Unsafe unsafe = unsafe();
        Object copy = unsafe.allocateInstance(original.getClass());
        for (Field field : original.getClass().getDeclaredFields()) {
            long offset = unsafe.objectFieldOffset(field);
            unsafe.putObject(copy, offset, unsafe.getObject(original, offset));
        }
        return (T) copy;
    }

    public static void main(String[] args) throws Exception {
        Route route = copy(new Route("a", "b"));
        check(route.from.equals("a") && route.to.equals("b"), "copy");
        check(new DecoyRoute().from.equals("here"), "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
