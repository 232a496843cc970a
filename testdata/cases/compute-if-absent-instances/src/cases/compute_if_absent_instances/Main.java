// A concurrent cache instantiates its key class inside computeIfAbsent through a method reference.
package cases.compute_if_absent_instances;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public final class Main {
    static final class Container {
        private final Map<Class<?>, Object> beans = new ConcurrentHashMap<>();

        <T> T get(Class<T> type) {
            return type.cast(beans.computeIfAbsent(type, this::instantiate));
        }

        private Object instantiate(Class<?> type) {
            try {
                return type.getDeclaredConstructor().newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    static class Mailer {
        int sent;
    }

    static class DecoyMailer {
        int sent;
    }

    public static void main(String[] args) {
        Container container = new Container();
        container.get(Mailer.class).sent++;
        check(container.get(Mailer.class).sent == 1, "cached");
        check(new DecoyMailer().sent == 0, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
