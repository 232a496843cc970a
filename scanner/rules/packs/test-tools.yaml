format: 1
name: test-tools
description: The libraries that run tests, so that check can tell when a tracing agent has recorded them.

testing:
  - junit.
  - org.junit.
  - org.testng.
  - org.opentest4j.
  - org.apiguardian.
  - org.mockito.
  - org.assertj.
  - org.hamcrest.
  - org.spockframework.
  - org.jacoco.
  - org.apache.maven.surefire.
  - org.gradle.
  - worker.org.gradle.
