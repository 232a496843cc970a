// Calls a code host's REST API, served on loopback, through a Feign interface.
package apps.feign_contributors;

import com.sun.net.httpserver.HttpServer;
import feign.Feign;
import feign.Headers;
import feign.Param;
import feign.QueryMap;
import feign.RequestLine;
import feign.jackson.JacksonDecoder;
import feign.jackson.JacksonEncoder;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

public class Main {
    public static class Contributor {
        public String login;
        public int contributions;
    }

    public record Issue(String title, List<String> labels) {}

    public static class Paging {
        private int page = 2;
    }

    public interface CodeHost {
        @RequestLine("GET /repos/{repo}/contributors")
        List<Contributor> contributors(@Param("repo") String repo, @QueryMap Paging paging);

        @RequestLine("POST /repos/{repo}/issues")
        @Headers("Content-Type: application/json")
        void createIssue(Issue issue, @Param("repo") String repo);

        default Contributor first(String repo) { return contributors(repo, new Paging()).get(0); }
    }

    private static volatile String lastRequest;

    public static void main(String[] args) throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/repos", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            lastRequest = exchange.getRequestURI() + " " + body.replaceAll("\\s", "");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("[{\"login\":\"ada\",\"contributions\":42}]".getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        server.start();
        try {
            CodeHost host = Feign.builder().encoder(new JacksonEncoder()).decoder(new JacksonDecoder())
                    .target(CodeHost.class, "http://127.0.0.1:" + server.getAddress().getPort());
            Contributor top = host.first("core");
            expect("/repos/core/contributors?page=2 ", lastRequest);
            expect("ada 42", top.login + " " + top.contributions);
            host.createIssue(new Issue("Typo", List.of("docs")), "core");
            expect("/repos/core/issues {\"title\":\"Typo\",\"labels\":[\"docs\"]}", lastRequest);
            expect(false, new DecoyCredits(top.login).isBlank());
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
