format: 1
name: quarkus-hints
description: Quarkus's annotations for reflection, proxies, resources and bundles.
trigger:
  - io.quarkus.runtime.annotations.RegisterForReflection
  - io.quarkus.runtime.annotations.RegisterForProxy
  - io.quarkus.runtime.annotations.RegisterResources
  - io.quarkus.runtime.annotations.RegisterResourceBundle

rules:
  - annotation: io.quarkus.runtime.annotations.RegisterForReflection
    from:
      classes: [targets, classNames, this]
      lambdas: [lambdaCapturingTypes, lambdaDescriptors.declaringClass]
    defaults: {methods: true, fields: true, ignoreNested: false}
    register: constructors
    cases:
      - {if: {methods: true}, register: methods}
      - {if: {fields: true}, register: fields}
      - {if: {ignoreNested: false}, register: nested}
      - {if: {serialization: true}, register: serializable}
      - {if: {unsafeAllocated: true}, register: unsafe}
      - {if: {registerFullHierarchy: true}, register: [supertypes, bind]}

  - annotation: io.quarkus.runtime.annotations.RegisterForProxy
    from: {proxy: [targets, this]}

  - annotation: io.quarkus.runtime.annotations.RegisterResources
    from: {resources: globs}

  - annotation: io.quarkus.runtime.annotations.RegisterResourceBundle
    from: {bundles: bundleName, module: moduleName}
