format: 1
name: jvm-languages
description: The collections of Kotlin and Scala, and the annotations that their compilers add.
trigger: [kotlin.Unit, scala.Predef]

containers:
  - kotlin.collections.
  - kotlin.sequences.
  - kotlin.Lazy
  - kotlin.Pair
  - kotlin.TuplesKt
  - scala.collection.
  - scala.Option
  - scala.Some
  - scala.Tuple
  - scala.Predef$
  - scala.reflect.ClassTag
  - scala.runtime.ScalaRunTime

inert:
  - kotlin.Metadata
  - kotlin.coroutines.jvm.internal.DebugMetadata
  - scala.reflect.ScalaSignature
  - scala.reflect.ScalaLongSignature

rules:
  - {call: "kotlin.jvm.internal.Intrinsics.*", does: nothing}
