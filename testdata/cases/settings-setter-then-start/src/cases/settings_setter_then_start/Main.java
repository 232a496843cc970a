// A settings bean keeps class names set through setters, and a pool loads them through getters when it starts.
package cases.settings_setter_then_start;

import java.util.Arrays;
import java.util.List;

public final class Main {
    static class Settings {
        private String validator = "cases.settings_setter_then_start.Main$PingValidator";
        private String evictor;

        void setEvictor(String evictor) {
            this.evictor = evictor;
        }

        String getEvictor() {
            return evictor;
        }

        String getValidator() {
            return validator;
        }
    }

    record PingValidator() {}

    record IdleEvictor() {}

    record DecoyEvictor() {}

    static Object create(String name) throws ReflectiveOperationException {
        return name == null ? null : Class.forName(name).getDeclaredConstructor().newInstance();
    }

    static List<Object> start(Settings settings) throws ReflectiveOperationException {
        return Arrays.asList(create(settings.getValidator()), create(settings.getEvictor()));
    }

    public static void main(String[] args) throws Exception {
        Settings settings = new Settings();
        settings.setEvictor(IdleEvictor.class.getName());
        List<Object> parts = start(settings);
        check(parts.toString().equals("[PingValidator[], IdleEvictor[]]"), "parts " + parts);
        check(!parts.contains(new DecoyEvictor()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
