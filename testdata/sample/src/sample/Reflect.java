package sample;

/** Marks a class that is used through reflection. Pass it to reachgen as --annotation sample.Reflect. */
public @interface Reflect {}
