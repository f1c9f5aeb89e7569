package dev.parlor.engine.load;

import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.engine.text.Suggestions;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that the host knows of a game without running it. It is plain data, and keeps no jar open.
 *
 * @param modes the default first
 * @param dailyMode the id of the mode of the daily match
 * @param tools the names of its command-line tools
 * @param file the file in a games folder that it came from
 * @param code the jar with its classes
 */
public record InstalledGame(
        String id,
        String rootTitle,
        String rootSummary,

        Version version,
        List<ModeInfo> modes,
        String dailyMode,
        List<String> tools,
        Presentation presentation,
        Maker maker,
        Path file,
        GameCode code)
        implements Comparable<InstalledGame> {
    /** How long a plugin may take to say what it is. */
    static final Duration PATIENCE = Duration.ofSeconds(4);

    public static InstalledGame of(GamePlugin plugin, GameInfo info, Version version, GameCode code) {
        return new InstalledGame(
                info.id(),
                info.title(),
                info.summary(),
                version,
                info.modes().stream().map(mode -> ModeInfo.of(info, mode)).toList(),
                info.daily().id(),
                info.tools().stream().map(tool -> tool.name()).toList(),
                Presentation.of(plugin, info, code.jar()),
                Maker.of(info),
                code.jar(),
                code);
    }

    /** Returns its title for any reader, which takes the game's bundle to word. */
    public Text titleText() {
        return GameWording.translatable("game.title", rootTitle);
    }

    public String title(Language reader) {
        return words(reader).printed(titleText());
    }

    public String summary(Language reader) {
        return words(reader).printed(GameWording.translatable("game.summary", rootSummary));
    }

    public GameWords words(Language reader) {
        return new GameWords(presentation.wording(), reader);
    }

    public GameLabels labels(Language reader) {
        return new GameLabels(words(reader));
    }

    /** Finds a mode, or throws an {@link InputException} that suggests the nearest. */
    public ModeInfo mode(String modeId) {
        return findMode(modeId).orElseThrow(() -> Suggestions.unknownIn(id, "mode", modeId, modeIds()));
    }

    public Optional<ModeInfo> findMode(String modeId) {
        for (ModeInfo mode : modes) {
            if (mode.id().equalsIgnoreCase(modeId)) {
                return Optional.of(mode);
            }
        }
        return Optional.empty();
    }

    public List<String> modeIds() {
        List<String> ids = new ArrayList<>();
        for (ModeInfo mode : modes) {
            ids.add(mode.id());
        }
        return ids;
    }

    /** Returns the modes as menus list them, with the featured one first. */
    public List<ModeInfo> menu() {
        List<ModeInfo> menu = new ArrayList<>(modes);
        menu.add(0, menu.remove(modeIds().indexOf(presentation.featured())));
        return menu;
    }

    /** Returns whether the daily mode can be played alone and as it stands. */
    public boolean hasDaily() {
        ModeInfo daily = mode(dailyMode);
        return daily.seats() == 1 && !daily.needsOptions();
    }

    /** Returns the lines of its source file, which are none for a jar or a file that has gone. */
    public List<String> source() {
        try {
            return Catalog.isSource(file) ? SourceData.text(file).lines().toList() : List.of();
        } catch (IOException | GameFailure e) {
            return List.of();
        }
    }

    /** Orders by id, and then the higher version first. */
    @Override
    public int compareTo(InstalledGame other) {
        return id.equals(other.id) ? other.version.compareTo(version) : id.compareTo(other.id);
    }

    /** Names this game in this state of its jar. It changes when the jar is replaced. */
    public String edition() {
        return id + " in " + code.hash() + code.trusted();
    }

    /** Returns what tells it from another game with its id: its author, or else its package and title. */
    public String signature() {
        return maker.author().isEmpty() ? unsigned() : maker.author();
    }

    /** Returns whether this could be another version of the game with a signature. */
    public boolean continues(String signature) {
        return signature.equalsIgnoreCase(maker.author()) || signature.equals(unsigned());
    }

    private String unsigned() {
        return presentation.folder() + "\n" + rootTitle;
    }

    /** Returns the same game as made from another file, such as its source. */
    InstalledGame from(Path origin) {
        return new InstalledGame(
                id, rootTitle, rootSummary, version, modes, dailyMode, tools, presentation, maker, origin, code);
    }

    /** Names a file as it is now. */
    public static String edition(Path jar) {
        return jar + ":" + jar.toFile().lastModified() + ":" + jar.toFile().length();
    }

    /** Loads the game in a class loader of its own, which lasts until the result is closed. */
    public LoadedGame load() {
        String edition = edition();
        GameJar opened = null;
        try {
            opened = GameJar.open(code);
            for (GameJar.Offer offer : opened.offers().result(PATIENCE)) {
                if (offer.info().id().equals(id)) {
                    return new LoadedGame(offer.plugin(), offer.info(), edition, opened);
                }
            }
            throw new GameFailure(Wording.text("jar.gameGone", id));
        } catch (GameFailure failure) {
            if (opened != null) {
                opened.close();
            }
            throw failure.in(Wording.text("jar.cannotLoad", file.getFileName()));
        }
    }
}
