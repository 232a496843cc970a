package sample;

final class Greeters {
    /** Nothing but its annotation shows that -Dgreeter=sample.French has to work. */
    static Object greet(String name) throws ReflectiveOperationException {
        Class<?> type = Class.forName(System.getProperty("greeter", "sample.English"));
        return type.getMethod("greet", String.class).invoke(type.getConstructor().newInstance(), name);
    }
}
