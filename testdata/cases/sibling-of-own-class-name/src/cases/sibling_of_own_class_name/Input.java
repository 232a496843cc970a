package cases.sibling_of_own_class_name;

/** Stands in for input from outside: the words are cut out of the line at offsets taken from the clock. */
final class Input {
    /** Returns every word of the line exactly once, starting with an unpredictable one. */
    static String[] words(String line) {
        String ring = line + " ";
        String text = ring.repeat(3).substring(Math.floorMod(System.nanoTime(), ring.length()));
        int start = text.indexOf(' ') + 1;
        return text.substring(start, start + line.length()).split(" ");
    }
}
