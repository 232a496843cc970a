package com.shop;

public @interface Reflect {}
