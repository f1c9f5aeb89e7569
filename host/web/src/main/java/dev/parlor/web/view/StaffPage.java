package dev.parlor.web.view;

/**
 * Where a member of staff signs in, or sets their password.
 *
 * @param invitation its secret, or empty for signing in
 */
public record StaffPage(String title, String name, String invitation, String refusal) implements Page.Titled {}
