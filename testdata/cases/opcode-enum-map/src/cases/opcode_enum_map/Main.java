// An EnumMap of packet classes is turned into a map of constructors by iterating its entries.
package cases.opcode_enum_map;

import java.lang.reflect.Constructor;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

public final class Main {
    enum Opcode { PING, DATA }

    interface Packet {
        int id();
    }

    public record Ping(int id) implements Packet {}

    public record Data(int id) implements Packet {}

    public record DecoyPacket(int id) implements Packet {}

    public static void main(String[] args) throws Exception {
        Map<Opcode, Class<? extends Packet>> types = new EnumMap<>(Opcode.class);
        types.put(Opcode.PING, Ping.class);
        types.put(Opcode.DATA, Data.class);
        Map<Opcode, Constructor<? extends Packet>> makers = new HashMap<>();
        for (Map.Entry<Opcode, Class<? extends Packet>> entry : types.entrySet()) {
            makers.put(entry.getKey(), entry.getValue().getConstructor(int.class));
        }
        int total = new DecoyPacket(1).id();
        for (String word : Input.words("PING DATA")) {
            total += makers.get(Opcode.valueOf(word)).newInstance(10).id();
        }
        check(total == 21, "total " + total);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
