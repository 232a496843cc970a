// Reads and writes a book list with JSON-B, provided by Yasson.
package apps.yasson_library;

import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.json.bind.adapter.JsonbAdapter;
import jakarta.json.bind.annotation.JsonbDateFormat;
import jakarta.json.bind.annotation.JsonbProperty;
import jakarta.json.bind.annotation.JsonbTransient;
import jakarta.json.bind.annotation.JsonbTypeAdapter;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class Main {
    public enum Format { PAPER, EBOOK }

    public record Author(String name, int born) {}

    public record Isbn(String digits) {}

    public static class IsbnAdapter implements JsonbAdapter<Isbn, String> {
        @Override public String adaptToJson(Isbn isbn) { return isbn.digits(); }
        @Override public Isbn adaptFromJson(String text) { return new Isbn(text.replace("-", "")); }
    }

    public static class Book {
        @JsonbProperty("book-title") private String title;
        @JsonbDateFormat("dd.MM.yyyy") public LocalDate published;
        @JsonbTypeAdapter(IsbnAdapter.class) public Isbn isbn;
        @JsonbTransient public int shelf = 4;
        public Format format;
        public List<Author> authors;

        public String getTitle() { return title; }
        public void setTitle(String title) { this.title = title; }
    }

    public static void main(String[] args) throws Exception {
        try (Jsonb jsonb = JsonbBuilder.create(); InputStream in = Main.class.getResourceAsStream("/books.json")) {
            List<Book> books = jsonb.fromJson(in, new ArrayList<Book>() {}.getClass().getGenericSuperclass());
            Book book = books.get(0);
            expect("Dune", book.getTitle());
            expect(LocalDate.of(1965, 8, 1), book.published);
            expect(Format.PAPER, book.format);
            expect(List.of(new Author("Herbert", 1920)), book.authors);
            expect("{\"authors\":[{\"born\":1920,\"name\":\"Herbert\"}],\"book-title\":\"Dune\",\"format\":\"PAPER\","
                    + "\"isbn\":\"0441172717\",\"published\":\"01.08.1965\"}", jsonb.toJson(book));
            expect(false, new DecoyLoan(book.getTitle()).isBlank());
        }
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
