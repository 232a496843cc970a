format: 1
name: jni-markers
description: Annotations such as CalledByNative that mark what native code uses.

rules:
  # Projects copy these into packages of their own, so only the simple name counts.
  - annotation: ["**.CalledByNative*", "**.AccessedByNative", "**.UsedByNative", com.facebook.jni.annotations.DoNotStrip]
    register: jni
