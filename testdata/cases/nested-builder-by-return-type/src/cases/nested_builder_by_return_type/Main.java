// A mapper calls a model's static builder method, then a setter and build on the class that it returns.
package cases.nested_builder_by_return_type;

import java.lang.reflect.Method;

public final class Main {
    public record Mail(String subject) {
        public static Builder builder() {
            return new Builder();
        }

        public static class Builder {
            private String subject;

            public void subject(String subject) {
                this.subject = subject;
            }

            public Mail build() {
                return new Mail(subject);
            }
        }
    }

    public record DecoyMail(String subject) {}

    static <T> T bind(Class<T> model, String property, String value) throws ReflectiveOperationException {
        Method factory = model.getMethod("builder");
        Object builder = factory.invoke(null);
        Class<?> builderType = factory.getReturnType();
        builderType.getMethod(property, String.class).invoke(builder, value);
        return model.cast(builderType.getMethod("build").invoke(builder));
    }

    public static void main(String[] args) throws Exception {
        check(bind(Mail.class, "subject", "hello").subject().equals("hello"), "subject");
        check(new DecoyMail("x").subject().equals("x"), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
