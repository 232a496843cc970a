package com.shop.skipped;

public class Plain {}
