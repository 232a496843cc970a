// Rows of a String[][] pair a class name with the static method to call on it.
package cases.two_dimensional_command_table;

public final class Main {
    private static final String[][] COMMANDS = {
        {"up", "cases.two_dimensional_command_table.Main$Counter", "increment"},
        {"double", "cases.two_dimensional_command_table.Main$Scaler", "twice"},
    };

    static class Counter {
        static int increment(int value) {
            return value + 1;
        }
    }

    static class Scaler {
        static int twice(int value) {
            return value * 2;
        }
    }

    static class DecoyScaler {
        static int twice(int value) {
            return value;
        }
    }

    static int run(String command, int value) throws ReflectiveOperationException {
        for (String[] row : COMMANDS) {
            if (row[0].equals(command)) {
                return (Integer) Class.forName(row[1]).getDeclaredMethod(row[2], int.class).invoke(null, value);
            }
        }
        throw new IllegalArgumentException(command);
    }

    public static void main(String[] args) throws Exception {
        check(run("double", run("up", 4)) == 10, "result");
        check(DecoyScaler.twice(1) == 1, "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
