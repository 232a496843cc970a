format: 1
name: micronaut-hints
description: Micronaut's ReflectiveAccess, TypeHint and ReflectionConfig.
trigger:
  - io.micronaut.core.annotation.ReflectiveAccess
  - io.micronaut.core.annotation.TypeHint
  - io.micronaut.core.annotation.ReflectionConfig

rules:
  - annotation: io.micronaut.core.annotation.ReflectiveAccess
    register: [public-constructors, public-methods, public-fields, array, nested]

  - annotation: io.micronaut.core.annotation.TypeHint
    from: {classes: [value, typeNames]}
    defaults: {accessType: ALL_DECLARED_CONSTRUCTORS}
    cases: &access
      # Despite its name, Micronaut takes ALL_PUBLIC to include private constructors and fields.
      - {if: {accessType: [ALL_DECLARED_CONSTRUCTORS, ALL_PUBLIC]}, register: constructors}
      - {if: {accessType: [ALL_DECLARED_FIELDS, ALL_PUBLIC]}, register: fields}
      - {if: {accessType: [ALL_PUBLIC_METHODS, ALL_PUBLIC]}, register: public-methods}
      - {if: {accessType: ALL_DECLARED_METHODS}, register: methods}
      - {if: {accessType: ALL_PUBLIC_CONSTRUCTORS}, register: public-constructors}
      - {if: {accessType: ALL_PUBLIC_FIELDS}, register: public-fields}

  - annotation: io.micronaut.core.annotation.ReflectionConfig
    from: {classes: type, methods: methods.name, parameters: parameterTypes, fields: fields.name}
    defaults: {methods.parameterTypes: []}
    cases: *access
