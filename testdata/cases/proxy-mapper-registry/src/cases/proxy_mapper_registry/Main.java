// A registry maps each mapper interface to a factory object that later proxies it together with Serializable.
package cases.proxy_mapper_registry;

import java.io.Serializable;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

public final class Main {
    interface Users {
        String byId(int id);
    }

    interface Orders {
        String latest();
    }

    interface DecoyMapper {
        String latest();
    }

    record MapperFactory<T>(Class<T> type) {
        T create() {
            Class<?>[] interfaces = Stream.of(type, Serializable.class).toArray(Class<?>[]::new);
            return type.cast(Proxy.newProxyInstance(type.getClassLoader(), interfaces, (p, m, a) -> m.getName()));
        }
    }

    private static final Map<Class<?>, MapperFactory<?>> KNOWN = new HashMap<>();

    static <T> T mapper(Class<T> type) {
        return type.cast(KNOWN.get(type).create());
    }

    public static void main(String[] args) {
        List.of(Users.class, Orders.class).forEach(type -> KNOWN.put(type, new MapperFactory<>(type)));
        check(mapper(Users.class).byId(1).equals("byId"), "users");
        check(mapper(Orders.class).latest().equals("latest"), "orders");
        DecoyMapper direct = () -> "direct";
        check(direct.latest().equals("direct"), "lambda");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
