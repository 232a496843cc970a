// An allocator falls back to Unsafe for classes without a no-argument constructor.
package cases.unsafe_allocator_strategy;

import java.lang.reflect.Field;
import sun.misc.Unsafe;

public final class Main {
    interface Allocator {
        Object allocate(Class<?> type) throws ReflectiveOperationException;
    }

    static class Ticket {
        int seat;

        Ticket(int seat) {
            this.seat = seat;
        }
    }

    static class DecoyTicket {
        DecoyTicket(int seat) {}
    }

    static Allocator unsafeAllocator() throws ReflectiveOperationException {
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Unsafe unsafe = (Unsafe) field.get(null);
        return unsafe::allocateInstance;
    }

    static <T> T blank(Class<T> type) throws ReflectiveOperationException {
        try {
            return type.getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException e) {
            return type.cast(unsafeAllocator().allocate(type));
        }
    }

    public static void main(String[] args) throws Exception {
        check(blank(Ticket.class).seat == 0, "seat");
        check(new DecoyTicket(1) != null, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
