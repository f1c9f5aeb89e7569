package dev.parlor.web.view;

/**
 * Why a request was not answered.
 *
 * @param canReload whether loading the page again may help
 * @param home where this visitor starts from
 */
public record ProblemPage(String title, String message, boolean canReload, String home) implements Page.Titled {}
