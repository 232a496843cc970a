package com.shop.web;

import jakarta.servlet.http.HttpServlet;

public class Till extends HttpServlet {
    static Object create() throws Exception {
        return Class.forName("com.shop.web.Till").getConstructor().newInstance();
    }

    static Class<?> extension() throws Exception {
        return Class.forName(System.getenv("EXTENSION"));
    }
}
