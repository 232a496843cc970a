// A binder fills a List field with instances of the element class found in the field's generic type.
package cases.list_field_element_type;

import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.util.List;

public final class Main {
    static class Cluster {
        List<Member> members;
    }

    static class Member {
        int port = 7000;
    }

    static class DecoyMember {
        int port = 1;
    }

    static <T> T sample(Class<T> type) throws ReflectiveOperationException {
        T value = type.getDeclaredConstructor().newInstance();
        for (Field field : type.getDeclaredFields()) {
            if (field.getGenericType() instanceof ParameterizedType list) {
                Class<?> element = (Class<?>) list.getActualTypeArguments()[0];
                field.set(value, List.of(sample(element)));
            }
        }
        return value;
    }

    public static void main(String[] args) throws Exception {
        check(sample(Cluster.class).members.get(0).port == 7000, "member");
        check(new DecoyMember().port == 1, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
