// Each annotated field of a bean receives a proxy of the field's declared interface type.
package cases.proxy_injected_into_fields;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;

public final class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Remote {}

    interface Prices {
        String quote();
    }

    interface Stock {
        String level();
    }

    interface DecoyClient {
        String call();
    }

    static class Shop {
        @Remote Prices prices;
        @Remote Stock stock;
    }

    static void wire(Object bean) throws IllegalAccessException {
        for (Field field : bean.getClass().getDeclaredFields()) {
            if (field.isAnnotationPresent(Remote.class)) {
                Class<?>[] types = {field.getType()};
                field.set(bean, Proxy.newProxyInstance(types[0].getClassLoader(), types, (p, m, a) -> m.getName()));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Shop shop = new Shop();
        wire(shop);
        check((shop.prices.quote() + shop.stock.level()).equals("quotelevel"), "clients");
        DecoyClient direct = () -> "direct";
        check(direct.call().equals("direct"), "lambda");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
