// An Optional chain falls back from a system property to a supplier of the default implementation's name.
package cases.optional_property_fallback;

import java.util.Optional;

public final class Main {
    interface Cache {
        int capacity();
    }

    public static class LruCache implements Cache {
        @Override
        public int capacity() {
            return 64;
        }
    }

    public static class DecoyCacheStats {
        public int capacity() {
            return 0;
        }
    }

    private static String defaultName() {
        return LruCache.class.getName();
    }

    public static void main(String[] args) throws Exception {
        String name = Optional.ofNullable(System.getProperty("cases.cache.impl"))
                .map(String::trim)
                .filter(value -> !value.isEmpty())
                .orElseGet(Main::defaultName);
        Cache cache = Class.forName(name).asSubclass(Cache.class).getConstructor().newInstance();
        check(cache.capacity() == 64, "capacity");
        check(new DecoyCacheStats().capacity() == 0, "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
