package com.shop;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.InputStream;
import org.slf4j.LoggerFactory;

public class Main {
    public static void main(String[] args) throws Exception {
        ObjectMapper mapper = new ObjectMapper();
        try (InputStream json = Main.class.getResourceAsStream("order.json")) {
            Order order = mapper.readValue(json, Order.class);
            LoggerFactory.getLogger(Main.class).info("shipping {}", mapper.writeValueAsString(order));
        }
    }
}
