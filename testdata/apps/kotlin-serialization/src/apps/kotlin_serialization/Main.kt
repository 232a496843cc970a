// kotlinx.serialization with serializers looked up from types at run time, and coroutines that pass the results on.
package apps.kotlin_serialization

import kotlin.reflect.typeOf
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.Channel
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import kotlinx.serialization.serializer

@Serializable
data class Reading(val degrees: Int)

@Serializable
data class Batch<T>(val items: List<T>)

@Serializable
data class Station(val name: String) {
    companion object Registry
}

@Serializable
object Offline

class StormWarning(message: String) : Exception(message)

class DecoyVane(var turns: Int = 0)

object Main {
    private fun encode(value: Any) = Json.encodeToString(serializer(value.javaClass), value)

    @JvmStatic
    fun main(args: Array<String>) = runBlocking {
        val lines = Channel<String>()
        launch(Dispatchers.Default) {
            for (value in listOf(Station("Kew"), Offline)) lines.send(encode(value))
            lines.send(Json.encodeToString(serializer(typeOf<Batch<Reading>>()), Batch(listOf(Reading(4)))))
        }
        check(List(3) { lines.receive() } == listOf("""{"name":"Kew"}""", "{}", """{"items":[{"degrees":4}]}"""))

        val failure = runCatching { withTimeout(60_000) { withContext(Dispatchers.IO) { throw StormWarning("gale") } } }
        check(failure.exceptionOrNull() is StormWarning)
        check(++DecoyVane().turns == 1)
        println("ok")
    }
}
