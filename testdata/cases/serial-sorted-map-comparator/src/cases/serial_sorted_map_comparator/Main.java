// A snapshot helper serializes a TreeMap, which brings its comparator and enum-holding values along.
package cases.serial_sorted_map_comparator;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Comparator;
import java.util.TreeMap;

public final class Main {
    enum Tier { FREE, PAID }

    record Account(Tier tier, long credit) implements Serializable {}

    record ByLength() implements Comparator<String>, Serializable {
        @Override
        public int compare(String left, String right) {
            return left.length() - right.length();
        }
    }

    record DecoyAccount(long credit) implements Serializable {}

    @SuppressWarnings("unchecked")
    static <T> T snapshot(T value) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static void main(String[] args) throws Exception {
        TreeMap<String, Account> accounts = new TreeMap<>(new ByLength());
        accounts.put("alice", new Account(Tier.PAID, 5));
        accounts.put("zo", new Account(Tier.FREE, 0));
        TreeMap<String, Account> copy = snapshot(accounts);
        check(copy.firstKey().equals("zo") && copy.equals(accounts), "copy " + copy);
        check(new DecoyAccount(1).credit() == 1, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
