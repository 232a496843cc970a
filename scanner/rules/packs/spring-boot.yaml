format: 1
name: spring-boot
description: Leaves Spring's internals to its AOT step, without which a Spring Boot image does not start.
trigger: org.springframework.boot.SpringApplication

described: [org.springframework.]
