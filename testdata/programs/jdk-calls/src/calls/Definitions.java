// Calls that no metadata can help. Tests scan one nested class at a time, and find the lines by their comments.
package calls;

import java.lang.invoke.MethodHandles;
import java.net.URL;
import java.net.URLClassLoader;

public class Definitions {
    static class Loader extends ClassLoader {
        Object run(byte[] code) {
            return defineClass(null, code, 0, code.length); // Loader site
        }
    }

    static class Lookup {
        Object run(byte[] code) throws Exception {
            return MethodHandles.lookup().defineClass(code); // Lookup site
        }
    }

    static class Hidden {
        Object run(byte[] code) throws Exception {
            return MethodHandles.lookup().defineHiddenClass(code, true); // Hidden site
        }
    }

    static class Jars {
        Object run(URL[] jars) {
            return new URLClassLoader(jars); // Jars site
        }
    }
}
