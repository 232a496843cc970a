// An annotation on a test method gives, as a string, the static method that supplies its argument.
package cases.annotation_names_factory_method;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;

public final class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Source {
        String value();
    }

    static class LengthTest {
        static String sample() {
            return "four";
        }

        @Source("sample")
        int measure(String text) {
            return text.length();
        }
    }

    static class DecoyTest {
        static String sample() {
            return "";
        }
    }

    static Object run(Object test) throws ReflectiveOperationException {
        for (Method method : test.getClass().getDeclaredMethods()) {
            Source source = method.getAnnotation(Source.class);
            if (source != null) {
                Object argument = method.getDeclaringClass().getDeclaredMethod(source.value()).invoke(null);
                return method.invoke(test, argument);
            }
        }
        return null;
    }

    public static void main(String[] args) throws Exception {
        check(run(new LengthTest()).equals(4), "result");
        check(DecoyTest.sample().isEmpty(), "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
