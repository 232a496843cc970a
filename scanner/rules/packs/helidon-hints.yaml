format: 1
name: helidon-hints
description: Helidon's Reflected.
trigger: io.helidon.common.Reflected

rules:
  - annotation: io.helidon.common.Reflected
    register: [constructors, methods, fields, public-methods, public-fields]
