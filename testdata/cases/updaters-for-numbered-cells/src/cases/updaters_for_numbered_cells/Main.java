// A list of long updaters is made in a stream from field names that end in an index.
package cases.updaters_for_numbered_cells;

import java.util.List;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.stream.IntStream;

public final class Main {
    static class Stripes {
        volatile long cell0;
        volatile long cell1;
        volatile long cell2;
    }

    static class DecoyStripes {
        volatile long cell0;
    }

    private static final List<AtomicLongFieldUpdater<Stripes>> CELLS = IntStream.range(0, 3)
            .mapToObj(index -> "cell" + index)
            .map(name -> AtomicLongFieldUpdater.newUpdater(Stripes.class, name))
            .toList();

    public static void main(String[] args) {
        Stripes stripes = new Stripes();
        CELLS.forEach(cell -> cell.addAndGet(stripes, 2));
        check(stripes.cell0 + stripes.cell1 + stripes.cell2 == 6, "cells");
        check(new DecoyStripes().cell0 == 0, "direct read");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
