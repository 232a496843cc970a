// A generic option constant carries a default class, which a configuration returns unless it is overridden.
package cases.typed_option_default_class;

import java.util.HashMap;
import java.util.Map;

public final class Main {
    record Option<T>(String key, T fallback) {}

    static final Option<Class<?>> PARTITIONER = new Option<>("partitioner", RoundRobin.class);
    static final Option<Integer> RETRIES = new Option<>("retries", 3);

    static final class Config {
        private final Map<String, Object> overrides = new HashMap<>();

        <T> Config with(Option<T> option, T value) {
            overrides.put(option.key(), value);
            return this;
        }

        @SuppressWarnings("unchecked")
        <T> T get(Option<T> option) {
            Object value = overrides.get(option.key());
            return value == null ? option.fallback() : (T) value;
        }
    }

    record RoundRobin() {}

    record Sticky() {}

    record DecoyPartitioner() {}

    static Object partitioner(Config config) throws ReflectiveOperationException {
        return config.get(PARTITIONER).getDeclaredConstructor().newInstance();
    }

    public static void main(String[] args) throws Exception {
        check(partitioner(new Config()) instanceof RoundRobin, "default");
        check(partitioner(new Config().with(PARTITIONER, Sticky.class)) instanceof Sticky, "override");
        check(new Config().get(RETRIES) == 3, "retries");
        check(!partitioner(new Config()).equals(new DecoyPartitioner()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
