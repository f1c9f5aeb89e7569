package dev.parlor.questions.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Picture;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;

/** Finds the pictures that questions name, and makes large ones small enough to send to a class. Nothing is fetched. */
public final class QuestionPictures {
    public static final int LARGEST_FILE = 20 * 1024 * 1024;

    private static final int MOST_PIXELS = 25_000_000;
    private static final long MOST_PIXELS_IN_ALL = 250_000_000;
    public static final int MOST_BYTES_IN_ALL = 15 * 1024 * 1024;
    private static final int KEPT_BYTES = 300 * 1024;
    private static final int SIDE = 1280;
    private static final Pattern INLINE = Pattern.compile("(?i)data:image/[^,]{0,60};base64,");
    private static final Pattern ADDRESS = Pattern.compile("(?i)(https?:|ftp:)?//|www\\.");

    private final QuestionCollector deck;
    private final List<Function<String, Optional<byte[]>>> places = new ArrayList<>();
    private final Map<String, Optional<Picture>> known = new HashMap<>();
    private final Set<Picture> kept = new HashSet<>();
    private long pixels;
    private long bytes;

    QuestionPictures(QuestionCollector deck) {
        this.deck = deck;
    }

    /** Adds a way to find a picture's file by its name. */
    public void lookIn(Function<String, Optional<byte[]>> place) {
        places.add(0, place);
    }

    /** Returns a picture's file as a question would hold it, or throws a {@link FileRefusal} that says why it cannot. */
    public static Picture of(String fileName, byte[] content) {
        QuestionCollector deck = new QuestionCollector(fileName);
        return deck.pictures().load(0, "", content).orElseThrow(() -> deck.refuse("picture.refused"));
    }

    /** Returns a picture. One that cannot be had is reported, at the first line that names it. */
    Optional<Picture> get(int line, String reference) {
        return known.computeIfAbsent(reference, any -> {
            Optional<byte[]> file = find(reference);
            String name = FileText.quote(reference.substring(0, Math.min(reference.length(), 200)));
            if (file.isEmpty()) {
                String cause = ADDRESS.matcher(reference).lookingAt() ? "picture.address" : "picture.missing";
                deck.note(line, cause, name);
            }
            return file.flatMap(content -> load(line, name, content));
        });
    }

    private Optional<byte[]> find(String reference) {
        try {
            Matcher inline = INLINE.matcher(reference);
            if (inline.lookingAt()) {
                return Optional.of(Base64.getMimeDecoder().decode(reference.substring(inline.end())));
            }
            return named(reference).or(() -> named(URLDecoder.decode(reference.replace("+", "%2B"), UTF_8)));
        } catch (IllegalArgumentException badlyEncoded) {
            return Optional.empty();
        }
    }

    private Optional<byte[]> named(String name) {
        return places.stream().flatMap(place -> place.apply(name).stream()).findFirst();
    }

    private Optional<Picture> load(int line, String name, byte[] content) {
        Picture picture;
        try {
            Optional<Dimension> size = size(content);
            if (size.isPresent() && (long) size.get().width * size.get().height > MOST_PIXELS) {
                deck.note(line, "picture.tooLarge", name);
                return Optional.empty();
            }
            picture = Picture.of(size.isPresent() ? small(content, size.get()) : content);
        } catch (FileRefusal e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Decoders report a damaged file with many kinds of exception.
            deck.note(line, "picture.unreadable", name);
            return Optional.empty();
        }
        bytes += kept.add(picture) ? picture.size() : 0;
        checkTotals();
        return Optional.of(picture);
    }

    /** Returns the size that the file declares, if Java can decode its kind. */
    private static Optional<Dimension> size(byte[] content) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return Optional.empty();
            }
            ImageReader reader = readers.next();
            reader.setInput(in);
            return Optional.of(new Dimension(reader.getWidth(0), reader.getHeight(0)));
        }
    }

    /** What this returns, it would return unchanged, so a set file reads back as it was written. */
    private byte[] small(byte[] content, Dimension size) throws IOException {
        boolean fits = Math.max(size.width, size.height) <= SIDE;
        boolean jpeg = content[0] == (byte) 0xFF;
        boolean usual = jpeg || content[0] == (byte) 0x89 || content[0] == 'G';
        if (usual && fits && content.length <= (jpeg ? Picture.LARGEST / 2 : KEPT_BYTES)) {
            return content;
        }
        pixels += (long) size.width * size.height;
        checkTotals();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Thumbnails.of(new ByteArrayInputStream(content))
                .scale(fits ? 1 : (double) SIDE / Math.max(size.width, size.height))
                .addFilter(QuestionPictures::onWhite)
                .outputFormat("jpg")
                .outputQuality(0.8)
                .toOutputStream(out);
        return out.toByteArray();
    }

    /** JPEG has no transparency, which would turn black. */
    private static BufferedImage onWhite(BufferedImage image) {
        BufferedImage flat = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        flat.createGraphics().drawImage(image, 0, 0, Color.WHITE, null);
        return flat;
    }

    private void checkTotals() {
        if (pixels > MOST_PIXELS_IN_ALL || bytes > MOST_BYTES_IN_ALL) {
            throw deck.refuse("picture.tooMany");
        }
    }
}
