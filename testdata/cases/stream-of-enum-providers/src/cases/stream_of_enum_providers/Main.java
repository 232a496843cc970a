// Enum values are streamed, sorted by priority and mapped through an accessor reference to class names.
package cases.stream_of_enum_providers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

public final class Main {
    enum Backend {
        MEMORY("cases.stream_of_enum_providers.Main$MemoryStore", 2),
        DISK("cases.stream_of_enum_providers.Main$DiskStore", 1);

        final String className;
        final int priority;

        Backend(String className, int priority) {
            this.className = className;
            this.priority = priority;
        }

        String className() {
            return className;
        }
    }

    record MemoryStore() {}

    record DiskStore() {}

    record DecoyStore() {}

    public static void main(String[] args) throws Exception {
        String[] names = Arrays.stream(Backend.values())
                .sorted(Comparator.comparingInt(backend -> backend.priority))
                .map(Backend::className)
                .distinct()
                .toArray(String[]::new);
        List<Object> stores = new ArrayList<>();
        for (String name : names) {
            stores.add(Class.forName(name).getDeclaredConstructor().newInstance());
        }
        check(stores.toString().equals("[DiskStore[], MemoryStore[]]"), "stores " + stores);
        check(!stores.contains(new DecoyStore()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
