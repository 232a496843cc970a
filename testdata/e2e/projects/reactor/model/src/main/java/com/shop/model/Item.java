package com.shop.model;

public class Item {
    public String name = "tea";
}
