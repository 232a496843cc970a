// A shell calls "do" plus a capitalised word known only at run time on its own class.
package cases.dispatch_on_runtime_verb;

import java.util.Set;
import java.util.TreeSet;

public final class Main {
    static class Shell {
        final Set<String> log = new TreeSet<>();

        public void doOpen(String file) {
            log.add("open " + file);
        }

        public void doClose(String file) {
            log.add("close " + file);
        }

        void execute(String verb, String file) throws ReflectiveOperationException {
            String name = "do" + Character.toUpperCase(verb.charAt(0)) + verb.substring(1);
            getClass().getMethod(name, String.class).invoke(this, file);
        }
    }

    static class DecoyShell {
        public String doOpen(String file) {
            return file;
        }
    }

    public static void main(String[] args) throws Exception {
        Shell shell = new Shell();
        for (String verb : Input.words("open close")) {
            shell.execute(verb, "a");
        }
        check(shell.log.toString().equals("[close a, open a]"), "log " + shell.log);
        check(new DecoyShell().doOpen("a").equals("a"), "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
