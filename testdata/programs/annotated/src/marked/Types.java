// Bearers of an annotation, in each place and retention.
package marked;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
@interface Visible {}

@Retention(RetentionPolicy.CLASS)
@interface Invisible {}

@Visible
@interface Stereotype {}

@Visible
class Whole {
    int count;

    void run() {}
}

@Invisible
class Quiet {
    void run() {}
}

@Stereotype
class Indirect {
    void run() {}
}

class Members {
    @Visible int chosen;
    int other;

    @Visible
    Members(int count) {}

    @Visible
    void chosen(String text) {}

    void other() {}
}

class Plain {}
