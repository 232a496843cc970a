// An optional library's listener interface is loaded by name, proxied, and passed to a method found with it.
package cases.proxy_listener_loaded_by_name;

import java.lang.reflect.Proxy;

public final class Main {
    public interface QuitListener {
        String onQuit();
    }

    public interface DecoyListener {
        String onQuit();
    }

    public static class Desktop {
        public static String quit(QuitListener listener) {
            return listener.onQuit();
        }
    }

    static Class<?> optional(String simpleName) throws ClassNotFoundException {
        return Class.forName("cases.proxy_listener_loaded_by_name.Main$" + simpleName);
    }

    public static void main(String[] args) throws Exception {
        Class<?> listener = optional("QuitListener");
        Object proxy = Proxy.newProxyInstance(listener.getClassLoader(), new Class<?>[] {listener}, (p, m, a) -> "bye");
        check(optional("Desktop").getMethod("quit", listener).invoke(null, proxy).equals("bye"), "reply");
        DecoyListener direct = () -> "direct";
        check(direct.onQuit().equals("direct"), "lambda");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
