package shop;

import com.oracle.svm.core.annotate.*;

public class Printer {
    public static Object driver() throws Exception { return Printer.class.getClassLoader().loadClass("shop.Laser"); }

    static Object fallback() throws Exception { return Printer.class.getClassLoader().loadClass("shop.Matrix"); }
}

class Laser {}

class Matrix {}

class Receipts {
    static Object print() throws Exception { return Printer.driver(); }
}

/** Takes the need for Laser away, and brings the one for Matrix. */
@TargetClass(Printer.class)
final class PrinterInImage {
    @Substitute static Object driver() throws Exception { return fallback(); }

    @Alias static native Object fallback() throws Exception;
}
