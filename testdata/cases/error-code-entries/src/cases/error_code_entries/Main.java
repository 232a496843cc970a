// Map.ofEntries pairs status codes with exception classes, which are built from a message and a cause.
package cases.error_code_entries;

import java.util.Map;

public final class Main {
    public static class NotFound extends RuntimeException {
        public NotFound(String message, Throwable cause) {
            super(message, cause);
        }
    }

    public static class Conflict extends RuntimeException {
        public Conflict(String message, Throwable cause) {
            super(message, cause);
        }
    }

    public static class DecoyFailure extends RuntimeException {
        public DecoyFailure(String message, Throwable cause) {
            super(message, cause);
        }
    }

    private static final Map<Integer, Class<? extends RuntimeException>> ERRORS =
            Map.ofEntries(Map.entry(404, NotFound.class), Map.entry(409, Conflict.class));

    static RuntimeException translate(int status) throws ReflectiveOperationException {
        Class<? extends RuntimeException> type = ERRORS.get(status);
        if (type == null) {
            return new DecoyFailure("unknown", null);
        }
        return type.getConstructor(String.class, Throwable.class).newInstance("status " + status, null);
    }

    public static void main(String[] args) throws Exception {
        check(translate(404) instanceof NotFound, "404");
        check(translate(409) instanceof Conflict, "409");
        check(translate(500).getMessage().equals("unknown"), "500");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
