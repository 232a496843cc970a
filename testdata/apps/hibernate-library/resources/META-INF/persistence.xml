<persistence xmlns="https://jakarta.ee/xml/ns/persistence" version="3.2">
  <persistence-unit name="library">
    <class>apps.hibernate_library.Main$Book</class>
    <class>apps.hibernate_library.Main$Shelf</class>
    <class>apps.hibernate_library.Main$YearAsText</class>
    <!-- <class>apps.hibernate_library.Main$DecoyLoan</class> -->
    <exclude-unlisted-classes>true</exclude-unlisted-classes>
    <properties>
      <property name="jakarta.persistence.jdbc.url" value="jdbc:h2:mem:library"/>
      <property name="jakarta.persistence.schema-generation.database.action" value="create"/>
    </properties>
  </persistence-unit>
</persistence>
