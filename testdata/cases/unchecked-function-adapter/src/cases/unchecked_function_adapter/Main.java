// Class::forName and Class::getConstructor are passed as method references through a checked-exception adapter.
package cases.unchecked_function_adapter;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

public final class Main {
    interface Throwing<T, R> {
        R apply(T value) throws Exception;
    }

    public static class Audit {}

    public static class Metrics {}

    public static class DecoyModule {}

    static <T, R> Function<T, R> unchecked(Throwing<T, R> function) {
        return value -> {
            try {
                return function.apply(value);
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        };
    }

    public static void main(String[] args) {
        Function<String, Class<?>> load = unchecked(Class::forName);
        Function<Class<?>, Constructor<?>> find = unchecked(Class::getConstructor);
        Function<Constructor<?>, Object> make = unchecked(Constructor::newInstance);
        List<Object> modules = List.of("cases.unchecked_function_adapter.Main$Audit", "cases.unchecked_function_adapter.Main$Metrics").stream()
                .map(load)
                .map(find)
                .map(make)
                .collect(Collectors.toList());
        check(modules.get(0) instanceof Audit && modules.get(1) instanceof Metrics, "modules");
        check(!modules.contains(new DecoyModule()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
