// Compresses log lines with zstd-jni in one call, as a stream and with a dictionary.
package apps.zstd_archive;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

public class Main {
    public static void main(String[] args) throws Exception {
        byte[] log = "GET /index.html 200 12ms\n".repeat(400).getBytes(StandardCharsets.UTF_8);
        byte[] packed = Zstd.compress(log, 5);
        expect(true, packed.length < log.length / 10);
        expect(true, Arrays.equals(log, Zstd.decompress(packed, (int) Zstd.getFrameContentSize(packed))));

        Path file = Path.of("access.log.zst");
        try (OutputStream out = new ZstdOutputStream(Files.newOutputStream(file)).setChecksum(true)) {
            out.write(log);
        }
        try (InputStream in = new ZstdInputStream(Files.newInputStream(file))) {
            expect(true, Arrays.equals(log, in.readAllBytes()));
        }

        byte[] dictionary = "GET /index.html 200".getBytes(StandardCharsets.UTF_8);
        try (ZstdCompressCtx compressor = new ZstdCompressCtx(); ZstdDecompressCtx decompressor = new ZstdDecompressCtx()) {
            compressor.setLevel(3).loadDict(dictionary);
            decompressor.loadDict(dictionary);
            ByteBuffer source = ByteBuffer.allocateDirect(log.length).put(log).flip();
            expect(ByteBuffer.wrap(log), decompressor.decompress(compressor.compress(source), log.length));
        }
        DecoyManifest decoy = new DecoyManifest();
        decoy.add(file.toString());
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
