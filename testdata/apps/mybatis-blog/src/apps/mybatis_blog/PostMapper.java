package apps.mybatis_blog;

import java.util.List;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

public interface PostMapper {
    @Update("CREATE TABLE post (id INT AUTO_INCREMENT PRIMARY KEY, title VARCHAR(80), author_name VARCHAR(40))")
    void createTable();

    @Select("SELECT * FROM post WHERE id = #{id}")
    Post byId(int id);

    void insert(Post post);

    List<Post> search(@Param("author") String author);
}
