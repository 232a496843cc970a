format: 1
name: keep-annotations
description: The annotations that tell Android's shrinkers and ProGuard what reflection uses.
trigger:
  - androidx.annotation.Keep
  - androidx.annotation.keep.UsesReflectionToConstruct
  - androidx.annotation.keep.UsesReflectionToAccessMethod
  - androidx.annotation.keep.UsesReflectionToAccessField
  - android.support.annotation.Keep
  - proguard.annotation.Keep
  - proguard.annotation.KeepClassMembers
  - proguard.annotation.KeepPublicClassMembers
  - com.android.tools.r8.keepanno.annotations.UsedByReflection
  - com.android.tools.r8.keepanno.annotations.KeepTarget
  - org.chromium.base.annotations.UsedByReflection

rules:
  - annotation: [androidx.annotation.Keep, android.support.annotation.Keep, proguard.annotation.KeepClassMembers]
    register: [constructors, methods, fields]
  - annotation: proguard.annotation.KeepPublicClassMembers
    register: [public-constructors, public-methods, public-fields]
  - annotation: [proguard.annotation.Keep, org.chromium.base.annotations.UsedByReflection]
    register: default-constructor

  - annotation: com.android.tools.r8.keepanno.annotations.UsedByReflection
    from: {classes: this, methods: methodName, parameters: methodParameters, fields: fieldName}
    register: member
  - annotation: com.android.tools.r8.keepanno.annotations.KeepTarget
    from:
      classes: [className, classConstant, instanceOfClassName, instanceOfClassConstant]
      subtypes: [instanceOfClassName, instanceOfClassConstant, instanceOfClassNameExclusive, instanceOfClassConstantExclusive]
      methods: methodName
      parameters: methodParameters
      fields: fieldName

  - annotation: androidx.annotation.keep.UsesReflectionToConstruct
    from: {classes: &named [classConstant, className], subtypes: *named}
    register: constructors
  - annotation: androidx.annotation.keep.UsesReflectionToAccessMethod
    from: {classes: *named, subtypes: *named, methods: methodName, parameters: [parameterTypes, parameterTypeNames]}
  - annotation: androidx.annotation.keep.UsesReflectionToAccessField
    from: {classes: *named, subtypes: *named, fields: fieldName}
