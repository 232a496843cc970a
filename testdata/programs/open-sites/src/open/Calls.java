// One call of each kind whose operand comes from outside the program. Tests scan one nested class at a time, and find
// the lines by their comments.
package open;

import java.io.ObjectOutputStream;
import java.lang.reflect.Proxy;
import java.util.ResourceBundle;

public class Calls {
    static class Load {
        Object run() throws Exception {
            String name = System.getenv("NAME"); // Load lost
            return Class.forName(name); // Load site
        }
    }

    static class Helper {
        Object run() throws Exception {
            return load(System.console().readLine()); // Helper lost
        }

        private static Object load(String name) throws Exception {
            return Thread.currentThread().getContextClassLoader().loadClass(name); // Helper site
        }
    }

    static class Method {
        Object run() throws Exception {
            Class<?> owner = StackWalker.getInstance().walk(frames -> frames.toList()).get(1).getDeclaringClass(); // Method lost
            return owner.getDeclaredMethods(); // Method site
        }
    }

    static class Field {
        Object run() throws Exception {
            Class<?> owner = new Throwable().getCause().getClass().getEnclosingMethod().getDeclaringClass(); // Field lost
            return owner.getDeclaredFields(); // Field site
        }
    }

    static class Resource {
        Object run() {
            String name = System.getenv("NAME"); // Resource lost
            return ClassLoader.getSystemResource(name); // Resource site
        }
    }

    static class Bundle {
        Object run() {
            String name = System.getenv("NAME"); // Bundle lost
            return ResourceBundle.getBundle(name); // Bundle site
        }
    }

    static class Stub {
        Object run(java.lang.reflect.Method method) {
            Class<?>[] types = method.getExceptionTypes(); // Stub lost
            return Proxy.newProxyInstance(null, types, null); // Stub site
        }
    }

    static class Write {
        void run(ObjectOutputStream out) throws Exception {
            Object value = javax.naming.InitialContext.doLookup("value"); // Write lost
            out.writeObject(value); // Write site
        }
    }
}
