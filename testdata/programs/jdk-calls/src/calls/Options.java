// Calls that need a builder option, and their neighbours that do not. Tests scan one nested class at a time.
package calls;

import java.net.URI;
import java.net.URL;
import java.nio.charset.Charset;
import java.util.Locale;

public class Options {
    static class Http {
        Object run(String path) throws Exception { return new URL("http://example.com/" + path); }
    }

    static class Https {
        Object run() throws Exception { return URI.create("https://example.com/").toURL(); }
    }

    static class Outside {
        Object run() throws Exception { return new URL(System.getenv("ADDRESS")); }
    }

    static class File {
        Object run(String path) throws Exception { return new URL("file:" + path); }
    }

    static class Link {
        void run() { System.out.println("http://example.com/ has the manual, in Shift_JIS"); }
    }

    static class Japanese {
        Object run() { return Charset.forName("Shift_JIS"); }
    }

    static class Bytes {
        Object run(byte[] data) throws Exception { return new String(data, "KOI8-R"); }
    }

    static class Standard {
        Object run() throws Exception { return new String("text".getBytes("UTF-8"), Charset.forName("ISO-8859-1")); }
    }

    static class Constant {
        Object run() { return String.format(Locale.GERMANY, "%f", 1.5); }
    }

    static class Tag {
        Object run() { return String.format(Locale.forLanguageTag("pt-BR"), "%f", 1.5); }
    }

    static class Parts {
        Object run() { return String.format(new Locale("sv", "FI"), "%f", 1.5); }
    }

    static class English {
        Object run() { return String.format(Locale.US, "%f", 1.5).toUpperCase(Locale.ROOT); }
    }
}
