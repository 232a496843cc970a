// Kotlin's ways to carry a name or a class. Each one reaches a class of its own, so a miss names the idiom.
@file:JvmName("Main")

package idioms

import java.lang.reflect.Proxy

val prefix = "idioms."

fun create(name: String): Any = Class.forName(name).getDeclaredConstructor().newInstance()

object Registry {
    val stored = "InObject"

    fun load() = create(prefix + stored)
}

class Factory {
    companion object {
        fun make(name: String) = create("$prefix$name")
    }
}

data class Spec(val name: String, val retries: Int = 1)

enum class Kind(val simpleName: String) { ONLY("InEnum") }

fun withDefault(name: String = "Defaulted", suffix: String = "") = create(prefix + name + suffix)

fun String.instantiate() = create(prefix + this)

inline fun <reified T : Any> construct(): T = T::class.java.getDeclaredConstructor().newInstance()

inline fun <reified T> stub(): T = Proxy.newProxyInstance(T::class.java.classLoader, arrayOf(T::class.java)) { _, _, _ -> null } as T

fun choose(key: String) = when (key) {
    "a" -> "When"
    else -> "Otherwise"
}

fun optional(present: Boolean): String? = if (present) "SafeCall" else null

val delayed by lazy { "Lazily" }

lateinit var late: String

fun each(vararg names: String) {
    for (name in names) create(prefix + name)
}

fun main() {
    Registry.load()
    Factory.make("InCompanion")
    withDefault()
    withDefault("Explicit")
    val version = 2
    create("${prefix}TemplateV$version")
    create(prefix + Spec("InData").name)
    create(prefix + Kind.ONLY.simpleName)
    "Extended".instantiate()
    create(prefix + choose("a"))
    create(prefix + choose("b"))
    optional(true)?.let { create(prefix + it) }
    create(prefix + (optional(false) ?: "Elvis"))
    late = "Late"
    create(prefix + late)
    each("Vararg")
    val captured = "Captured"
    val action = { create(prefix + captured) }
    action()

    create(prefix + delayed)
    listOf("InList", "AlsoInList").forEach { create(prefix + it) }
    listOf("Mapped").map { prefix + it }.forEach(::create)
    val table = mapOf("first" to "InMap", "second" to "AlsoInMap")
    for ((_, name) in table) create(prefix + name)
    create(buildString { append(prefix).append("Built") })

    construct<Reified>()
    stub<Service>()
    Members::class.java.getDeclaredMethod("add", Int::class.java, String::class.java).invoke(Members(), 1, "")
    Members().javaClass.getDeclaredField("count").apply { isAccessible = true }.get(Members())
    Members::class.java.getResourceAsStream("greeting.txt")!!.use { it.read() }
}

interface Service

class Members {
    var count = 0

    fun add(amount: Int, label: String) {}
}

class InObject
class InCompanion
class Defaulted
class Explicit
class TemplateV2
class InData
class InEnum
class Extended
class When
class Otherwise
class SafeCall
class Elvis
class Late
class Vararg
class Captured
class Lazily
class InList
class AlsoInList
class Mapped
class InMap
class AlsoInMap
class Built
class Reified
class Decoy
