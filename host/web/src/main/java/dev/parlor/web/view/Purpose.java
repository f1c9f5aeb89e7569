package dev.parlor.web.view;

import dev.parlor.api.Text;
import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.wording.Wording;
import java.util.Comparator;
import java.util.List;

/** What a teacher can do with a mode. */
public enum Purpose {
    RUN("new"),
    ASSIGN("assign"),
    PRINT("print");

    private final String word;

    Purpose(String word) {
        this.word = word;
    }

    /** Returns its part of an address. */
    public String word() {
        return word;
    }

    public Text inWords() {
        return Wording.text("web.purpose." + name());
    }

    public boolean suits(ModeInfo mode) {
        return this == RUN || mode.isSolo();
    }

    public String path(Way way) {
        return "/teacher/" + word + "/" + way.path();
    }

    /** Returns the modes in which a set can be used for it, the usual one first. */
    public List<Way> ways(Catalog installed, QuestionSet set) {
        return Way.forSet(installed, set).stream()
                .filter(way -> suits(way.mode()))
                .sorted(Comparator.comparing((Way way) -> !way.isMadeFor(set))
                        .thenComparing(way -> !way.mode().isParty()))
                .toList();
    }
}
