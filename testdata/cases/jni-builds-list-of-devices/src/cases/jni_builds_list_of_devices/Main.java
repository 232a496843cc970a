// C code makes an ArrayList and fills it with objects from a static Java factory method.
package cases.jni_builds_list_of_devices;

import java.util.List;

public final class Main {
    record Device(int bus) {
        static Device onBus(int bus) {
            return new Device(bus);
        }
    }

    record DecoyDevice(int bus) {
        static DecoyDevice onBus(int bus) {
            return new DecoyDevice(bus);
        }
    }

    static native List<Object> devices(int count);

    public static void main(String[] args) {
        System.loadLibrary("jni_builds_list_of_devices");
        List<Object> found = devices(2);
        check(found.equals(List.of(new Device(0), new Device(1))), "devices " + found);
        check(DecoyDevice.onBus(3).bus() == 3, "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
