// Runs a JavaScript shipping rule against a Java object with Rhino's interpreter.
package apps.rhino_rules;

import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.EcmaError;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

public class Main {
    public static class Parcel {
        private final List<String> notes = new ArrayList<>();

        public double getWeight() { return 2.5; }
        public String getPostcode() { return "AB1 2CD"; }
        public void note(String text) { notes.add(text); }
    }

    public static void main(String[] args) throws Exception {
        try (Context context = Context.enter();
                Reader script = new InputStreamReader(Main.class.getResourceAsStream("/scripts/shipping.js"), StandardCharsets.UTF_8)) {
            context.setInterpretedMode(true);
            Scriptable scope = context.initStandardObjects();
            Parcel parcel = new Parcel();
            ScriptableObject.putProperty(scope, "parcel", Context.javaToJS(parcel, scope));
            context.evaluateReader(scope, script, "shipping.js", 1, null);

            Function quote = (Function) scope.get("quote", scope);
            String result = Context.toString(quote.call(context, scope, scope, new Object[] {4}));
            expect("{\"area\":\"AB\",\"price\":12}", result);
            expect(List.of("insured,tracked"), parcel.notes);
            try {
                context.evaluateString(scope, "missing + 1", "inline", 1, null);
                throw new IllegalStateException("the unknown name was accepted");
            } catch (EcmaError e) {
                expect("\"missing\" is not defined.", e.getErrorMessage());
            }
            expect(false, new DecoyTracker(result).isBlank());
        }
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
