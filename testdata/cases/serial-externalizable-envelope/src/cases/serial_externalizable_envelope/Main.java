// An Externalizable envelope writes a payload held in an interface-typed field with its own writeObject call.
package cases.serial_externalizable_envelope;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectInputStream;
import java.io.ObjectOutput;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.UUID;

public final class Main {
    interface Payload extends Serializable {}

    record Shipped(UUID parcel, LocalDate day) implements Payload {}

    record DecoyDraft(String text) implements Serializable {}

    public static class Envelope implements Externalizable {
        private static final long serialVersionUID = 1L;

        transient Payload payload;

        @Override
        public void writeExternal(ObjectOutput out) throws IOException {
            out.writeObject(payload);
        }

        @Override
        public void readExternal(ObjectInput in) throws IOException, ClassNotFoundException {
            payload = (Payload) in.readObject();
        }
    }

    public static void main(String[] args) throws Exception {
        Envelope envelope = new Envelope();
        envelope.payload = new Shipped(new UUID(1, 2), LocalDate.of(2020, 2, 29));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutput out = new ObjectOutputStream(bytes)) {
            out.writeObject(envelope);
        }
        Envelope copy = (Envelope) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        check(copy.payload.equals(envelope.payload), "payload");
        check(new DecoyDraft("d").text().equals("d"), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
