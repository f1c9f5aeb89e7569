package dev.parlor.core.speech;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The programs with which a computer may speak, in the order that they are tried. The words go to standard input, so
 * none can be taken for a flag. Each fails where it has no voice for the language, and never reads it in another.
 */
public enum SpeechCommand {
    SAY,
    ESPEAK_NG,
    ESPEAK,
    SPEECH_DISPATCHER,
    WINDOWS;

    private static final Pattern MAC_VOICE = Pattern.compile("(?m)^(.+?)\\s+([a-z]{2,3})[_-](\\w+)\\s+#");

    /** Apple's joke and robot voices, which a list of its voices does not mark. */
    private static final Pattern NOVELTY = Pattern.compile(
            "(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b.*");

    private static final String POWERSHELL =
            "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech;"
                    + " $s = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
                    + " $v = $s.GetInstalledVoices() | where { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:PARLOR_VOICE } | select -First 1;"
                    + " if (!$v) { exit 1 }; $s.SelectVoice($v.VoiceInfo.Name); if ($env:PARLOR_WAVE) { $s.SetOutputToWaveFile($env:PARLOR_WAVE) };"
                    + " $s.Speak([Console]::In.ReadToEnd()); $s.Dispose()";

    /** Starts it, to speak aloud or into a WAV file, or throws if it is not installed or cannot do that. */
    public Process start(Locale language, Optional<Path> file) throws IOException {
        String code = language.getLanguage();
        List<String> command = new ArrayList<>(
                switch (this) {
                    case SAY -> List.of("say", "-v", macVoice(macVoices(), language));
                    case ESPEAK_NG -> List.of("espeak-ng", "-v", code, "-s", "140", "--stdin");
                    case ESPEAK -> List.of("espeak", "-v", code, "-s", "140", "--stdin");
                    case SPEECH_DISPATCHER -> List.of("spd-say", "-l", code, "-w", "-e");
                    case WINDOWS -> List.of("powershell.exe", "-NoProfile", "-Command", POWERSHELL);
                });
        String path = file.map(Path::toString).orElse("");
        if (file.isPresent()) {
            command.addAll(
                    switch (this) {
                        case SAY -> List.of("--file-format=WAVE", "--data-format=LEI16@22050", "-o", path);
                        case ESPEAK_NG, ESPEAK -> List.of("-w", path);
                        case SPEECH_DISPATCHER -> throw new IOException("spd-say writes no file");
                        case WINDOWS -> List.of();
                    });
        }
        ProcessBuilder builder = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(Map.of("PARLOR_VOICE", code, "PARLOR_WAVE", path));
        return builder.start();
    }

    /** Gives a program its words, waits for it, and returns whether it has said them. */
    public static boolean speaks(Process process, String words) {
        try {
            try (PrintWriter in = new PrintWriter(process.getOutputStream(), false, UTF_8)) {
                // Both say and eSpeak take what stands in double brackets for commands.
                in.println(words.replace('[', ' '));
            }
            // Without a sound device, eSpeak reports an error and still ends with status 0.
            return process.errorReader(UTF_8)
                                    .lines()
                                    .filter(line -> line.startsWith("error:"))
                                    .count()
                            == 0
                    && process.waitFor() == 0;
        } catch (UncheckedIOException | InterruptedException e) {
            return false;
        }
    }

    /** Picks from what {@code say -v ?} lists: an ordinary voice, of the best quality, and of the region if there is one. */
    static String macVoice(String listing, Locale language) throws IOException {
        String region = language.getCountry().isEmpty() ? Locale.getDefault().getCountry() : language.getCountry();
        return MAC_VOICE
                .matcher(listing)
                .results()
                .filter(voice -> voice.group(2).equals(language.getLanguage()))
                .min(Comparator.comparing((MatchResult voice) ->
                                NOVELTY.matcher(voice.group(1)).matches())
                        .thenComparing(voice -> !voice.group(3).equals(region))
                        .thenComparing(voice -> !voice.group(1).matches(".*\\((Premium|Enhanced)\\)")))
                .map(voice -> voice.group(1))
                .orElseThrow(() -> new IOException("say has no voice for " + language));
    }

    private static String macVoices() throws IOException {
        Process listing = new ProcessBuilder("say", "-v", "?")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        listing.getOutputStream().close();
        return new String(listing.getInputStream().readAllBytes(), UTF_8);
    }
}
