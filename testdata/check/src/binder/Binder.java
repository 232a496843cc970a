package binder;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;

/** A library that calls the getters of what it is given, and finds one class of its own by name. */
public class Binder {
    private final Deque<Object> pending = new ArrayDeque<>();

    public void write(Object value) throws Exception {
        Binder.class.getClassLoader().loadClass("binder.Format");
        for (pending.add(value); !pending.isEmpty(); ) {
            Object next = pending.remove();
            for (Method method : next.getClass().getDeclaredMethods()) {
                if (method.getName().startsWith("get") && !method.getReturnType().isPrimitive()) {
                    pending.add(method.invoke(next));
                }
            }
        }
    }
}

class Format {}
