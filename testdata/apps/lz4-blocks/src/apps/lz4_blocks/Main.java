// Compresses sensor readings with lz4-java and checksums them with xxHash.
package apps.lz4_blocks;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameInputStream;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.xxhash.StreamingXXHash32;
import net.jpountz.xxhash.XXHashFactory;

public class Main {
    private static final int SEED = 0x9747b28c;

    public static void main(String[] args) throws Exception {
        byte[] data = "sensor=7 celsius=21.5\n".repeat(500).getBytes(StandardCharsets.UTF_8);
        LZ4Factory factory = LZ4Factory.fastestInstance();
        LZ4Compressor compressor = factory.fastCompressor();
        byte[] packed = new byte[compressor.maxCompressedLength(data.length)];
        int length = compressor.compress(data, 0, data.length, packed, 0, packed.length);
        expect(true, length < data.length / 10);

        byte[] restored = new byte[data.length];
        expect(data.length, factory.safeDecompressor().decompress(packed, 0, length, restored, 0));
        expect(true, Arrays.equals(data, restored));

        Path file = Path.of("readings.lz4");
        try (OutputStream out = new LZ4FrameOutputStream(Files.newOutputStream(file))) {
            out.write(data);
        }
        try (InputStream in = new LZ4FrameInputStream(Files.newInputStream(file))) {
            expect(true, Arrays.equals(data, in.readAllBytes()));
        }

        XXHashFactory hashes = XXHashFactory.fastestInstance();
        try (StreamingXXHash32 running = hashes.newStreamingHash32(SEED)) {
            running.update(restored, 0, restored.length);
            expect(hashes.hash32().hash(data, 0, data.length, SEED), running.getValue());
        }
        expect(false, new DecoyUploadQueue(file.toString()).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
