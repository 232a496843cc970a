package com.shop;

@Reflect
public class Receipt {}
