package shop;

import java.lang.reflect.Proxy;

/** Has one need of each kind that a Feature can register, none of which native-image resolves by itself. */
public class Main {
    public static void main(String[] args) throws Exception {
        ClassLoader loader = Main.class.getClassLoader();
        Class<?> till = loader.loadClass("shop.Till");
        Object instance = till.getDeclaredConstructor().newInstance();
        till.getDeclaredMethod("open").invoke(instance);
        till.getDeclaredField("total").get(instance);
        loader.getResource("shop/prices.txt").getPath();
        proxy(Bell.class);
    }

    static Object proxy(Class<?> type) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> null);
    }
}

class Till {
    int total;

    void open() {}
}

interface Bell {}
