package dev.parlor.engine.load;

import dev.parlor.api.Option;
import dev.parlor.api.Text;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An {@link InstalledGame} as bytes. Every start reads it, so it does without reflection. */
public final class ListingFormat {

    private ListingFormat() {}

    public static void write(DataOutputStream out, InstalledGame game) throws IOException {
        write(
                out,
                List.of(
                        game.id(),
                        game.rootTitle(),
                        game.rootSummary(),
                        game.version().text(),
                        game.dailyMode(),
                        game.maker().author(),
                        game.maker().website(),
                        game.maker().licence()));
        write(out, game.code().words());
        out.writeInt(game.modes().size());
        for (ModeInfo mode : game.modes()) {
            write(out, List.of(mode.id(), mode.summary(), mode.rules()));
            out.writeInt(mode.options().size());
            for (OptionInfo option : mode.options()) {
                write(out, option);
            }
            out.writeInt(mode.revision());
            out.writeInt(mode.seats());
            out.writeInt(mode.mostSeats());
            out.writeBoolean(mode.latecomers());
            out.writeBoolean(mode.adaptive());
        }

        write(out, game.tools());
        out.writeUTF(game.presentation().featured());
        out.writeUTF(game.presentation().iconType());
        out.writeUTF(game.presentation().icon());
        out.writeUTF(game.presentation().folder());
    }

    private static void write(DataOutputStream out, OptionInfo option) throws IOException {
        out.writeUTF(option.name());
        out.writeUTF(option.description());
        out.writeUTF(option.kind().name());
        out.writeInt(option.min());
        out.writeInt(option.max());
        write(out, option.choices());
        out.writeBoolean(option.defaultText().isPresent());
        if (option.defaultText().isPresent()) {
            out.writeUTF(option.defaultText().get());
        }
        out.writeBoolean(option.asked());
        out.writeBoolean(option.required());
        write(out, option.suggestions());
        write(out, option.traits().stream().map(Option.Trait::name).toList());
    }

    /** Writes a message whose arguments are strings and other messages. */
    static void write(DataOutputStream out, Text text) throws IOException {
        out.writeUTF(text.key());
        out.writeInt(text.arguments().size());
        for (Object argument : text.arguments()) {
            out.writeBoolean(argument instanceof Text);
            if (argument instanceof Text inner) {
                write(out, inner);
            } else {
                out.writeUTF(argument.toString());
            }
        }
    }

    static Text readText(DataInputStream in) throws IOException {
        String key = in.readUTF();
        List<Object> arguments = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            arguments.add(in.readBoolean() ? readText(in) : in.readUTF());
        }
        return Text.of(key, arguments.toArray());
    }

    private static void write(DataOutputStream out, List<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            out.writeUTF(text);
        }
    }

    public static InstalledGame read(DataInputStream in) throws IOException {
        List<String> texts = readTexts(in);
        GameCode code = GameCode.of(readTexts(in));
        List<ModeInfo> modes = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            modes.add(readMode(in));
        }
        return new InstalledGame(
                texts.get(0),
                texts.get(1),
                texts.get(2),
                new Version(texts.get(3)),
                List.copyOf(modes),
                texts.get(4),
                readTexts(in),
                readPresentation(in, code.jar()),
                new Maker(texts.get(5), texts.get(6), texts.get(7)),
                code.jar(),
                code);
    }

    private static ModeInfo readMode(DataInputStream in) throws IOException {
        List<String> texts = readTexts(in);
        List<OptionInfo> options = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            options.add(new OptionInfo(
                    in.readUTF(),
                    in.readUTF(),
                    Option.Kind.valueOf(in.readUTF()),
                    in.readInt(),
                    in.readInt(),
                    readTexts(in),
                    in.readBoolean() ? Optional.of(in.readUTF()) : Optional.empty(),
                    in.readBoolean(),
                    in.readBoolean(),
                    readTexts(in),
                    readTraits(in)));
        }
        return new ModeInfo(
                texts.get(0),
                texts.get(1),
                texts.get(2),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readBoolean(),
                in.readBoolean(),
                List.copyOf(options));
    }

    private static Set<Option.Trait> readTraits(DataInputStream in) throws IOException {
        Set<Option.Trait> traits = new HashSet<>();
        for (String name : readTexts(in)) {
            traits.add(Option.Trait.valueOf(name));
        }
        return Set.copyOf(traits);
    }

    private static Presentation readPresentation(DataInputStream in, Path jar) throws IOException {
        List<String> texts = List.of(in.readUTF(), in.readUTF(), in.readUTF(), in.readUTF());
        return new Presentation(
                texts.get(0), texts.get(1), texts.get(2), texts.get(3), Presentation.wordingIn(jar, texts.get(3)));
    }

    private static List<String> readTexts(DataInputStream in) throws IOException {
        List<String> texts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            texts.add(in.readUTF());
        }
        return List.copyOf(texts);
    }
}
