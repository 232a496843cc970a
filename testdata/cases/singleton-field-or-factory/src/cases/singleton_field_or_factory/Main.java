// A helper tries a class's INSTANCE field, and falls back to its static getInstance method.
package cases.singleton_field_or_factory;

public final class Main {
    public static class Utf8Codec {
        public static final Utf8Codec INSTANCE = new Utf8Codec();
    }

    public static class Base32Codec {
        public static Base32Codec getInstance() {
            return new Base32Codec();
        }
    }

    public static class DecoyCodec {
        public static final DecoyCodec INSTANCE = new DecoyCodec();
    }

    static Object singleton(String name) throws ReflectiveOperationException {
        return singleton(name, Main.class.getClassLoader());
    }

    static Object singleton(String name, ClassLoader loader) throws ReflectiveOperationException {
        Class<?> type = loader != null ? loader.loadClass(name) : Class.forName(name);
        try {
            return type.getField("INSTANCE").get(null);
        } catch (NoSuchFieldException e) {
            return type.getMethod("getInstance").invoke(null);
        }
    }

    public static void main(String[] args) throws Exception {
        check(singleton("cases.singleton_field_or_factory.Main$Utf8Codec") == Utf8Codec.INSTANCE, "field");
        check(singleton("cases.singleton_field_or_factory.Main$Base32Codec") instanceof Base32Codec, "factory");
        check(DecoyCodec.INSTANCE != null, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
