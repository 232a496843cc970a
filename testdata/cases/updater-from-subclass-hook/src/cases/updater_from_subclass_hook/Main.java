// A base class builds a field updater from the owner class and field name that a subclass passes to super.
package cases.updater_from_subclass_hook;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

public final class Main {
    abstract static class RefCounts<T> {
        private final AtomicIntegerFieldUpdater<T> updater;

        RefCounts(Class<T> owner, String field) {
            updater = AtomicIntegerFieldUpdater.newUpdater(owner, field);
        }

        int retain(T target) {
            return updater.incrementAndGet(target);
        }
    }

    static class Chunk {
        static final RefCounts<Chunk> COUNTS = new RefCounts<>(Chunk.class, "refCnt") {};

        volatile int refCnt = 1;
    }

    static class DecoyChunk {
        volatile int refCnt = 1;
    }

    public static void main(String[] args) {
        check(Chunk.COUNTS.retain(new Chunk()) == 2, "count");
        check(new DecoyChunk().refCnt == 1, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
