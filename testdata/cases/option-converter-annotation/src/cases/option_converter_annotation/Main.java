// Annotated fields of a command are filled by converter classes named in the annotation or its default.
package cases.option_converter_annotation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Field;
import java.util.function.Function;

public final class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Option {
        Class<? extends Function<String, ?>> converter() default Text.class;
    }

    static class Text implements Function<String, String> {
        @Override
        public String apply(String raw) {
            return raw;
        }
    }

    static class Hex implements Function<String, Integer> {
        @Override
        public Integer apply(String raw) {
            return Integer.parseInt(raw, 16);
        }
    }

    static class Command {
        @Option String label;
        @Option(converter = Hex.class) int mask;
    }

    static class DecoyCommand {
        String label = "none";
    }

    static <T> T populate(T command, String raw) throws ReflectiveOperationException {
        for (Field field : command.getClass().getDeclaredFields()) {
            Option option = field.getAnnotation(Option.class);
            field.set(command, option.converter().getDeclaredConstructor().newInstance().apply(raw));
        }
        return command;
    }

    public static void main(String[] args) throws Exception {
        Command command = populate(new Command(), "ff");
        check(command.mask == 255 && command.label.equals("ff"), "options");
        check(new DecoyCommand().label.equals("none"), "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
