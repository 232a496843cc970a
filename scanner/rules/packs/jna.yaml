format: 1
name: jna
description: What JNA's dispatch library reaches under names that it formats at run time, and structures and callbacks.
trigger: com.sun.jna.Native

rules:
  - classes: com.sun.jna.Structure$FFIType$FFITypes
    when: com.sun.jna.Native
    register: [jni, fields]
  - classes: com.sun.jna.Structure$FFIType$size_t
    when: com.sun.jna.Native
    register: constructors
  - subtypes: com.sun.jna.Structure
    register: [constructors, fields]
  - subtypes: com.sun.jna.Callback
    register: [jni, methods]
  - subtypes: com.sun.jna.Callback
    register: methods
  - subtypes: com.sun.jna.NativeMapped
    register: default-constructor
