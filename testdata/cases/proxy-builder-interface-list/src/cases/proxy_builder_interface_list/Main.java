// A proxy factory gathers interfaces in a list, one given by name, and converts it with toArray.
package cases.proxy_builder_interface_list;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;

public final class Main {
    interface Repository {
        String find();
    }

    interface Advised {}

    interface DecoyRepository {
        String find();
    }

    static final class ProxyFactory {
        private final List<Class<?>> interfaces = new ArrayList<>();

        Object create(Class<?> primary, InvocationHandler handler) throws ClassNotFoundException {
            interfaces.add(primary);
            interfaces.add(Class.forName("cases.proxy_builder_interface_list.Main$Advised"));
            interfaces.add(AutoCloseable.class);
            return Proxy.newProxyInstance(primary.getClassLoader(), interfaces.toArray(new Class<?>[0]), handler);
        }
    }

    public static void main(String[] args) throws Exception {
        Object proxy = new ProxyFactory().create(Repository.class, (self, method, values) -> "row");
        check(((Repository) proxy).find().equals("row"), "find");
        check(proxy instanceof Advised && proxy instanceof AutoCloseable, "markers");
        DecoyRepository direct = () -> "direct";
        check(direct.find().equals("direct"), "lambda");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
