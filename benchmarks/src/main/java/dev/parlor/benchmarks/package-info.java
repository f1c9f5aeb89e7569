/** Programs that measure the packaged product. {@code docs/measurements.md} has their commands and results. */
@NullMarked
package dev.parlor.benchmarks;

import org.jspecify.annotations.NullMarked;
