// Helpers make a VarHandle and a reference updater, taking the owner from the caller's Lookup.
package cases.var_handle_from_lookup_class;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;

public final class Main {
    static VarHandle handle(MethodHandles.Lookup lookup, String name, Class<?> type) {
        try {
            return lookup.findVarHandle(lookup.lookupClass(), name, type);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    @SuppressWarnings("unchecked")
    static <T> AtomicReferenceFieldUpdater<T, String> updater(MethodHandles.Lookup lookup, String name) {
        return AtomicReferenceFieldUpdater.newUpdater((Class<T>) lookup.lookupClass(), String.class, name);
    }

    static class Task {
        static final VarHandle STATE = handle(MethodHandles.lookup(), "state", int.class);
        static final AtomicReferenceFieldUpdater<Task, String> OWNER = updater(MethodHandles.lookup(), "owner");

        volatile int state;
        volatile String owner;
    }

    static class DecoyTask {
        volatile int state;
    }

    public static void main(String[] args) {
        Task task = new Task();
        check(Task.STATE.compareAndSet(task, 0, 1) && task.state == 1, "state");
        check(Task.OWNER.compareAndSet(task, null, "worker"), "owner");
        check(new DecoyTask().state == 0, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
