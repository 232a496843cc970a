// An immutable value is written as a private serial form by writeReplace and rebuilt by readResolve.
package cases.serial_proxy_form;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

public final class Main {
    static final class Money implements Serializable {
        private static final long serialVersionUID = 1L;

        final transient long cents;

        Money(long cents) {
            this.cents = cents;
        }

        private Object writeReplace() {
            return new Form(new long[] {cents / 100, cents % 100});
        }
    }

    private record Form(long[] parts) implements Serializable {
        private Object readResolve() {
            return new Money(parts[0] * 100 + parts[1]);
        }
    }

    record DecoyForm(long cents) implements Serializable {}

    static byte[] encode(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    public static void main(String[] args) throws Exception {
        Object copy = new ObjectInputStream(new ByteArrayInputStream(encode(new Money(1234)))).readObject();
        check(((Money) copy).cents == 1234, "cents");
        check(new DecoyForm(1).cents() == 1, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
