// A small injector finds the annotated constructor and builds each of its parameter types recursively.
package cases.constructor_injection_graph;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;

public final class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Inject {}

    static class Pool {
        int size = 8;
    }

    record Store(Pool pool) {
        @Inject
        Store {}
    }

    record Checkout(Store store) {
        @Inject
        Checkout {}
    }

    record DecoyService(Pool pool) {}

    static <T> T build(Class<T> type) throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.isAnnotationPresent(Inject.class)) {
                List<Object> arguments = new ArrayList<>();
                for (Class<?> parameter : constructor.getParameterTypes()) {
                    arguments.add(build(parameter));
                }
                return type.cast(constructor.newInstance(arguments.toArray()));
            }
        }
        return type.getDeclaredConstructor().newInstance();
    }

    public static void main(String[] args) throws Exception {
        check(build(Checkout.class).store().pool().size == 8, "graph");
        check(new DecoyService(null).pool() == null, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
