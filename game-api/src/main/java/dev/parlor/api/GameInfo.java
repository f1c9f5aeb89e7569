package dev.parlor.api;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;

/** What the host knows of a game without playing it: its name, its rules in words, and its modes. */
public final class GameInfo {
    private final String id;
    private final String title;
    private final List<Mode> modes;
    private String summary = "";
    private String author = "";
    private String website = "";
    private String licence = "";
    private int revision = 1;
    private @Nullable Mode daily;
    private @Nullable Mode featured;
    private @Nullable String icon;
    private List<ToolProvider> tools = List.of();

    private GameInfo(String id, String title, List<Mode> modes) {
        this.id = id;
        this.title = title;
        this.modes = modes;
    }

    /**
     * Describes a game with one or more modes, of which the first is the default.
     *
     * @param id what players type, and what scores are kept under: a-z, then a-z, 0-9 and '-'
     */
    public static GameInfo of(String id, String title, Mode... modes) {
        Require.that(!title.isBlank(), "A game needs a title");
        Require.that(modes.length > 0, "A game needs at least one mode");
        Set<String> ids = new HashSet<>();
        for (Mode mode : modes) {
            Require.unused(ids, "modes", mode.id());
        }
        return new GameInfo(Require.id(id), line("A title", title), List.of(modes));
    }

    /** Sets the one line that menus show. */
    public GameInfo withSummary(String summary) {
        GameInfo copy = copy();
        copy.summary = requireNonNull(summary);
        return copy;
    }

    /**
     * Names the person or group that made the game. A game with the same id replaces an installed one only if it has the same
     * author, or the user insists.
     */
    public GameInfo withAuthor(String name) {
        GameInfo copy = copy();
        copy.author = line("An author", name);
        return copy;
    }

    /** Sets where to read more of the game, as an address that starts with {@code https://} or {@code http://}. */
    public GameInfo withWebsite(String address) {
        Require.that(address.matches("https?://\\S+"), "A website starts with https://, unlike " + address);
        GameInfo copy = copy();
        copy.website = line("A website", address);
        return copy;
    }

    /** Names the game's licence, such as {@code MIT}. */
    public GameInfo withLicence(String name) {
        GameInfo copy = copy();
        copy.licence = line("A licence", name);
        return copy;
    }

    private static String line(String what, String text) {
        Require.that(text.length() <= 200, what + " has at most 200 characters");
        return text.strip();
    }

    /**
     * Sets the revision of the rules, which starts at 1. Raise it, or {@linkplain Mode#withRevision that of one mode},
     * whenever the same seed and replies would give other questions or points: saves, share codes and score tables
     * belong to one revision. Other wording needs none.
     */
    public GameInfo withRevision(int revision) {
        Require.that(revision >= 1, "A revision is at least 1, not " + revision);
        GameInfo copy = copy();
        copy.revision = revision;
        return copy;
    }

    /** Names the mode that menus lead with. The first mode stays the default on the command line. */
    public GameInfo withFeatured(String modeId) {
        GameInfo copy = copy();
        copy.featured = mode(modeId)
                .orElseThrow(() -> new IllegalArgumentException("The featured mode '" + modeId + "' is not a mode"));
        return copy;
    }

    /** Names the game's picture: a square SVG or PNG resource of at most 40 KB, beside the plugin's class. */
    public GameInfo withIcon(String resource) {
        Require.that(
                resource.endsWith(".svg") || resource.endsWith(".png"), "An icon is a .svg or .png, not " + resource);
        GameInfo copy = copy();
        copy.icon = resource;
        return copy;
    }

    /** Names the mode of the daily match, which is played with its default options. */
    public GameInfo withDaily(String modeId) {
        GameInfo copy = copy();
        copy.daily = mode(modeId)
                .orElseThrow(() -> new IllegalArgumentException("The daily mode '" + modeId + "' is not a mode"));
        return copy;
    }

    /**
     * Sets the commands that {@code parlor tool GAME NAME} runs. A {@link Tool} is handed the files that its command line names,
     * and threads. Any other has only its two writers. Either returns an exit status, or throws an {@link InputException} for
     * status 2.
     */
    public GameInfo withTools(ToolProvider... tools) {
        Set<String> names = new HashSet<>();
        for (ToolProvider tool : tools) {
            Require.unused(names, "tools", Require.id(tool.name()));
        }
        GameInfo copy = copy();
        copy.tools = List.of(tools);
        return copy;
    }

    /** Returns what players type to name the game. */
    public String id() {
        return id;
    }

    /** Returns the name that menus show. */
    public String title() {
        return title;
    }

    /** Returns the line that menus show, which may be empty. */
    public String summary() {
        return summary;
    }

    /** Returns who made it, which may be empty. */
    public String author() {
        return author;
    }

    /** Returns where to read more of it, which may be empty. */
    public String website() {
        return website;
    }

    /** Returns the name of its licence, which may be empty. */
    public String licence() {
        return licence;
    }

    /** Returns the revision of the rules. */
    public int revision() {
        return revision;
    }

    /** Returns the modes, the default first. */
    public List<Mode> modes() {
        return modes;
    }

    /** Finds a mode by its id. */
    public Optional<Mode> mode(String modeId) {
        for (Mode mode : modes) {
            if (mode.id().equals(modeId)) {
                return Optional.of(mode);
            }
        }
        return Optional.empty();
    }

    /** Returns the mode that menus lead with: the one named for it, or else the default. */
    public Mode featured() {
        return featured == null ? modes.get(0) : featured;
    }

    /** Returns the resource with the game's picture, if it has one. */
    public Optional<String> icon() {
        return Optional.ofNullable(icon);
    }

    /** Returns the mode of the daily match: the one named for it, or else the default. */
    public Mode daily() {
        return daily != null ? daily : modes.get(0);
    }

    /** Returns the game's command-line tools. */
    public List<ToolProvider> tools() {
        return tools;
    }

    private GameInfo copy() {
        GameInfo copy = new GameInfo(id, title, modes);
        copy.summary = summary;
        copy.author = author;
        copy.website = website;
        copy.licence = licence;
        copy.revision = revision;
        copy.daily = daily;
        copy.featured = featured;
        copy.icon = icon;
        copy.tools = tools;
        return copy;
    }
}
