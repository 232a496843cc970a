// Maps a properties file to a typed configuration interface with OWNER.
package apps.owner_settings;

import java.io.File;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.aeonbits.owner.ConfigFactory;
import org.aeonbits.owner.Converter;

public class Main {
    public enum Mode { DEV, PROD }

    public static class Seconds implements Converter<Duration> {
        @Override
        public Duration convert(Method method, String text) { return Duration.ofSeconds(Long.parseLong(text)); }
    }

    public static void main(String[] args) {
        ServerConfig config = ConfigFactory.create(ServerConfig.class);
        expect(8080, config.port());
        expect("shop", config.name());
        expect(42, config.maxThreads());
        expect(Mode.PROD, config.mode());
        expect(List.of("en", "de"), config.languages());
        expect(new File("logs/shop.log"), config.logFile());
        expect(Duration.ofSeconds(30), config.timeout());
        expect("Welcome, Ada!", config.greeting("Ada"));
        DecoyUptime decoy = new DecoyUptime();
        decoy.add(config.name());
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
