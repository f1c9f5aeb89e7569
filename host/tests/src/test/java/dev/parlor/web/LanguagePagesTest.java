package dev.parlor.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Answer;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Text;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.play.MatchDriver;
import dev.parlor.core.play.Matches;
import dev.parlor.core.play.Plan;
import dev.parlor.core.play.SaveStore;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.word.WordPlugin;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.GameWords;
import dev.parlor.wording.Language;
import dev.parlor.wording.Wording;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagePagesTest extends AtSchool {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de-CH,de;q=0.9,en;q=0.8 | de-CH
            ca,es;q=0.9,en;q=0.8    | es
            it,en;q=0.9,de;q=0.8    | en
            en-GB,fr;q=0.5          | en-GB
            fr;q=0,tr;q=0.1         | tr
            *                       | en
            ;;nonsense=             | en
            """)
    void aPageIsInTheBrowsersLanguageAndSaysWhichThatIs(String header, String language) {
        assertThat(device().reading(header).get("/").body()).contains("<html lang=\"" + language + "\">");
    }

    @Test
    void aChoiceFollowsItsPlayerAndIsNotTheNextChildsOrTheTeachers() {
        Device tablet = signedIn(1).reading("fr");
        assertThat(tablet.post("/language", "language=tr").body()).contains("<html lang=\"tr\">");
        assertThat(tablet.get("/nowhere").body()).contains("<html lang=\"tr\">");
        assertThat(tablet.get(teacherPath()).body()).contains("<html lang=\"fr\">");
        tablet.post("/next", "");
        assertThat(signIn(tablet, 2).body()).contains("<html lang=\"fr\">");
        restart();
        assertThat(signIn(tablet(1), 1).body()).contains("<html lang=\"tr\">");
    }

    @Test
    void twoChildrenReadOneMatchAndItsEndingEachInTheirOwnLanguage() {
        List<Device> pupils = room(teacher, "word/live", "set=1&option-seconds=0", "Eva", "Luc");
        Device eva = pupils.get(0).reading("de");
        Device luc = pupils.get(1).reading("fr");
        eva.post("/match/1", "n=0&text=x");
        luc.post("/match/1", "n=1&text=x");
        assertThat(text(eva.get("/match/1")))
                .contains(said("de", "parlor:verdict.answer", "chat"), said("de", "live.top"));
        assertThat(text(luc.get("/match/1")))
                .contains(said("fr", "parlor:verdict.answer", "chat"), said("fr", "live.top"));

        teacher.post("/teacher/rooms/1/projector", "n=2&pick=");
        eva.post("/match/1", "n=3&text=chien");
        luc.post("/match/1", "n=4&text=chien");
        teacher.post("/teacher/rooms/1/projector", "n=5&pick=");
        restart();
        assertThat(text(eva.get("/match/1"))).contains(said("de", "result", 1, 2));
        assertThat(text(luc.get("/match/1"))).contains(said("fr", "result", 1, 2));
    }

    @Test
    void numbersAreReadAndWrittenThePlayersWayAndTheSaveResumesInAnyLanguage() {
        host.games.install("big", match -> {
            while (true) {
                match.player()
                        .award((int) match.player().ask(Prompt.number("? ")).number(), "");
            }
        });
        Device eva = pupil("Eva").reading("de");
        String match = path(eva.post("/play/big/main", ""));
        assertThat(eva.post(match, "n=0&text=1,500", "HX-Request", "true").body())
                .contains("id=\"refusal\"", score(0));
        assertThat(eva.post(match, "n=0&text=1.500").body()).contains("id=\"score\">1.500<");
        eva.reading("en-US");
        assertThat(eva.post(match, "n=1&text=1.500").body()).contains("is not a whole number");
        assertThat(eva.post(match, "n=1&text=1,500").body()).contains("id=\"score\">3,000<");
        restart();
        assertThat(eva.reading("fr").get(match).body()).contains("id=\"score\">3\u202F000<");
    }

    @ParameterizedTest
    @CsvSource({
        "de, true, 7450, 7.450, 1",
        "de, true, 2.75, 2.750, 0",
        "de, true, 0.876, 0.876, 1",
        "de, true, 6.5, 6.50, 1",
        "de, false, 1.125, 1.125, 1",
        "de, false, 1500 g, 1.500, 1",
        "en, false, 1500 g, 1.500, 0",
        "de, false, 1234.5, '1,234.5', 1",
        "de, false, 1234.5, '1.234,5', 1",
        "fr, false, 1234567 m, '1,234,567', 1",
        "de, false, 1234 m, '1,234', 0",
        "fr, true, 5.5, 5.500, 1",
        "es, true, 5.5, 5.500, 1",
        "es, false, 2500 m, 2.500 m, 1"
    })
    void aPointPartsThousandsWhereTheQuestionIsWrittenThatWay(
            String language, boolean worded, String answer, String typed, int points) {
        Text words = worded ? Wording.text("pack.count", 1000) : Text.literal("Nine eighths?");
        host.games.install("big", match -> {
            while (true) {
                match.player().ask(Question.of(words, Answer.quantity(answer)));
            }
        });
        Device eva = pupil("Eva").reading(language);
        assertThat(eva.post(path(eva.post("/play/big/main", "")), "n=0&text=" + typed)
                        .body())
                .contains(score(points));
    }

    @Test
    void aChangeOfLanguageInMidMatchRewordsTheScreenAndLosesNothing() {
        Device ana = signedIn(1).reading("es");
        assign("word/study", "set=1");
        String match = path(ana.post("/work/1", ""));
        String answer = ana.get(match).body().contains(">cat<") ? "chat" : "chien";
        assertThat(text(ana.post(match, "n=0&text=x")))
                .contains(said("es", "parlor:verdict.answer", answer).replace(".", ""));
        ana.post("/language", "language=de");
        assertThat(text(ana.get(match)))
                .contains(said("de", "parlor:verdict.answer", answer).replace(".", ""));
        restart();
        assertThat(ana.post(match, "n=1&text=" + (answer.equals("chat") ? "chien" : "chat"))
                        .body())
                .contains("id=\"end\"");
    }

    @Test
    void thePadHasTheAnswersAccentsAndAllThoseOfALanguageThatIsNamed() {
        teacher.post("/teacher/list", form("name", "School", "pasted", "pupil = élève\nvillage = село"));
        assign("word/study", "set=2");
        assign("word/study", "set=2&option-language=de");
        assign("word/study", "set=1");
        Device ana = signedIn(1);
        assertThat(Stream.of(1, 2, 3)
                        .map(work -> Pattern.compile("data-inserts=\"(.)")
                                .matcher(ana.post("/work/" + work, "").body())
                                .results()
                                .map(key -> key.group(1))
                                .collect(joining())))
                .containsExactly("èé", "äèéöüß", "");
    }

    @Test
    void thePlayersLanguagePicksBogglesWordsUntilTheyPickOthersInIt() {
        Device ana = signedIn(1).reading("en-GB");
        String british = path(ana.post("/play/boggle/hunt", "as-before="));
        assertThat(wordsOf(british)).isEqualTo("en-GB");
        assertThat(wordsOf(path(ana.reading("de-AT").post("/play/boggle/hunt", "as-before="))))
                .isEqualTo("de");
        ana.post("/play/boggle/hunt", "option-words=fr");
        assertThat(wordsOf(path(ana.post("/play/boggle/hunt", "as-before=")))).isEqualTo("fr");
        assertThat(wordsOf(path(ana.reading("en-US").post("/daily/boggle", ""))))
                .isEqualTo("en-US");
    }

    @Test
    void tablesOnOtherWordListsHaveOtherHeadings() {
        GameCatalog games = host.get(GameCatalog.class);
        for (Map<String, OptionValue> words : List.of(
                Map.<String, OptionValue>of(),
                Map.of("words", OptionValue.text("en-GB")),
                Map.of("words", OptionValue.text("de")))) {
            Plan plan = Plan.fresh(games.prepareShared(games.game("boggle"), "hunt", words), ScoringChoice.OWN);
            try (MatchDriver match = host.get(Matches.class).start(plan, List.of(stored(1)))) {
                match.reply(0, 0, "");
            }
        }

        assertThat(Jsoup.parse(signedIn(1).reading("en-GB").get("/scores").body()).select(".titled p").stream()
                        .map(Element::text))
                .containsExactlyInAnyOrder("", "Words: standard", "Words: Deutsch");
    }

    private String wordsOf(String match) {
        return host.get(SaveStore.class)
                .choices(Long.parseLong(match.substring("/match/".length())))
                .options()
                .get("words")
                .text();
    }

    /** Returns a message of the word quiz as {@link #text} gives it. */
    private static String said(String language, String key, Object... arguments) {
        GameWording wording = LoadedGame.of(new WordPlugin()).wording();
        String words = new GameWords(wording, Language.of(language).orElseThrow()).shown(Text.of(key, arguments));
        assertThat(words).isNotEqualTo(new GameWords(wording, Language.ROOT).shown(Text.of(key, arguments)));
        return words.replace('\u00A0', ' ');
    }
}
