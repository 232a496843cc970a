// Annotated private set-up methods are gathered from a bean's class and its superclasses, parents first.
package cases.lifecycle_up_the_hierarchy;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

public final class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Setup {}

    static class Component {
        final List<String> log = new ArrayList<>();

        @Setup
        private void register() {
            log.add("register");
        }
    }

    static class Exporter extends Component {
        @Setup
        private void prepare() {
            log.add("prepare");
        }
    }

    static class DecoyExporter {
        void prepare() {}
    }

    static void setUp(Object bean, Class<?> level) throws ReflectiveOperationException {
        if (level != Object.class) {
            setUp(bean, level.getSuperclass());
            for (Method method : level.getDeclaredMethods()) {
                if (method.isAnnotationPresent(Setup.class)) {
                    method.invoke(bean);
                }
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Exporter exporter = new Exporter();
        setUp(exporter, exporter.getClass());
        check(exporter.log.equals(List.of("register", "prepare")), "log " + exporter.log);
        new DecoyExporter().prepare();
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
