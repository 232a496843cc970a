// What a Feature does to find annotated classes and members on a class path. It reads no method bodies.
package peer;

import io.github.classgraph.ClassGraph;
import io.github.classgraph.ScanResult;

public class Main {
    public static void main(String[] args) {
        ClassGraph graph = new ClassGraph().enableClasspathEntries(args[0]);
        graph.enableClassInfo().ignoreClassVisibility();
        graph.enableFieldInfo().ignoreFieldVisibility();
        graph.enableMethodInfo().ignoreMethodVisibility();
        try (ScanResult result = graph.enableAnnotationInfo().scan()) {
            System.out.println(result.getAllClasses().size());
        }
    }
}
