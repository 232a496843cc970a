format: 1
name: kotlinx-serialization
description: The companions that hold serializers, for lookups from a type at run time.
trigger: kotlinx.serialization.KSerializer

rules:
  # The field that holds a companion has the companion's name, which can be any.
  - annotation: kotlinx.serialization.Serializable
    on: type
    when: kotlinx.serialization.internal.PlatformKt
    register: [nested, fields]
    methods: serializer
