format: 1
name: spring-hints
description: Spring's Reflective, RegisterReflection, RegisterReflectionForBinding and ImportRuntimeHints.
trigger:
  - org.springframework.aot.hint.annotation.Reflective
  - org.springframework.aot.hint.annotation.RegisterReflection
  - org.springframework.aot.hint.annotation.RegisterReflectionForBinding
  - org.springframework.context.annotation.ImportRuntimeHints

rules:
  # Spring puts this on many annotations of its own, such as RequestMapping and EventListener.
  - annotation: org.springframework.aot.hint.annotation.Reflective

  - annotation: org.springframework.aot.hint.annotation.RegisterReflection
    from: {classes: [classes, classNames, this]}
    cases:
      - {if: {memberCategories: INVOKE_DECLARED_CONSTRUCTORS}, register: constructors}
      - {if: {memberCategories: INVOKE_PUBLIC_CONSTRUCTORS}, register: public-constructors}
      - {if: {memberCategories: INVOKE_DECLARED_METHODS}, register: methods}
      - {if: {memberCategories: INVOKE_PUBLIC_METHODS}, register: public-methods}
      - {if: {memberCategories: [ACCESS_DECLARED_FIELDS, DECLARED_FIELDS]}, register: fields}
      - {if: {memberCategories: [ACCESS_PUBLIC_FIELDS, PUBLIC_FIELDS]}, register: public-fields}
      - {if: {memberCategories: UNSAFE_ALLOCATED}, register: unsafe}

  - annotation: org.springframework.aot.hint.annotation.RegisterReflectionForBinding
    from: {classes: [value, classes, classNames, this]}
    register: bind

  - annotation: org.springframework.context.annotation.ImportRuntimeHints
    from: {classes: value}
    note: its runtime hints are code, which only Spring's AOT step runs; without that step, write them as rules
