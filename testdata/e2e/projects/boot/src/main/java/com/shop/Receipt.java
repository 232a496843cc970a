package com.shop;

public class Receipt {
    public int getTotal() {
        return 12;
    }
}
