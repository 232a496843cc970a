// Classes that the JDK constructs by name: logging handlers and filters, and a provider's algorithms.
package apps.jdk_providers;

import java.security.MessageDigest;
import java.security.MessageDigestSpi;
import java.security.Provider;
import java.security.Security;
import java.util.logging.*;

public class Main {
    static int published;

    public static class Lines extends Handler {
        @Override public void publish(LogRecord record) { published++; }
        @Override public void flush() {}
        @Override public void close() {}
    }

    public static class Quiet implements Filter {
        @Override public boolean isLoggable(LogRecord record) { return false; }
    }

    public static class Sum extends MessageDigestSpi {
        private byte sum;
        @Override protected void engineUpdate(byte input) { sum += input; }
        @Override protected void engineUpdate(byte[] input, int offset, int length) {
            for (int i = 0; i < length; i++) sum += input[offset + i];
        }
        @Override protected byte[] engineDigest() { return new byte[] {sum}; }
        @Override protected void engineReset() { sum = 0; }
    }

    public static class OldSum extends Sum {}

    static class Checksums extends Provider {
        Checksums() {
            super("Checksums", "1", "Sums of bytes");
            putService(new Service(this, "MessageDigest", "Sum", Sum.class.getName(), null, null));
            put("MessageDigest.OldSum", "apps.jdk_providers.Main$OldSum");
        }
    }

    public static class DecoySetup { int runs; }

    public static void main(String[] args) throws Exception {
        LogManager.getLogManager().readConfiguration(Main.class.getResourceAsStream("/logging.properties"));
        Logger.getLogger("shop").info("open");
        expect(1, published);
        Handler stream = Logger.getLogger("").getHandlers()[1];
        expect(true, stream.getFormatter() instanceof XMLFormatter && stream.getFilter() instanceof Quiet);

        Security.addProvider(new Checksums());
        expect((byte) 3, MessageDigest.getInstance("Sum").digest(new byte[] {1, 2})[0]);
        expect((byte) 7, MessageDigest.getInstance("OldSum").digest(new byte[] {3, 4})[0]);
        expect(1, ++new DecoySetup().runs);
        System.out.println("ok");
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
