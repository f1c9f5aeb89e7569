package dev.parlor.questions;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Question;
import dev.parlor.api.Verdict;
import dev.parlor.questions.judge.Judge;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    London     | lONDON      |    | RIGHT
                    hot dog    | " hot  dog" |    | RIGHT
                    hot\u00A0dog | hot dog   |    | RIGHT
                    hot dog    | hot-dog     |    | RIGHT
                    e-mail     | email       |    | RIGHT
                    a part     | apart       |    | WRONG
                    o'clock    | o’clock     |    | RIGHT
                    we'll      | well        |    | APOSTROPHE_OFF
                    St. Ives!  | st ives     |    | RIGHT
                    U.S.A.     | usa         |    | RIGHT
                    ¿Qué tal?  | qué tal     |    | RIGHT
                    thé        | the\u0301   |    | RIGHT
                    thé        | THÉ         |    | RIGHT
                    thé        | the         |    | ACCENT_OFF
                    łódź       | lodz        |    | ACCENT_OFF
                    İzmir      | izmir       | tr | RIGHT
                    İzmir      | izmir       |    | RIGHT
                    ışık       | IŞIK        | tr | RIGHT
                    kır        | kir         | tr | WRONG
                    kir        | KIR         | tr | WRONG
                    milk       | MILK        |    | RIGHT
                    Fuß        | FUSS        | de | RIGHT
                    FUSS       | Fuß         | de | RIGHT
                    Fuß        | Fuss        | de | ACCENT_OFF
                    Fuß        | Fuss        | de-CH | RIGHT
                    Wasser     | Waßer       | de | ACCENT_OFF
                    οδός       | ΟΔΟΣ        | el | RIGHT
                    мой        | мои         |    | WRONG
                    12-30      | １２－３０    |    | RIGHT
                    12-30      | 1230        |    | WRONG
                    1000000    | 1,000,000   |    | RIGHT
                    25000      | 25 000      |    | RIGHT
                    25000      | 25.000      | de | RIGHT
                    25000      | 25.000      |    | WRONG
                    2.5        | 2,5         | de | RIGHT
                    2.5        | 25          |    | WRONG
                    .5         | 5           |    | WRONG
                    1/2        | 12          |    | WRONG
                    1/2        | ½           |    | RIGHT
                    7:00       | 700         |    | WRONG
                    -8         | 8           |    | WRONG
                    -8         | −8          |    | RIGHT
                    C++        | c           |    | WRONG
                    C#         | c           |    | WRONG
                    2²         | 22          |    | WRONG
                    10⁻³       | 10^-3       |    | RIGHT
                    cm²        | cm2         |    | RIGHT
                    x²         | x^2         |    | RIGHT
                    H₂O        | h2o         |    | RIGHT
                    0.5        | .5          |    | RIGHT
                    0.5        | 0,50        | de | RIGHT
                    2.50       | 2.5         |    | RIGHT
                    007        | 7           |    | WRONG
                    (to) run   | run         |    | RIGHT
                    (to) run   | to run      |    | RIGHT
                    (to) run   | to          |    | WRONG
                    chat (m.)  | chat        |    | RIGHT
                    petit(e)   | petite      |    | RIGHT
                    petit(e)   | petit       |    | RIGHT
                    sin(x)     | sin         |    | WRONG
                    iron (III) | iron        |    | WRONG
                    (none)     | ""          |    | WRONG
                    x + 1      | x+1         |    | RIGHT
                    !          | ;           |    | WRONG
                    น้ำ         | นำ          | th | WRONG
                    がき        | かき         | ja | WRONG
                    """)
    void anAnswerIsJudgedByItsWords(String answer, String typed, String language, Verdict.Kind verdict) {
        Judge judge = new Judge(language == null ? Locale.ROOT : Locale.forLanguageTag(language));
        assertThat(judge.judge(typed, Question.of("?", List.of("something else", answer)))
                        .kind())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "to jump,jump,en,RIGHT,",
        "moon,the moon,en,RIGHT,",
        "an owl,owl,en,RIGHT,",
        "a menudo,menudo,es,ARTICLE_MISSING,",
        "die Katze,katze,de,ARTICLE_MISSING,",
        "die Katze,der Katze,de,WRONG,",
        "we/they swim,they swim,en,RIGHT,",
        "we/they swim,we,en,WRONG,",
        "5 km/h,5 km,en,WRONG,",
        "1.20,1.2,en,RIGHT,",
        "4.0,4,en,RIGHT,",
        "separate,seperate,en,LETTER_OFF,sep[e]rate",
        "friend,frend,en,LETTER_OFF,fr[_]end",
        "until,untill,en,LETTER_OFF,until[l]",
        "1066,1067,en,WRONG,",
        "friend,freind,en,WRONG,"
    })
    void aNearMissIsNamed(String answer, String typed, String language, Verdict.Kind kind, String marked) {
        Judge.Finding verdict =
                new Judge(Locale.forLanguageTag(language)).judge(typed, Question.of("?", List.of(answer)));
        assertThat(verdict.kind()).isEqualTo(kind);
        assertThat(verdict.marked()).isEqualTo(requireNonNullElse(marked, ""));
    }
}
