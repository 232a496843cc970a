// A field's annotation is itself annotated with the validator class that enforces it.
package cases.constraint_meta_annotation;

import java.lang.annotation.Annotation;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Field;
import java.util.function.Predicate;

public final class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Constraint {
        Class<? extends Predicate<Object>> validatedBy();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Constraint(validatedBy = NotBlankCheck.class)
    @interface NotBlank {}

    static class NotBlankCheck implements Predicate<Object> {
        @Override
        public boolean test(Object value) {
            return !value.toString().isBlank();
        }
    }

    record Signup(@NotBlank String name) {}

    record DecoyForm(String name) {}

    static boolean valid(Object form) throws ReflectiveOperationException {
        boolean ok = true;
        for (Field field : form.getClass().getDeclaredFields()) {
            for (Annotation annotation : field.getAnnotations()) {
                Constraint constraint = annotation.annotationType().getAnnotation(Constraint.class);
                ok &= constraint.validatedBy().getDeclaredConstructor().newInstance().test(field.get(form));
            }
        }
        return ok;
    }

    public static void main(String[] args) throws Exception {
        check(valid(new Signup("Ada")) && !valid(new Signup(" ")), "validation");
        check(new DecoyForm("x").name().equals("x"), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
