package com.example;

/** This package holds the names that the suggested rules use as examples. */
public class TheClass implements java.io.Serializable {
    int count;

    void run() {}
}
