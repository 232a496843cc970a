// Calls a book shop's REST API, served on loopback, with Unirest.
package apps.unirest_books;

import com.sun.net.httpserver.HttpServer;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import kong.unirest.core.GenericType;
import kong.unirest.core.HttpResponse;
import kong.unirest.core.JsonNode;
import kong.unirest.core.Unirest;

public class Main {
    public static class Book {
        private String title;
        private int pages;
    }

    public record Review(String text, int stars) {}

    public static void main(String[] args) throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            String reply = switch (exchange.getRequestURI().toString()) {
                case "/books/7" -> "{\"title\":\"Emma\",\"pages\":474}";
                case "/books?author=austen" -> "[{\"title\":\"Persuasion\",\"pages\":249}]";
                default -> new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            };
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(reply.getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        server.start();
        try {
            Unirest.config().defaultBaseUrl("http://127.0.0.1:" + server.getAddress().getPort());
            Book book = Unirest.get("/books/{id}").routeParam("id", "7").asObject(Book.class).getBody();
            expect("Emma", book.title);
            List<Book> found = Unirest.get("/books").queryString("author", "austen").asObject(new GenericType<List<Book>>() {}).getBody();
            expect(249, found.get(0).pages);

            HttpResponse<JsonNode> echoed = Unirest.post("/reviews").header("Content-Type", "application/json").body(new Review("Witty", 5)).asJson();
            expect(200, echoed.getStatus());
            expect(5, echoed.getBody().getObject().getInt("stars"));
            DecoyWishList decoy = new DecoyWishList();
            decoy.add(book.title);
            expect(1, decoy.getEntries().size());
        } finally {
            Unirest.shutDown();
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
