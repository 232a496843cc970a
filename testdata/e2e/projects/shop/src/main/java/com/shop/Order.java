package com.shop;

import java.util.List;

public class Order {
    public String id;
    public List<Line> lines;

    public static class Line {
        public String item;
        public int count;
    }
}
