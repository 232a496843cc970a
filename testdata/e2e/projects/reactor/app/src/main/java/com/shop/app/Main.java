package com.shop.app;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.shop.model.Item;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(new ObjectMapper().writeValueAsString(new Item()));
    }
}
