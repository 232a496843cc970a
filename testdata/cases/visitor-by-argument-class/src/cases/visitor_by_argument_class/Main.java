// A reflective visitor picks the overload whose parameter is the run-time class of the node.
package cases.visitor_by_argument_class;

public final class Main {
    record Literal(int value) {}

    record Sum(Object left, Object right) {}

    abstract static class Visitor {
        int dispatch(Object node) throws ReflectiveOperationException {
            return (Integer) getClass().getMethod("visit", node.getClass()).invoke(this, node);
        }
    }

    static class Evaluator extends Visitor {
        public int visit(Literal node) {
            return node.value();
        }

        public int visit(Sum node) throws ReflectiveOperationException {
            return dispatch(node.left()) + dispatch(node.right());
        }
    }

    static class DecoyPrinter {
        public int visit(Literal node) {
            return -node.value();
        }
    }

    public static void main(String[] args) throws Exception {
        Object tree = new Sum(new Literal(2), new Sum(new Literal(3), new Literal(4)));
        check(new Evaluator().dispatch(tree) == 9, "sum");
        check(new DecoyPrinter().visit(new Literal(1)) == -1, "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
