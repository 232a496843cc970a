format: 1
name: hibernate
description: What Hibernate ORM looks up through its own registries, and persistence.xml.
trigger: org.hibernate.SessionFactory

rules:
  # Without a provider, Hibernate uses reflection where it would generate classes, which an image cannot do.
  - args: -H:ServiceLoaderFeatureExcludeServices=org.hibernate.bytecode.spi.BytecodeProvider
    when: org.hibernate.bytecode.spi.BytecodeProvider

  # A listed class is skipped unless its class file can be found.
  - {file: META-INF/persistence.xml, own: true, register: class-file}

  - {call: org.hibernate.event.spi.EventType.create, class: 1, register: array}

  # Each mapping annotation is copied into a mutable class.
  - {call: org.hibernate.models.internal.OrmAnnotationDescriptor.<init>, class: 1, register: constructors}
  # The model of the mappings resolves every type by name: annotations, their elements, and the types of attributes.
  - {call: org.hibernate.models.internal.OrmAnnotationDescriptor.<init>, class: 0, register: array}
  - subtypes: java.lang.Enum
    classes: [jakarta.persistence.*, org.hibernate.annotations.*]
    when: &models org.hibernate.models.spi.ModelsContext
    register: array
  - {classes: [org.hibernate.annotations.FetchProfile$FetchOverride, org.hibernate.generator.EventType], when: *models, register: array}
  - when: *models
    register: [type, supertypes]
    classes:
      - java.io.Externalizable
      - java.lang.Deprecated
      - java.lang.FunctionalInterface
      - java.lang.Record
      - java.lang.String
      - java.lang.annotation.Documented
      - java.lang.annotation.ElementType
      - java.lang.annotation.Inherited
      - java.lang.annotation.Retention
      - java.lang.annotation.RetentionPolicy
      - java.lang.annotation.Target
      - java.math.BigDecimal
      - java.time.Duration
      - java.time.LocalDate
      - java.time.LocalDateTime
      - java.time.ZonedDateTime
      - java.util.Comparator
      - java.util.Date
      - java.util.List
      - java.util.SortedMap
      - java.util.SortedSet
      - java.util.function.BiConsumer
      - java.util.function.BiFunction
      - java.util.function.Consumer
      - java.util.function.Function
