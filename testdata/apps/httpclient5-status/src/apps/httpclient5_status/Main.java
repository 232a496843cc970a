// Logs in to a service on loopback and fetches a compressed page with Apache HttpClient 5.
package apps.httpclient5_status;

import com.sun.net.httpserver.HttpServer;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.entity.UrlEncodedFormEntity;
import org.apache.hc.client5.http.impl.classic.BasicHttpClientResponseHandler;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.core5.http.message.BasicNameValuePair;

public class Main {
    private static HttpServer serve() throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/login", exchange -> {
            exchange.getResponseHeaders().set("Set-Cookie", new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            exchange.getResponseHeaders().set("Location", "/status");
            exchange.sendResponseHeaders(303, -1);
            exchange.close();
        });
        server.createContext("/status", exchange -> {
            exchange.getResponseHeaders().set("Content-Encoding", "gzip");
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream out = new GZIPOutputStream(exchange.getResponseBody())) {
                out.write(("up for " + exchange.getRequestHeaders().getFirst("Cookie")).getBytes(StandardCharsets.UTF_8));
            }
        });
        server.start();
        return server;
    }

    public static void main(String[] args) throws Exception {
        HttpServer server = serve();
        String base = "http://127.0.0.1:" + server.getAddress().getPort();
        try (CloseableHttpClient client = HttpClients.createDefault()) {
            HttpPost login = new HttpPost(base + "/login");
            login.setEntity(new UrlEncodedFormEntity(List.of(new BasicNameValuePair("user", "ada"))));
            String page = client.execute(login, new BasicHttpClientResponseHandler());
            expect("up for user=ada", page);
            expect(404, client.execute(new HttpGet(base + "/missing"), response -> response.getCode()));
            DecoyVisitLog decoy = new DecoyVisitLog();
            decoy.setLast(page);
            expect(false, decoy.getLast().isEmpty());
        } finally {
            server.stop(0);
        }
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
