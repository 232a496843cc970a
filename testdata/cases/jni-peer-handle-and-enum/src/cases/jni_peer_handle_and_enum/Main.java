// An instance native method stores a handle in its receiver's field and returns an enum constant read by name.
package cases.jni_peer_handle_and_enum;

public final class Main {
    enum State { OPEN, CLOSED }

    static class Peer {
        private long handle;

        native Object open();
    }

    static class DecoyPeer {
        private long handle;
    }

    public static void main(String[] args) {
        System.loadLibrary("jni_peer_handle_and_enum");
        Peer peer = new Peer();
        check(peer.open() == State.OPEN, "state");
        check(peer.handle == 77, "handle");
        check(new DecoyPeer().handle == 0, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
