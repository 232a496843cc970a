// JNI_OnLoad caches the field ids of a result struct, which a native method later fills in.
package cases.jni_onload_cached_fields;

public final class Main {
    static class Stat {
        long size;
        String owner;
    }

    static class DecoyStat {
        long size;
        String owner;
    }

    static native void stat(Stat into);

    public static void main(String[] args) {
        System.loadLibrary("jni_onload_cached_fields");
        Stat stat = new Stat();
        stat(stat);
        check(stat.size == 4096 && stat.owner.equals("daemon"), "fields");
        check(new DecoyStat().size == 0, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
