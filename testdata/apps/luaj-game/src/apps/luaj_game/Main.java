// Lets a Lua script play one turn of a game with LuaJ's interpreter.
package apps.luaj_game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.lib.OneArgFunction;
import org.luaj.vm2.lib.jse.CoerceJavaToLua;
import org.luaj.vm2.lib.jse.JsePlatform;

public class Main {
    public static class Hero {
        public int health = 20;
        private final List<String> bag = new ArrayList<>();

        public String getName() { return "Ada"; }
        public void take(String item) { bag.add(item); }
    }

    static class Bonus extends OneArgFunction {
        @Override
        public LuaValue call(LuaValue level) { return valueOf(level.checkint() * 2); }
    }

    public static void main(String[] args) {
        Globals globals = JsePlatform.standardGlobals();
        expect(42, globals.load("return math.floor(6.5) * 7").call().toint());

        globals.set("bonus", new Bonus());
        globals.loadfile("scripts/turn.lua").call();
        Hero hero = new Hero();
        String report = globals.get("turn").call(CoerceJavaToLua.coerce(hero)).tojstring();
        expect("ADA found rope, torch and has 26 health", report);
        expect(26, hero.health);
        expect(List.of("rope", "torch"), hero.bag);
        DecoyHighScore decoy = new DecoyHighScore();
        decoy.add(report);
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
