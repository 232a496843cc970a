// A program on two small libraries. Tests pack com.shop, org.binder and org.plugins apart, or together as a shaded jar.
package com.shop;

import org.binder.Binder;
import org.plugins.Plugins;

public class Main {
    public static void main(String[] args) throws Exception {
        Binder binder = new Binder();
        binder.write(new Order());
        binder.describe(new Printed());
        Plugins.start();
        Class.forName("com.shop.Report");
    }
}

class Order extends Entity {
    java.util.List<Line> lines;
}

class Entity {
    long id;
}

class Line {
    String product;
}

class Printed {
    int secret;
}

class Report {}
