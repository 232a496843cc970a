format: 1
name: kotlin-reflect
description: What kotlin-reflect reads to describe the built-in types and enums.
trigger: kotlin.reflect.jvm.internal.ReflectionFactoryImpl

rules:
  - resources: kotlin/**/*.kotlin_builtins
    when: &reflect kotlin.reflect.jvm.internal.ReflectionFactoryImpl
  - {classes: java.lang.reflect.Executable, methods: getParameters, when: *reflect}
  # It describes an enum through the members of java.lang.Enum, and finds the types and annotations in them by name.
  - when: *reflect
    register: [type, supertypes]
    classes:
      - java.io.ObjectInputStream
      - java.lang.Enum
      - java.lang.Enum$EnumDesc
      - jdk.internal.ValueBased
      - kotlin.Deprecated
      - kotlin.annotation.AnnotationTarget
      - kotlin.annotation.MustBeDocumented
      - kotlin.annotation.Target
