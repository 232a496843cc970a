// An extension loader reads key=class lines from a file named after the interface, trying several class loaders.
package cases.extension_file_per_interface;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

public final class Main {
    public interface Balancer {}

    public static class Weighted implements Balancer {}

    public static class DecoyRouter {}

    static Class<?> load(String name) throws ClassNotFoundException {
        ClassLoader[] loaders = {Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader()};
        for (ClassLoader loader : loaders) {
            if (loader != null) {
                return loader.loadClass(name);
            }
        }
        throw new ClassNotFoundException(name);
    }

    static <T> T extension(Class<T> point, String key) throws IOException, ReflectiveOperationException {
        InputStream in = point.getResourceAsStream("/META-INF/extensions/" + point.getName());
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))) {
            for (String line; (line = reader.readLine()) != null; ) {
                String[] pair = line.split("=", 2);
                if (pair[0].equals(key)) {
                    return point.cast(load(pair[1]).getConstructor().newInstance());
                }
            }
        }
        throw new IllegalArgumentException(key);
    }

    public static void main(String[] args) throws Exception {
        check(extension(Balancer.class, "weighted") instanceof Weighted, "balancer");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
