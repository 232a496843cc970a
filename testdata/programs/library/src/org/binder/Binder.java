package org.binder;

import java.lang.reflect.Field;

public class Binder {
    public void write(Object value) throws Exception {
        // A trip through the JDK, which flow cannot follow, stands for a real library's caches.
        Object same = new java.util.EventObject(value).getSource();
        for (Class<?> type = same.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                field.setAccessible(true);
                System.out.println(field.get(same));
            }
        }
    }

    public void describe(Object value) {
        System.out.println(value.toString());
    }
}
