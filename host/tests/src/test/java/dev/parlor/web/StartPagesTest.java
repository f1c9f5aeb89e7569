package dev.parlor.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Attempt;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class StartPagesTest extends Served {
    private static final String SEVENS =
            "option-tables=(ticks)&option-tables=7&option-ops=(ticks)&option-ops=div&option-questions=1";

    @Test
    void aSharedDailyOpensTheChallengeFromItsLinkAndFromTheCodeBox() {
        Device ana = pupil("Ana");
        String match = path(ana.post("/daily/boggle", ""));
        host.clock.passSeconds(600);
        String message = ana.get(match).body().replaceFirst("(?s).*<textarea[^>]*>([^<]*).*", "$1");

        Device bo = pupil("Bo");
        assertThat(bo.get(message.substring(message.indexOf("/join"))).body()).contains("Can you beat it?", "Boggle");
        assertThat(path(bo.post("/join", "code=" + URLEncoder.encode(message, UTF_8))))
                .isEqualTo("/match/2")
                .isEqualTo(path(bo.post("/daily/boggle", "")));
    }

    @Test
    void optionsAreRememberedForThePupilAndPlayAgainKeepsThem() {
        Device ana = pupil("Ana");
        String first = path(ana.post("/play/math/practice", SEVENS));
        assertThat(ana.get("/play/math/practice").body())
                .contains("value=\"7\" checked", "value=\"div\" checked")
                .doesNotContain("value=\"8\" checked");
        assertThat(ana.post("/play/math/practice", "as-before=").body()).contains("÷", "1 of 1 ");
        assertThat(ana.get("/play/math/practice?usual").body()).contains("value=\"8\" checked");
        assertThat(pupil("Bo").post("/play/math/practice", "as-before=").body()).contains("×", "1 of 20");

        ana.post("/play/math/practice", "option-questions=9");
        assertThat(ana.post(first + "/again", "").body()).contains("÷", "1 of 1 ");
        assertThat(pupil("Cy").post(first + "/again", "").statusCode()).isEqualTo(404);
    }

    @Test
    void aRefusalStandsBesideItsFieldNamesNoFlagAndKeepsTheRest() {
        Device ana = pupil("Ana");
        HttpResponse<String> page = ana.post("/play/math/practice", SEVENS + "0000000");

        assertThat(page.statusCode()).isEqualTo(400);
        assertThat(page.body())
                .contains("id=\"option-questions-refusal\"", "too large", "value=\"10000000\"", "value=\"7\" checked")
                .doesNotContain("--");
        assertThat(ana.post("/play/math/practice", "option-tables=(ticks)").body())
                .contains("Tick at least one.");
    }

    @Test
    void thePagesAskForNoSeedAndAProgramIsStillAskedForOne() {
        Device ana = pupil("Ana");
        assertThat(ana.post("/play/boggle/classic", "any-seed=").body())
                .contains("id=\"board\"")
                .doesNotContain("Just for fun");

        String match = path(ana.post("/play/boggle/classic", ""));
        assertThat(ana.post(match, "n=0&text=5").body()).contains("id=\"board\"", "Just for fun");
    }

    @Test
    void aSharedLinkSurvivesPickingANameAndOpensTheSameMatch() {
        Device ana = pupil("Ana");
        HttpResponse<String> hers = ana.post("/play/boggle/timed", "");
        String code = ana.post(path(hers), "n=0&pick=").body().replaceFirst("(?s).*/join\\?code=([\\w-]+).*", "$1");

        Device bo = device();
        assertThat(bo.get("/join?code=" + code).body()).contains("value=\"" + code + "\"");
        assertThat(bo.post("/name", "name=Bo&avatar=frog&room=" + code).body())
                .contains("Can you beat it?", "frog.svg");
        for (String typed : List.of(code.toLowerCase(Locale.ROOT), "Beat me! http://host/join?code=" + code)) {
            String his =
                    bo.post("/join", "code=" + URLEncoder.encode(typed, UTF_8)).body();
            assertThat(board(his)).isEqualTo(board(hers.body())).hasSize(16);
            assertThat(his).contains("a shared game is not ranked");
        }
        assertThat(bo.post("/join", "code=" + code + "X").body()).contains("typo");
    }

    @Test
    void homeShowsEveryUnfinishedMatchTheDailiesThatAreDoneTheStreakAndBests() {
        host.games.install("quick", match -> match.player().record(Attempt.of(true)));
        Device ana = pupil("Ana");
        for (int day = 0; day < 2; day++) {
            host.clock.pass(Duration.ofDays(1));
            ana.post("/daily/quick", "");
            List.of("math/practice", "word/study", "boggle/hunt").forEach(mode -> ana.post("/play/" + mode, ""));
        }
        ana.post("/play/quick/main", "");

        String home = ana.get("/").body();
        assertThat(home.split("href=\"/match/", -1)).hasSize(7);
        assertThat(home).containsOnlyOnce("Done!").contains("Days in a row:</span>2<", "Main best: 1");
    }

    @Test
    void aGamesPictureCannotRunAScriptAndOnlyAssetsAreServed() {
        assertThat(device().get("/games/math/icon").headers().firstValue("Content-Security-Policy"))
                .hasValueSatisfying(policy -> assertThat(policy).contains("sandbox"));
        assertThat(device().get("/assets/nothing.js").statusCode()).isEqualTo(404);
        assertThat(device().get("/assets/avatars").statusCode()).isEqualTo(404);
    }

    private static List<String> board(String page) {
        return Pattern.compile("data-face=\"(\\w+)\"")
                .matcher(page)
                .results()
                .map(face -> face.group(1))
                .toList();
    }
}
