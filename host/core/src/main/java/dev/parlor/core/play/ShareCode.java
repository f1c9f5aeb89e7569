package dev.parlor.core.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.InputException;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Seeds;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.text.SafeText;
import dev.parlor.wording.BadInput;
import java.io.ByteArrayOutputStream;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Names a match so that it can be played on another computer. {@code docs/formats.md} has the layout.
 *
 * @param mode the mode's place in its game
 * @param names a hash of the names of the mode and of the options here, in case their places have changed
 * @param options each option that is not at its default, by its place in the mode
 */
public record ShareCode(
        String game,
        int revision,
        int mode,
        int names,
        ScoringChoice scoring,
        long seed,
        SortedMap<Integer, Value> options) {

    private static final int FORMAT = 0;
    private static final int HASH_DIGITS = 8;
    private static final List<ScoringChoice> SCORINGS =
            List.of(ScoringChoice.OWN, ScoringChoice.ACCURACY, ScoringChoice.SPEED, ScoringChoice.STREAK);

    /** An option's text, or the start of its file's hash. */
    public record Value(String text, boolean file) {}

    static ShareCode of(PreparedMode prepared, Map<String, OptionValue> given, long seed, ScoringChoice scoring) {
        InstalledGame game = prepared.game();
        ModeInfo mode = prepared.mode();
        SortedMap<Integer, Value> options = new TreeMap<>();
        for (int place = 0; place < mode.options().size(); place++) {
            OptionInfo option = mode.options().get(place);
            OptionValue value = given.get(option.name());
            if (value != null && !option.defaultText().equals(Optional.of(value.text()))) {
                options.put(
                        place,
                        new Value(
                                value.isFile() ? value.hash().substring(0, HASH_DIGITS) : value.text(),
                                value.isFile()));
            }
        }
        return new ShareCode(
                game.id(),
                mode.revision(),
                game.modes().indexOf(mode),
                names(mode, options.keySet()),
                scoring,
                seed,
                options);
    }

    /** Reads a code in any letter case, or throws an {@link InputException} if it has a typo. */
    public static ShareCode parse(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .replaceAll("\\s", "")
                .replaceAll("\\p{Pd}", "-");
        int dash = text.lastIndexOf('-');
        String game = text.substring(0, Math.max(0, dash)).toLowerCase(Locale.ROOT);
        CodeBits bits = CodeBits.parse(text.substring(dash + 1), game)
                .orElseThrow(() -> new BadInput("code.typo", SafeText.quote(typed)));
        if (bits.take(2) != FORMAT) {
            throw new BadInput("code.newer");
        }
        int revision = (int) bits.takeNumber();
        int mode = (int) bits.takeNumber();
        int names = (int) bits.take(8);
        ScoringChoice scoring = SCORINGS.get((int) bits.take(2));
        long seed = bits.take(bits.take(1) == 0 ? Setup.SEED_BITS : Long.SIZE);
        SortedMap<Integer, Value> options = new TreeMap<>();
        while (bits.take(1) == 1) {
            options.put((int) bits.takeNumber(), takeValue(bits));
        }
        return new ShareCode(game, revision, mode, names, scoring, seed, options);
    }

    public String text() {
        CodeBits bits = new CodeBits();
        bits.put(FORMAT, 2);
        bits.putNumber(revision);
        bits.putNumber(mode);
        bits.put(names, 8);
        bits.put(SCORINGS.indexOf(scoring), 2);
        boolean wide = seed >>> Setup.SEED_BITS != 0;
        bits.put(wide ? 1 : 0, 1);
        bits.put(seed, wide ? Long.SIZE : Setup.SEED_BITS);
        options.forEach((place, value) -> {
            bits.put(1, 1);
            bits.putNumber(place);
            putValue(bits, value);
        });
        bits.put(0, 1);
        return game.toUpperCase(Locale.ROOT) + "-" + bits.seal(game);
    }

    /** Returns the code's mode, or throws an {@link InputException} if this version of the game cannot play it. */
    public ModeInfo modeOf(InstalledGame info) {

        ModeInfo found = mode >= 0 && mode < info.modes().size() ? info.modes().get(mode) : null;
        if (found != null && found.revision() != revision) {
            throw new BadInput("code.needsRevision", revision, game, found.revision());
        }
        if (found == null
                || options.keySet().stream()
                        .anyMatch(place -> place < 0 || place >= found.options().size())
                || names(found, options.keySet()) != names) {
            throw new BadInput("code.needsMode", game);
        }
        return found;
    }

    private static int names(ModeInfo mode, Set<Integer> places) {
        long hash = Seeds.derive(0, mode.id());
        for (int place : places) {
            hash = Seeds.derive(hash, mode.options().get(place).name());
        }
        return (int) hash & 0xFF;
    }

    private static void putValue(CodeBits bits, Value value) {
        if (value.file()) {
            bits.put(0b10, 2);
            bits.put(Long.parseLong(value.text(), 16), 4 * HASH_DIGITS);
        } else if (value.text().matches("0|[1-9][0-9]{0,17}")) {
            bits.put(0, 1);
            bits.putNumber(Long.parseLong(value.text()));
        } else {
            byte[] bytes = value.text().getBytes(UTF_8);
            bits.put(0b11, 2);
            bits.putNumber(bytes.length);
            for (byte b : bytes) {
                bits.put(b, Byte.SIZE);
            }
        }
    }

    private static Value takeValue(CodeBits bits) {
        if (bits.take(1) == 0) {
            return new Value(Long.toString(bits.takeNumber()), false);
        }
        if (bits.take(1) == 0) {
            return new Value(HexFormat.of().toHexDigits((int) bits.take(4 * HASH_DIGITS)), true);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (long left = bits.takeNumber(); left > 0; left--) {
            bytes.write((int) bits.take(Byte.SIZE));
        }
        return new Value(bytes.toString(UTF_8), false);
    }
}
