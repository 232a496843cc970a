// Map.forEach passes each key to a lambda that sets the field of that name on a captured object.
package cases.map_for_each_sets_fields;

import java.lang.reflect.Field;
import java.util.Map;

public final class Main {
    static class Limits {
        private int threads;
        private int queue;
    }

    static class DecoyLimits {
        private int threads = 1;
    }

    static void apply(Object target, Map<String, Integer> values) {
        values.forEach((name, value) -> {
            try {
                Field field = target.getClass().getDeclaredField(name);
                field.setAccessible(true);
                field.setInt(target, value);
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(name, e);
            }
        });
    }

    public static void main(String[] args) {
        Limits limits = new Limits();
        apply(limits, Map.of("threads", 4, "queue", 100));
        check(limits.threads == 4 && limits.queue == 100, "limits");
        check(new DecoyLimits().threads == 1, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
