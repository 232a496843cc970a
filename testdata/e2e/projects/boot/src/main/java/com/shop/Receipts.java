package com.shop;

import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

@Service
public class Receipts {
    /** Receipt is in no signature of a bean, so Spring's AOT step does not see it. */
    public String print() {
        return new JsonMapper().writeValueAsString(new Receipt());
    }
}
