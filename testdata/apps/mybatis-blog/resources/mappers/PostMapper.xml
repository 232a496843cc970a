<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "https://mybatis.org/dtd/mybatis-3-mapper.dtd">
<mapper namespace="apps.mybatis_blog.PostMapper">
  <insert id="insert" useGeneratedKeys="true" keyProperty="id">
    INSERT INTO post (title, author_name) VALUES (#{title}, #{authorName})
  </insert>
  <select id="search" resultType="Post">
    SELECT * FROM post
    <where><if test="author != null">author_name = #{author}</if></where>
  </select>
</mapper>
