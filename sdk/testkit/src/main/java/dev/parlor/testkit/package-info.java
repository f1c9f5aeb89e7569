/** Tests a game with JUnit 5, on the engine that the launcher uses. Start at {@link dev.parlor.testkit.GameTester}. */
@NullMarked
package dev.parlor.testkit;

import org.jspecify.annotations.NullMarked;
