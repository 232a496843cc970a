// An enum constant's own name is capitalised to give the class that implements it.
package cases.enum_name_to_class;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

public final class Main {
    enum Format {
        GZIP, SNAPPY;

        Object codec() throws ReflectiveOperationException {
            String simple = name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT) + "Codec";
            String name = getDeclaringClass().getPackage().getName() + "." + simple;
            return Class.forName(name).getDeclaredConstructor().newInstance();
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> codecs = new ArrayList<>();
        for (Format format : Format.values()) {
            codecs.add(format.codec().toString());
        }
        check(codecs.equals(List.of("GzipCodec[]", "SnappyCodec[]")), "codecs " + codecs);
        check(!codecs.contains(new DecoyCompressor().toString()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}

record GzipCodec() {}

record SnappyCodec() {}

record DecoyCompressor() {}
