package com.example;

public interface TheInterface {}
