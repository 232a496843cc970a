// Log4j 2 with plugins of the program's own, which the configuration knows only by their short names.
// Log4j2Plugins.dat among the resources is what Log4j's annotation processor writes for this file.
package apps.log4j2_plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.Logger;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.plugins.*;
import org.apache.logging.log4j.core.config.plugins.validation.constraints.Required;
import org.apache.logging.log4j.core.pattern.ConverterKeys;
import org.apache.logging.log4j.core.pattern.LogEventPatternConverter;

public class Main {
    static final List<String> lines = new ArrayList<>();

    @Plugin(name = "Memory", category = "Core", elementType = "appender")
    public static final class Memory extends AbstractAppender {
        private final int capacity;

        private Memory(Settings builder) {
            super(builder.name, null, builder.layout, true, null);
            capacity = builder.capacity;
        }

        @PluginBuilderFactory
        public static Settings builder() { return new Settings(); }

        @Override public void append(LogEvent event) {
            if (lines.size() < capacity) lines.add(getLayout().toSerializable(event).toString());
        }
    }

    public static final class Settings implements org.apache.logging.log4j.core.util.Builder<Memory> {
        @PluginBuilderAttribute @Required private String name;
        @PluginBuilderAttribute private int capacity;
        @PluginElement("Layout") private Layout<String> layout;

        public Settings setName(String name) { this.name = name; return this; }
        public Settings setCapacity(int capacity) { this.capacity = capacity; return this; }
        @Override public Memory build() { return new Memory(this); }
    }

    @Plugin(name = "Shout", category = "Converter") @ConverterKeys("shout")
    public static final class Shout extends LogEventPatternConverter {
        private Shout() { super("Shout", "shout"); }

        public static Shout newInstance(String[] options) { return new Shout(); }

        @Override public void format(LogEvent event, StringBuilder out) {
            out.append(event.getMessage().getFormattedMessage().toUpperCase(Locale.ROOT));
        }
    }

    record DecoyParcel(int grams) {}

    public static void main(String[] args) {
        Logger log = LogManager.getLogger(Main.class);
        log.info("packed");
        log.warn("sent");
        log.error("lost {}", new DecoyParcel(5));
        expect(List.of("INFO PACKED", "WARN SENT"), lines);
        System.out.println("ok");
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
