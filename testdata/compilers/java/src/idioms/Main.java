// The idioms that compilers translate differently. Each one reaches a class of its own, so a miss names the idiom.
package idioms;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

public class Main {
    private static String prefix = "idioms.";

    interface Loader {
        Class<?> load(String name) throws Exception;
    }

    interface Named {
        String name();

        default Object make() {
            return create(prefix + name());
        }
    }

    enum Kind {
        FIRST("EnumFirst"),
        SECOND("EnumSecond");

        final String simpleName;

        Kind(String simpleName) {
            this.simpleName = simpleName;
        }
    }

    static class Nested {
        // Before Java 11, a private member of the outer class is read through a synthetic accessor.
        Object make() {
            return create(prefix + "NestMate");
        }
    }

    static Object create(String name) {
        try {
            return Class.forName(name).getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static String byString(String key) {
        switch (key) {
            case "a":
                return "StringSwitch";
            default:
                return "StringDefault";
        }
    }

    static String byEnum(Kind kind) {
        switch (kind) {
            case FIRST:
                return "EnumSwitch";
            default:
                throw new IllegalArgumentException();
        }
    }

    static void numbered(String stem, char letter, int number) {
        create(prefix + stem + letter + number);
    }

    public static void main(String[] args) throws Exception {
        numbered("Concat", 'V', 2);
        String appended = prefix;
        appended += "Appended";
        create(appended);
        create(new StringBuilder(prefix).append("Built").toString());
        create(String.format("%s%s", prefix, "Formatted"));
        create(prefix + byString("a"));
        create(prefix + byString("b"));
        create(prefix + byEnum(Kind.FIRST));
        for (Kind kind : Kind.values()) {
            create(prefix + kind.simpleName);
        }
        for (String name : new String[] {"InArray"}) {
            create(prefix + name);
        }
        Arrays.asList("InList").forEach(name -> create(prefix + name));
        Map<String, String> table = new HashMap<>();
        table.put("key", "InMap");
        create(prefix + table.get("key"));

        String captured = prefix + "Captured";
        Supplier<Object> lambda = () -> create(captured);
        lambda.get();
        Loader reference = Class::forName;
        reference.load(prefix + "Referenced");
        String local = "Anonymous";
        new Named() {
            @Override
            public String name() {
                return local;
            }
        }.make();
        new Nested().make();

        String last = "Finally";
        try (InputStream in = Main.class.getResourceAsStream("greeting" + ".txt")) {
            in.read();
        } finally {
            create(prefix + last);
        }

        Members.class.getDeclaredMethod("add", int.class, long[].class).invoke(new Members(), 1, new long[0]);
        Members.class.getDeclaredField("count").get(new Members());
        Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {Service.class, Runnable.class}, (p, m, a) -> null);
        try (ObjectOutputStream out = new ObjectOutputStream(new ByteArrayOutputStream())) {
            out.writeObject(new Saved());
        }
    }
}

interface Service {}

class Saved implements Serializable {}

class Members {
    int count;

    void add(int amount, long[] more) {}
}

class ConcatV2 {}
class Appended {}
class Built {}
class Formatted {}
class StringSwitch {}
class StringDefault {}
class EnumSwitch {}
class EnumFirst {}
class EnumSecond {}
class InArray {}
class InList {}
class InMap {}
class Captured {}
class Referenced {}
class Anonymous {}
class NestMate {}
class Finally {}
class Decoy {}
