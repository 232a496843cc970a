format: 1
name: spring-context
description: Keeps Spring's XML and Groovy configuration, and all that they can name, out of programs that use neither.
trigger: org.springframework.context.ApplicationContext

optional:
  - classes: [org.springframework.beans.factory.xml., org.springframework.beans.factory.groovy.]
    for:
      - org.springframework.context.annotation.ImportResource
      - org.springframework.context.support.ClassPathXml
      - org.springframework.context.support.FileSystemXml
      - org.springframework.context.support.GenericXml
      - org.springframework.context.support.GenericGroovy
      - org.springframework.web.context.support.XmlWeb
      - org.springframework.beans.factory.xml.
      - org.springframework.beans.factory.groovy.
