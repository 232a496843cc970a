package com.oracle.svm.core.annotate;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** A stand-in to compile against. The tests leave it off the class path, as builds do with the real one. */
@Retention(RetentionPolicy.RUNTIME)
public @interface InjectAccessors {
    Class<?> value();
}
