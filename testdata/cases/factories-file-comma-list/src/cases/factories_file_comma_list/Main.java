// Every copy of a factories file is read through the context loader, and its comma-separated classes are instantiated.
package cases.factories_file_comma_list;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;

public final class Main {
    public static class BannerListener {}

    public static class PidListener {}

    public static class DecoyListener {}

    static List<Object> load(String key) throws IOException, ReflectiveOperationException {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        List<Object> found = new ArrayList<>();
        for (URL url : Collections.list(loader.getResources("META-INF/factories_file_comma_list.factories"))) {
            Properties table = new Properties();
            try (InputStream in = url.openStream()) {
                table.load(in);
            }
            for (String name : table.getProperty(key, "").split(",")) {
                found.add(loader.loadClass(name.trim()).getConstructor().newInstance());
            }
        }
        return found;
    }

    public static void main(String[] args) throws Exception {
        List<Object> listeners = load("listeners");
        check(listeners.size() == 2 && listeners.get(1) instanceof PidListener, "listeners");
        check(!listeners.contains(new DecoyListener()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
