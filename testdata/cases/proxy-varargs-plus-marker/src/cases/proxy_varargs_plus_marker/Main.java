// A proxy helper copies its varargs into a longer array and appends a marker interface.
package cases.proxy_varargs_plus_marker;

import java.lang.reflect.Proxy;
import java.util.Arrays;

public final class Main {
    interface Reading {
        String read();
    }

    interface Sized {
        String size();
    }

    interface Managed {}

    interface DecoyWriting {
        String write();
    }

    static Object stub(Class<?>... requested) {
        Class<?>[] all = Arrays.copyOf(requested, requested.length + 1);
        all[requested.length] = Managed.class;
        return Proxy.newProxyInstance(Main.class.getClassLoader(), all, (proxy, method, values) -> method.getName());
    }

    public static void main(String[] args) {
        Object both = stub(Reading.class, Sized.class);
        check(((Reading) both).read().equals("read") && both instanceof Managed, "two interfaces");
        check(((Sized) stub(Sized.class)).size().equals("size"), "one interface");
        DecoyWriting direct = () -> "direct";
        check(direct.write().equals("direct"), "lambda");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
