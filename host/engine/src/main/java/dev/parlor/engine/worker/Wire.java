package dev.parlor.engine.worker;

import dev.parlor.api.Picture;
import dev.parlor.api.Text;
import dev.parlor.engine.codec.Codec;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.load.ListingFormat;
import dev.parlor.engine.match.OptionValue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The codec for what passes between two of Parlor's processes. */
public final class Wire {
    private static final int MOST_FRAMES = 60;

    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    private record Given(String text, byte @Nullable [] file, Optional<OptionValue> asRead) {}

    private record Failed(Text text, GameFailure.Kind kind, String cause, List<Frame> frames) {}

    private record Frame(
            @Nullable String loader,
            String owner,
            String method,
            @Nullable String file,
            int line) {}

    public static final Codec CODEC = new Codec(List.of(
            new Codec.Stand<>(Picture.class, byte[].class, Picture::bytes, Picture::of),
            new Codec.Stand<>(OptionValue.class, Given.class, Wire::given, Wire::option),
            new Codec.Stand<>(GameFailure.class, Failed.class, Wire::plain, Wire::failure),
            new Codec.Stand<>(InstalledGame.class, byte[].class, Wire::listing, Wire::game)));

    private Wire() {}

    private static Given given(OptionValue value) {
        return new Given(value.text(), value.isFile() ? value.bytes() : null, value.asRead());
    }

    private static OptionValue option(Given given) {
        byte[] file = given.file();
        OptionValue value =
                file == null ? OptionValue.text(given.text()) : OptionValue.lazy(given.text(), null, () -> file);
        return given.asRead().map(value::withAsRead).orElse(value);
    }

    private static Failed plain(GameFailure failure) {
        List<Frame> frames = Stream.of(failure.root().getStackTrace())
                .limit(MOST_FRAMES)
                .map(at -> new Frame(
                        at.getClassLoaderName(),
                        at.getClassName(),
                        at.getMethodName(),
                        at.getFileName(),
                        at.getLineNumber()))
                .toList();
        return new Failed(failure.text(), failure.kind(), failure.root().toString(), frames);
    }

    private static GameFailure failure(Failed plain) {
        Throwable cause = new Throwable(plain.cause());
        cause.setStackTrace(plain.frames().stream()
                .map(at ->
                        new StackTraceElement(at.loader(), null, null, at.owner(), at.method(), at.file(), at.line()))
                .toArray(StackTraceElement[]::new));
        return new GameFailure(plain.text(), cause, plain.kind());
    }

    private static byte[] listing(InstalledGame game) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ListingFormat.write(new DataOutputStream(bytes), game);
        } catch (IOException tooLong) {
            throw GameFailure.of(tooLong);
        }
        return bytes.toByteArray();
    }

    private static InstalledGame game(byte[] listing) {
        try {
            return ListingFormat.read(new DataInputStream(new ByteArrayInputStream(listing)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
