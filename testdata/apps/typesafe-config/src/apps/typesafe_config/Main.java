// Loads a service's layered HOCON settings with Typesafe Config and binds them to beans.
package apps.typesafe_config;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigBeanFactory;
import com.typesafe.config.ConfigFactory;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

public class Main {
    public enum Mode { DEV, PROD }

    public static class Pool {
        private int size;

        public int getSize() { return size; }
        public void setSize(int size) { this.size = size; }
    }

    public static class Service {
        private Mode mode;
        private Duration idleTimeout;
        private Pool pool;

        public Mode getMode() { return mode; }
        public void setMode(Mode mode) { this.mode = mode; }
        public Duration getIdleTimeout() { return idleTimeout; }
        public void setIdleTimeout(Duration idleTimeout) { this.idleTimeout = idleTimeout; }
        public Pool getPool() { return pool; }
        public void setPool(Pool pool) { this.pool = pool; }
    }

    public static void main(String[] args) {
        Config config = ConfigFactory.load();
        expect("orders-eu", config.getString("label"));
        expect(512L * 1024, config.getBytes("upload-limit"));
        expect(List.of("search", "export"), config.getStringList("features"));

        Service service = ConfigBeanFactory.create(config.getConfig("service"), Service.class);
        expect(Mode.PROD, service.getMode());
        expect(Duration.ofSeconds(30), service.getIdleTimeout());
        expect(16, service.getPool().getSize());
        expect(false, new DecoyBanner(config.getString("label")).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
