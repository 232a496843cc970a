// A factory works out a constructor's parameter types from the classes of the arguments it was given.
package cases.parameter_types_from_arguments;

public final class Main {
    record Endpoint(String name, Integer port) {}

    record Timeout(Long millis) {}

    record DecoyEndpoint(String name, Integer port) {}

    static Class<?>[] typesOf(Object[] values) {
        Class<?>[] types = new Class<?>[values.length];
        for (int i = 0; i < values.length; i++) {
            types[i] = values[i].getClass();
        }
        return types;
    }

    static <T> T construct(Class<T> type, Object... values) throws ReflectiveOperationException {
        return type.getDeclaredConstructor(typesOf(values)).newInstance(values);
    }

    public static void main(String[] args) throws Exception {
        check(construct(Endpoint.class, "admin", 81).port() == 81, "endpoint");
        check(construct(Timeout.class, 30L).millis() == 30, "timeout");
        check(new DecoyEndpoint("x", 1).port() == 1, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
