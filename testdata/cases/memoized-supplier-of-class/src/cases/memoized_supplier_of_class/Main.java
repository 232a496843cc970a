// A memoizing wrapper stores a loaded class in an AtomicReference, and Optional.map instantiates it.
package cases.memoized_supplier_of_class;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

public final class Main {
    record YamlSupport() {}

    record DecoySupport() {}

    static <T> Supplier<Optional<T>> memoize(Callable<T> source) {
        AtomicReference<T> cell = new AtomicReference<>();
        return () -> {
            try {
                if (cell.get() == null) {
                    cell.compareAndSet(null, source.call());
                }
                return Optional.of(cell.get());
            } catch (Exception e) {
                return Optional.empty();
            }
        };
    }

    private static final Supplier<Optional<Class<?>>> YAML =
            memoize(() -> Class.forName("cases.memoized_supplier_of_class.Main$YamlSupport"));

    static Object instantiate(Class<?> type) {
        try {
            return type.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void main(String[] args) {
        Object support = YAML.get().map(Main::instantiate).orElseGet(DecoySupport::new);
        check(support instanceof YamlSupport, "support " + support);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
