/**
 * The Maven goals. Each turns its parameters and the project into a command line, runs the reachgen binary that the
 * plugin's jar carries, and passes what it prints to Maven's log. See docs/maven.md.
 */
package reachgen.maven;
