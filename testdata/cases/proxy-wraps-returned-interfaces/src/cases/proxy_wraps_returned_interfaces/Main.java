// A logging proxy forwards to its target and wraps any result whose declared type is an interface.
package cases.proxy_wraps_returned_interfaces;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;

public final class Main {
    interface Session {
        Query prepare(String text);
    }

    interface Query {
        int run();
    }

    interface DecoyCursor {
        int next();
    }

    static Object logged(Class<?> type, Object target, List<String> log) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, values) -> {
            log.add(method.getName());
            Object result = method.invoke(target, values);
            Class<?> returned = method.getReturnType();
            return returned.isInterface() ? logged(returned, result, log) : result;
        });
    }

    public static void main(String[] args) {
        List<String> log = new ArrayList<>();
        Session real = text -> text::length;
        Session session = (Session) logged(Session.class, real, log);
        check(session.prepare("select").run() == 6, "result");
        check(log.equals(List.of("prepare", "run")), "log " + log);
        DecoyCursor cursor = () -> 1;
        check(cursor.next() == 1, "lambda");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
