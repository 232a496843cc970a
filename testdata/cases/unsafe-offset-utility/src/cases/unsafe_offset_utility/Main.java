// A utility gets Unsafe in a privileged action and computes field offsets for padded queue classes.
package cases.unsafe_offset_utility;

import java.lang.reflect.Field;
import java.security.AccessController;
import java.security.PrivilegedAction;
import sun.misc.Unsafe;

public final class Main {
    @SuppressWarnings("removal")
    static final Unsafe UNSAFE = AccessController.doPrivileged((PrivilegedAction<Unsafe>) () -> {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    });

    static long offset(Class<?> owner, String name) {
        try {
            return UNSAFE.objectFieldOffset(owner.getDeclaredField(name));
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }

    static class ProducerFields {
        static final long INDEX = offset(ProducerFields.class, "producerIndex");

        volatile long producerIndex;
    }

    static class Ring extends ProducerFields {}

    static class DecoyFields {
        volatile long producerIndex;
    }

    public static void main(String[] args) {
        Ring ring = new Ring();
        check(UNSAFE.compareAndSwapLong(ring, Ring.INDEX, 0, 5) && ring.producerIndex == 5, "index");
        check(new DecoyFields().producerIndex == 0, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
