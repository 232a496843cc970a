// A session's attributes sit in a map of Object values and are written to bytes and restored.
package cases.serial_session_attributes;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public final class Main {
    static class Session implements Serializable {
        private static final long serialVersionUID = 1L;

        final Map<String, Object> attributes = new HashMap<>();

        void set(String key, Object value) {
            attributes.put(key, value);
        }
    }

    record Cart(List<String> items) implements Serializable {}

    record DecoyToken(String value) implements Serializable {}

    public static void main(String[] args) throws Exception {
        Session session = new Session();
        session.set("visits", 3);
        session.set("cart", new Cart(new ArrayList<>(List.of("tea"))));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(session);
        }
        Session copy = (Session) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        check(copy.attributes.equals(session.attributes), "attributes " + copy.attributes);
        check(new DecoyToken("t").value().equals("t"), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
