// A helper climbs from an object's class through its superclasses until it finds a named private field.
package cases.inherited_field_search;

import java.lang.reflect.Field;

public final class Main {
    static class Entity {
        private long id = 7;
    }

    static class Party extends Entity {
        private String name = "Ada";
    }

    static class Customer extends Party {}

    static class DecoyEntity {
        private long id = 9;
    }

    static Object read(Object target, String name) throws IllegalAccessException {
        for (Class<?> type = target.getClass(); type != Object.class; type = type.getSuperclass()) {
            try {
                Field field = type.getDeclaredField(name);
                field.setAccessible(true);
                return field.get(target);
            } catch (NoSuchFieldException e) {
                // A superclass may declare it.
            }
        }
        throw new IllegalArgumentException(name);
    }

    public static void main(String[] args) throws Exception {
        Customer customer = new Customer();
        check(read(customer, "id").equals(7L), "id");
        check(read(customer, "name").equals("Ada"), "name");
        check(new DecoyEntity().id == 9, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
