// Stores and searches blog posts through a MyBatis mapper.
package apps.mybatis_blog;

import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.apache.ibatis.io.Resources;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;

public class Main {
    public static void main(String[] args) throws Exception {
        SqlSessionFactory factory;
        try (InputStream in = Resources.getResourceAsStream("mybatis-config.xml")) {
            factory = new SqlSessionFactoryBuilder().build(in);
        }
        try (SqlSession session = factory.openSession()) {
            PostMapper mapper = session.getMapper(PostMapper.class);
            mapper.createTable();
            for (String author : List.of("ada", "bob")) {
                Post post = new Post();
                post.setTitle("Notes by " + author);
                post.setAuthorName(author);
                mapper.insert(post);
                expect(true, post.getId() > 0);
            }
            session.commit();

            expect("bob", mapper.byId(2).getAuthorName());
            expect(2, mapper.search(null).size());
            List<Post> found = mapper.search("ada");
            expect(List.of("Notes by ada"), found.stream().map(Post::getTitle).toList());
            DecoyDraft decoy = new DecoyDraft();
            decoy.add(found.get(0).getTitle());
            expect(1, decoy.getEntries().size());
        }
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
