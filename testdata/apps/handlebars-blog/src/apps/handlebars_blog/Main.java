// Renders a blog page with Handlebars.java.
package apps.handlebars_blog;

import com.github.jknack.handlebars.Handlebars;
import com.github.jknack.handlebars.Options;
import com.github.jknack.handlebars.Template;
import com.github.jknack.handlebars.io.ClassPathTemplateLoader;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

public class Main {
    public static class Comment {
        private final String author;
        private final int likes;

        Comment(String author, int likes) {
            this.author = author;
            this.likes = likes;
        }

        public String getAuthor() { return author; }
        public int getLikes() { return likes; }
    }

    public static class Post {
        public String getTitle() { return "Tea & toast"; }
        public boolean isFeatured() { return true; }
        public List<Comment> getComments() { return List.of(new Comment("ada", 1), new Comment("bob", 3)); }
    }

    public static class Helpers {
        public String shout(String text) { return text.toUpperCase(Locale.ROOT); }
    }

    public static void main(String[] args) throws Exception {
        Handlebars handlebars = new Handlebars(new ClassPathTemplateLoader("/templates", ".hbs"));
        handlebars.registerHelpers(new Helpers());
        handlebars.registerHelper("likes", (Integer count, Options options) -> count + (count == 1 ? " like" : " likes"));

        Template template = handlebars.compile("post");
        String page = template.apply(new Post());
        expect(List.of("<h1>Tea &amp; toast *</h1>", "<li>ADA: 1 like</li>", "<li>BOB: 3 likes</li>"),
                page.lines().filter(line -> !line.isBlank()).toList());
        expect("Hello world!", handlebars.compileInline("Hello {{this}}!").apply("world"));
        DecoyFeed decoy = new DecoyFeed();
        decoy.setLast(page);
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
