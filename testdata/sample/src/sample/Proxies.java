package sample;

import java.lang.reflect.Proxy;

final class Proxies {
    /** Implements an interface whose methods answer with their own names. */
    static <T> T echo(Class<T> type) {
        Object proxy = Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> method.getName());
        return type.cast(proxy);
    }
}
