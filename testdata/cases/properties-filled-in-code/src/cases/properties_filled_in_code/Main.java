// Class names are put into a Properties object in code, copied with putAll, and read back by key.
package cases.properties_filled_in_code;

import java.util.Properties;

public final class Main {
    public static class TextSerializer {}

    public static class LongSerializer {}

    public static class DecoySerializer {}

    static final class Producer {
        private final Properties settings = new Properties();

        Producer(Properties given) {
            settings.putAll(given);
        }

        Object serializer(String role) throws ReflectiveOperationException {
            return Class.forName(settings.getProperty(role + ".serializer")).getConstructor().newInstance();
        }
    }

    public static void main(String[] args) throws Exception {
        Properties settings = new Properties();
        settings.setProperty("client.id", "orders");
        settings.setProperty("key.serializer", "cases.properties_filled_in_code.Main$LongSerializer");
        settings.put("value.serializer", TextSerializer.class.getName());
        Producer producer = new Producer(settings);
        check(producer.serializer("key") instanceof LongSerializer, "key");
        check(producer.serializer("value") instanceof TextSerializer, "value");
        check(!producer.serializer("key").equals(new DecoySerializer()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
