package dev.parlor.web.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Speech;
import dev.parlor.core.speech.Sounds;
import dev.parlor.engine.text.SafeText;
import dev.parlor.school.paper.Paper;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A test's questions as the teacher sees them.
 *
 * @param sources where the sound of each dictation comes from, by the question's place
 */
public record PaperView(Paper paper, Map<Integer, Sounds.Source> sources) {
    public static PaperView of(Paper paper, Sounds sounds) {
        Map<Integer, Sounds.Source> sources = new HashMap<>();
        List<Paper.Item> items = paper.counted();
        for (int place = 0; place < items.size(); place++) {
            Optional<Speech> dictation = items.get(place).dictation();
            if (dictation.isPresent()) {
                sources.put(place, sounds.source(dictation.get()));
            }
        }
        return new PaperView(paper, sources);
    }

    /** Returns how many words the teacher must read out. */
    public long silent() {
        return sources.values().stream().filter(Sounds.Source.NONE::equals).count();
    }

    /** Returns where a dictation is listened to and recorded. */
    public static String address(Speech speech) {
        return "/teacher/sound?language=" + speech.language().toLanguageTag() + "&words="
                + URLEncoder.encode(SafeText.cut(speech.words().toString(), Sounds.LONGEST), UTF_8);
    }
}
