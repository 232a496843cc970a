package sample;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

final class Counter {
    private int total;

    static int sumTo(int last) throws IOException {
        loadLibrary();
        Counter counter = new Counter();
        counter.count(last);
        return counter.total;
    }

    private native void count(int last);

    /** Called from C only. */
    private void onNumber(int number) {
        total += number;
    }

    /** Prefers an installed library to the one in the jar, which is for Linux on x86-64. */
    private static void loadLibrary() throws IOException {
        try {
            System.loadLibrary("sample");
        } catch (UnsatisfiedLinkError notInstalled) {
            try (InputStream in = Counter.class.getResourceAsStream("/native/libsample.so")) {
                if (in == null) {
                    throw notInstalled;
                }
                Path file = Files.createTempFile("libsample", ".so");
                file.toFile().deleteOnExit();
                Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
                System.load(file.toString());
            }
        }
    }
}
