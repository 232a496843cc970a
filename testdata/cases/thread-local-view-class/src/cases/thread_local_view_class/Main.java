// A class is parked in a ThreadLocal by one method and instantiated by another further down the call.
package cases.thread_local_view_class;

import java.util.concurrent.Callable;

public final class Main {
    private static final ThreadLocal<Class<?>> CURRENT_VIEW = new ThreadLocal<>();

    record SummaryView() {}

    record DetailView() {}

    record DecoyView() {}

    static String withView(Class<?> view, Callable<String> work) throws Exception {
        CURRENT_VIEW.set(view);
        try {
            return work.call();
        } finally {
            CURRENT_VIEW.remove();
        }
    }

    static String render() throws ReflectiveOperationException {
        return CURRENT_VIEW.get().getDeclaredConstructor().newInstance().toString();
    }

    public static void main(String[] args) throws Exception {
        check(withView(SummaryView.class, Main::render).equals("SummaryView[]"), "summary");
        check(withView(DetailView.class, Main::render).equals("DetailView[]"), "detail");
        check(new DecoyView().toString().equals("DecoyView[]"), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
