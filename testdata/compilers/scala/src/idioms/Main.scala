// Scala's ways to carry a name or a class. Each one reaches a class of its own, so a miss names the idiom.
package idioms

import java.lang.reflect.Proxy
import scala.reflect.ClassTag

object Loader {
  val prefix = "idioms."

  def create(name: String): Any = Class.forName(name).getDeclaredConstructor().newInstance()
}

import Loader.{create, prefix}

class Factory

object Factory {
  def apply(name: String): Any = create(prefix + name)
}

case class Spec(name: String, retries: Int = 1)

trait Named {
  def name: String

  def make(): Any = create(prefix + name)
}

object Plugin extends Named {
  val name = "InTrait"
}

object Main {
  val stored = "InObject"
  lazy val delayed = "Lazily"

  def withDefault(name: String = "Defaulted"): Any = create(prefix + name)

  def byName(name: => String): Any = create(prefix + name)

  def each(names: String*): Unit = names.foreach(name => create(prefix + name))

  def construct[T](implicit tag: ClassTag[T]): Any = tag.runtimeClass.getDeclaredConstructor().newInstance()

  def choose(key: String): String = key match {
    case "a" => "Matched"
    case _   => "Otherwise"
  }

  def main(args: Array[String]): Unit = {
    create(prefix + stored)
    Factory("InCompanion")
    withDefault()
    withDefault("Explicit")
    val version = 2
    create(s"${prefix}InterpolatedV$version")
    Spec("InCase") match { case Spec(name, _) => create(prefix + name) }
    Plugin.make()
    create(prefix + choose("a"))
    create(prefix + choose("b"))
    create(prefix + delayed)
    byName("ByName")

    each("Vararg")
    Seq("InSeq", "AlsoInSeq").foreach(name => create(prefix + name))
    List("Mapped").map(prefix + _).foreach(create)
    val table = Map("first" -> "InMap", "second" -> "AlsoInMap")
    for ((_, name) <- table) create(prefix + name)
    create(prefix + Option("Optional").getOrElse("Optional"))
    construct[Tagged]

    classOf[Literal].getDeclaredConstructor().newInstance()
    classOf[Members].getDeclaredMethod("add", classOf[Int], classOf[String]).invoke(new Members, Int.box(1), "")
    Proxy.newProxyInstance(getClass.getClassLoader, Array[Class[_]](classOf[Service]), (_, _, _) => null)
    getClass.getResourceAsStream("greeting.txt").close()
  }
}

trait Service

class Members {
  def add(amount: Int, label: String): Unit = ()
}

class InObject
class InCompanion
class Defaulted
class Explicit
class InterpolatedV2
class InCase
class InTrait
class Matched
class Otherwise
class Lazily
class ByName
class Vararg
class InSeq
class AlsoInSeq
class Mapped
class InMap
class AlsoInMap
class Optional
class Tagged
class Literal
class Decoy
