// A template path such as "address.city" is followed getter by getter on each result's class.
package cases.dotted_property_path;

import java.util.Locale;

public final class Main {
    public static class User {
        public Address getAddress() {
            return new Address();
        }
    }

    public static class Address {
        public String getCity() {
            return "Oslo";
        }
    }

    public static class DecoyOffice {
        public String getCity() {
            return "Rome";
        }
    }

    static Object evaluate(Object root, String path) throws ReflectiveOperationException {
        Object current = root;
        for (String part : path.split("\\.")) {
            String getter = "get" + part.substring(0, 1).toUpperCase(Locale.ROOT) + part.substring(1);
            current = current.getClass().getMethod(getter).invoke(current);
        }
        return current;
    }

    public static void main(String[] args) throws Exception {
        check(evaluate(new User(), "address.city").equals("Oslo"), "city");
        check(new DecoyOffice().getCity().equals("Rome"), "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
