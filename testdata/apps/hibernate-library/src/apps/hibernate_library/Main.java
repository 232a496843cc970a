// JPA: entities listed in persistence.xml, a mapped superclass, an embeddable, a converter, a listener and a projection.
package apps.hibernate_library;

import jakarta.persistence.*;
import java.time.Year;

public class Main {
    @MappedSuperclass
    static class Row { @Id @GeneratedValue Long id; }

    @Embeddable
    record Isbn(String group, String digits) {}

    enum Binding { CLOTH, PAPER }

    // Hibernate makes no lazy proxy of a final class, and an image could not define one.
    @Entity(name = "Shelf")
    static final class Shelf extends Row { String label; }

    @Entity(name = "Book") @EntityListeners(Stamper.class)
    static final class Book extends Row {
        String title, stamp;
        @Embedded @AttributeOverride(name = "group", column = @Column(name = "region")) Isbn isbn;
        @Enumerated(EnumType.STRING) Binding binding;
        Year printed;
        @ManyToOne(cascade = CascadeType.PERSIST) Shelf shelf;
    }

    @Converter(autoApply = true)
    public static class YearAsText implements AttributeConverter<Year, String> {
        @Override public String convertToDatabaseColumn(Year year) { return year.toString(); }
        @Override public Year convertToEntityAttribute(String text) { return Year.parse(text); }
    }

    public static class Stamper { @PrePersist void stamp(Book book) { book.stamp = "new"; } }

    public record Spine(String title, String shelf) {}

    static class DecoyLoan { int days; }

    public static void main(String[] args) {
        try (EntityManagerFactory factory = Persistence.createEntityManagerFactory("library")) {
            Book book = new Book();
            book.title = "Emma";
            book.isbn = new Isbn("0", "141439580");
            book.binding = Binding.PAPER;
            book.printed = Year.of(1815);
            book.shelf = new Shelf();
            book.shelf.label = "A";
            factory.runInTransaction(manager -> manager.persist(book));
            factory.runInTransaction(manager -> {
                Book found = manager.find(Book.class, book.id);
                expect("new", found.stamp);
                expect(book.isbn, found.isbn);
                expect(book.printed, found.printed);
                expect(new Spine("Emma", "A"), manager.createQuery("select title, shelf.label from Book", Spine.class).getSingleResult());
            });
        }
        expect(1, ++new DecoyLoan().days);
        System.out.println("ok");
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
