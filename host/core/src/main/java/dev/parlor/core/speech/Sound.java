package dev.parlor.core.speech;

import com.google.common.hash.Hashing;
import dev.parlor.api.InputException;
import dev.parlor.wording.BadInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A WAV file that holds nothing but its samples, so no title or comment in it can spell a word. */
public final class Sound {
    public static final int LARGEST = 4 * 1024 * 1024;

    private final byte[] wave;
    private final String hash;

    private Sound(byte[] wave) {
        this.wave = wave;
        this.hash = Hashing.sha256().hashBytes(wave).toString();
    }

    /** Takes a WAV file, or throws an {@link InputException} if it is none, is empty or is too large. */
    public static Sound of(byte[] file) {
        if (file.length > LARGEST) {
            throw new BadInput("sound.tooLong");
        }
        try (AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
            byte[] samples = in.readAllBytes();
            int frames = samples.length / Math.max(1, in.getFormat().getFrameSize());
            if (frames == 0) {
                throw new BadInput("sound.unreadable");
            }
            ByteArrayOutputStream wave = new ByteArrayOutputStream();
            AudioSystem.write(
                    new AudioInputStream(new ByteArrayInputStream(samples), in.getFormat(), frames),
                    AudioFileFormat.Type.WAVE,
                    wave);
            return new Sound(wave.toByteArray());
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException e) {
            throw new BadInput("sound.unreadable");
        }
    }

    public byte[] bytes() {
        return wave.clone();
    }

    public int size() {
        return wave.length;
    }

    /** Returns its SHA-256, which is the only name that a pupil's device sees. */
    public String hash() {
        return hash;
    }
}
