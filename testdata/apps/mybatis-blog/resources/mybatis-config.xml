<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE configuration PUBLIC "-//mybatis.org//DTD Config 3.0//EN" "https://mybatis.org/dtd/mybatis-3-config.dtd">
<configuration>
  <settings><setting name="mapUnderscoreToCamelCase" value="true"/></settings>
  <typeAliases><typeAlias alias="Post" type="apps.mybatis_blog.Post"/></typeAliases>
  <environments default="development">
    <environment id="development">
      <transactionManager type="JDBC"/>
      <dataSource type="POOLED">
        <property name="driver" value="org.h2.Driver"/>
        <property name="url" value="jdbc:h2:mem:blog"/>
      </dataSource>
    </environment>
  </environments>
  <mappers><mapper resource="mappers/PostMapper.xml"/></mappers>
</configuration>
