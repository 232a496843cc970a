// A builder collects listener classes in a list, copies it into a record, and a runner instantiates them.
package cases.job_builder_copies_to_spec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public final class Main {
    record Spec(String name, List<Class<?>> listeners) {}

    static final class Builder {
        private final List<Class<?>> listeners = new ArrayList<>();

        Builder listeners(Class<?>... types) {
            Collections.addAll(listeners, types);
            return this;
        }

        Spec build(String name) {
            return new Spec(name, List.copyOf(listeners));
        }
    }

    public record Retry(String job) {}

    public record Notify(String job) {}

    public record DecoyListener(String job) {}

    static List<Object> start(Spec spec) throws ReflectiveOperationException {
        List<Object> started = new ArrayList<>();
        for (Class<?> type : spec.listeners()) {
            started.add(type.getConstructor(String.class).newInstance(spec.name()));
        }
        return started;
    }

    public static void main(String[] args) throws Exception {
        List<Object> started = start(new Builder().listeners(Retry.class, Notify.class).build("sync"));
        check(started.equals(List.of(new Retry("sync"), new Notify("sync"))), "started " + started);
        check(!started.contains(new DecoyListener("sync")), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
