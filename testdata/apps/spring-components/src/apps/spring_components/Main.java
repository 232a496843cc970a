// Spring: a custom stereotype, @Import, a condition, the init and destroy methods of a @Bean, and a registrar of hints.
package apps.spring_components;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import org.springframework.aot.hint.RuntimeHints;
import org.springframework.aot.hint.RuntimeHintsRegistrar;
import org.springframework.context.annotation.*;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.stereotype.Component;

public class Main {
    static final List<String> events = new ArrayList<>();

    @Retention(RetentionPolicy.RUNTIME) @Component
    @interface Appliance {}

    @Appliance
    static class Kettle {
        final Tap tap;
        Kettle(Tap tap) { this.tap = tap; }
    }

    static class Tap {
        void open() { events.add("open"); }
        void shut() { events.add("shut"); }
    }

    static class HasWater implements Condition {
        @Override public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) { return true; }
    }

    static class Hints implements RuntimeHintsRegistrar {
        @Override public void registerHints(RuntimeHints hints, ClassLoader loader) { hints.resources().registerPattern("recipes/*"); }
    }

    @Configuration(proxyBeanMethods = false) @Import(Kettle.class) @ImportRuntimeHints(Hints.class)
    static class Kitchen {
        @Bean(initMethod = "open", destroyMethod = "shut") @Conditional(HasWater.class)
        Tap tap() { return new Tap(); }
    }

    static class DecoyCup { int sips; }

    public static void main(String[] args) {
        try (var context = new AnnotationConfigApplicationContext(Kitchen.class)) {
            expect(context.getBean("tap"), context.getBean(Kettle.class).tap);
        }
        expect(List.of("open", "shut"), events);
        expect(1, ++new DecoyCup().sips);
        System.out.println("ok");
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
