/** {@code parlor serve}: every installed game in a browser, for one player or a class. */
@NullMarked
package dev.parlor.launcher.web;

import org.jspecify.annotations.NullMarked;
