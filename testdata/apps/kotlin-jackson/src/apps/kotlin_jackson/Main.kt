// Data classes with default values, through Jackson's Kotlin module and through kotlin-reflect.
package apps.kotlin_jackson

import com.fasterxml.jackson.module.kotlin.jacksonObjectMapper
import com.fasterxml.jackson.module.kotlin.readValue
import kotlin.reflect.full.memberProperties
import kotlin.reflect.full.primaryConstructor

enum class Course { STARTER, MAIN }

data class Step(val text: String, val minutes: Int = 5)

data class Recipe(val name: String, val course: Course = Course.MAIN, val steps: List<Step> = emptyList())

data class Oven(val degrees: Int, val fan: Boolean = true)

object Pantry

class DecoyTimer(var seconds: Int = 0)

object Main {
    @JvmStatic
    fun main(args: Array<String>) {
        val mapper = jacksonObjectMapper()
        val recipes = mapper.readValue<List<Recipe>>("""[{"name": "Soup", "steps": [{"text": "Boil"}]}]""")
        check(recipes == listOf(Recipe("Soup", steps = listOf(Step("Boil")))))
        check("\"minutes\":5" in mapper.writeValueAsString(recipes[0]))

        val constructor = Oven::class.primaryConstructor!!
        val oven = constructor.callBy(mapOf(constructor.parameters[0] to 180))
        check(Oven::class.memberProperties.associate { it.name to it.get(oven) } == mapOf("degrees" to 180, "fan" to true))
        check(Pantry::class.objectInstance === Pantry)
        check(++DecoyTimer().seconds == 1)
        println("ok")
    }
}
