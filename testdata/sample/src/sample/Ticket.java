package sample;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;

final class Ticket implements Serializable {
    private static final long serialVersionUID = 1;

    private final String seat;
    private final int price;

    Ticket(String seat, int price) {
        this.seat = seat;
        this.price = price;
    }

    Ticket copy() throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(this);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            return (Ticket) in.readObject();
        }
    }

    @Override
    public String toString() {
        return "seat " + seat + " for " + price;
    }
}
