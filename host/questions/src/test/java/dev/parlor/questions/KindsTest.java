package dev.parlor.questions;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Answer;
import dev.parlor.api.Question;
import dev.parlor.api.Verdict;
import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.judge.Judge;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Judges answers as a set that was read from a file has them. */
class KindsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '"', textBlock = """
            5(y+2)      § 5y+2        §    § WRONG
            5(y+2)      § 5 ( Y + 2 ) §    § RIGHT
            a/4         § a4          §    § WRONG
            a-b         § ab          §    § WRONG
            ab-cd       § abcd        §    § WRONG
            x^2         § x2          §    § WRONG
            ¹/₂         § 1/2         §    § RIGHT
            2³/₄        § 2 3/4       §    § RIGHT
            2³/₄        § 23/4        §    § WRONG
            x²+1        § x^2 + 1     §    § RIGHT
            2²3         § 2^23        §    § WRONG
            6 × 7       § 6x7         §    § RIGHT
            6 x 7       § 6*7         §    § RIGHT
            2x          § 2*          §    § WRONG
            n ≤ 4       § n<=4        §    § RIGHT
            (3, -1)     § (3,-1)      § en § RIGHT
            (3, -1)     § 3,-1        § en § WRONG
            [0, 1)      § (0, 1)      §    § WRONG
            P(A|B)      § P(A         §    § WRONG
            2|x|+1      § x           §    § WRONG
            Ca(OH)₂     § Ca(OH)2     §    § RIGHT
            Ca(OH)₂     § CA(OH)2     §    § CAPITAL_OFF
            4¼          § 4 1/4       §    § RIGHT
            4¼          § 41/4        §    § WRONG
            4¼          § 17/4        §    § OTHER_FORM
            4 1/4       § 4.25        §    § OTHER_FORM
            4¼ pies     § 41/4 pies   §    § WRONG
            1/2         § 2/4         §    § OTHER_FORM
            1/2         § 1/0         §    § WRONG
            -1 1/2      § -1.5        §    § OTHER_FORM
            £4.10       § 4.10        §    § RIGHT
            £4.10       § 410p        §    § OTHER_FORM
            £4.10       § $4.10       §    § WRONG
            £4.10       § 4.10p       §    § WRONG
            -£2         § 2           §    § WRONG
            4,10 €      § €4,1        § de § RIGHT
            20p         § £0.20       §    § OTHER_FORM
            20p         § 20 pence    §    § RIGHT
            25%         § 25          §    § RIGHT
            25%         § 0.25        §    § OTHER_FORM
            12 km       § 12KM        §    § RIGHT
            12 km       § 12 m        §    § WRONG
            12 km       § 12,000 m    §    § OTHER_FORM
            12 cm²      § 12cm2       §    § RIGHT
            12 cm²      § 12 cm       §    § WRONG
            90°         § 90 degrees  §    § RIGHT
            -4 °C       § -4          §    § RIGHT
            1 h 15 min  § 1h15min     §    § RIGHT
            1 h 15 min  § 75 minutes  §    § OTHER_FORM
            1 h 15 min  § 1           §    § WRONG
            07:05       § 7:05        §    § RIGHT
            7:05        § 7:5         §    § WRONG
            4:30 pm     § 4:30P.M.    §    § RIGHT
            4:30 pm     § 4:30        §    § WRONG
            4:30 pm     § 16:30       §    § OTHER_FORM
            4:30 pm     § 4.30pm      §    § RIGHT
            4.30pm      § 4:30 pm     §    § RIGHT
            4.30        § 4:30        §    § WRONG
            14:30 Uhr   § 14:30       § de § RIGHT
            12 cm²      § 12 sq. cm   §    § RIGHT
            12 cm²      § 12 square metres § § WRONG
            30 mph      § 30 miles per hour § § RIGHT
            -4 °C       § -4 degrees  §    § RIGHT
            -4 °C       § -4 °F       §    § WRONG
            -4 °C       § -4C         §    § RIGHT
            -4 °C       § -4 oc       §    § RIGHT
            -4 °C       § -4F         §    § WRONG
            alto/a      § altoa       § es § LETTER_OFF
            el niño(a)  § el niñoa    § es § LETTER_OFF
            petit(e)    § petite      §    § RIGHT
            1 h 15 min  § 1 hour and 15 minutes § § RIGHT
            5 km north  § 5km north   §    § RIGHT
            44 BC       § 44 B.C.     §    § RIGHT
            44 BC       § 44 AD       §    § WRONG
            7 r 2       § 7 remainder 2 §  § RIGHT
            7 remainder 2 § 7r2       §    § RIGHT
            7 r 2       § 72          §    § WRONG
            6:05        § 6.05        §    § RIGHT
            14:00       § 14 Uhr      § de § RIGHT
            14:00       § 14 heures   § fr § RIGHT
            14:30       § 14 Uhr 30   § de § RIGHT
            14:30       § 14:30 h     § de § RIGHT
            14:30       § 14 Uhr      § de § WRONG
            7:00        § 7 o'clock   §    § RIGHT
            6,10 €      § 6 € 10      § fr § RIGHT
            6,01 €      § 6 Euro 10   § de § WRONG
            4,60 €      § 4 € 60 ct   § de § RIGHT
            4,60 TL     § 4 lira 60 kuruş § tr § RIGHT
            1,70 TL     § 1 TL 70 kr.  § tr § RIGHT
            5,10 TL     § 5 TL 10 krş  § tr § RIGHT
            5,10 €      § 5 € y 10 cént. § es § RIGHT
            6:15 pm     § 6:15 p. m.   § es § RIGHT
            2:20        § 140          § en § WRONG
            £11.80      § £11 and 80p § en § RIGHT
            £4.60       § 4 pounds 60 § en § RIGHT
            £3.05       § £3 and 5p   § en § RIGHT
            £3.50       § £3 and 5p   § en § WRONG
            6,10 €      § 6 € y 10 cts § es § RIGHT
            6,50 TL     § 6 lira 50 kr § tr § RIGHT
            1 1/6       § 1 and 1/6   § en § RIGHT
            50 ct       § 50 Cent     § de § RIGHT
            60 Cent     § 60 ct       § de § RIGHT
            3 € 50 ct   § 3 Euro 50 Cent § de § RIGHT
            50 centimes § 50          § fr § RIGHT
            50 ct       § 50p         § de § WRONG
            3€50        § 3,50        § fr § RIGHT
            3€50        § 3€50        § fr § RIGHT
            3€50        § 350         § fr § WRONG
            14 Tage     § 14          § de § RIGHT
            14 Tage     § 14 Wochen   § de § WRONG
            24 cm²      § 24 centimètres carrés § fr § RIGHT
            25 %        § 25 por ciento § es § RIGHT
            %25         § yüzde 25    § tr § RIGHT
            2 litre     § 2 LİTRE     § tr § RIGHT
            8 Uhr       § 8:00        § de § RIGHT
            8 Uhr       § 8           § de § RIGHT
            8 Uhr       § 8:30        § de § WRONG
            14h30       § 14:30       § fr § RIGHT
            14h30       § 14 h 30 min § fr § RIGHT
            14h30       § 14h30       § fr § RIGHT
            14:30 h     § 14:30       § es § RIGHT
            1 h 15 min  § 1h15        § fr § RIGHT
            1.25 h      § 1.25        § en § RIGHT
            1.25 h      § 1:25        § en § WRONG
            15:00       § 1500        § en § RIGHT
            15:50       § las 15:50   § es § RIGHT
            £4.60       § 4 euros 60  § en § WRONG
            £3 45p      § £3 45p      § en § RIGHT
            4,60 €      § 4 € 60 kuruş § de § WRONG
            4:15        § 4.15 min    § en § WRONG
            £4.60       § £460        § en § WRONG
            18:05       § 18 h 05 min § fr § RIGHT
            16:15       § a las 16:15 § es § RIGHT
            7.9 g/cm³   § 7.9 g / cm3 § en § RIGHT
            5 mV        § 5 MV        § en § WRONG
            6:30        § 6.3         §    § WRONG
            £1.50       § £1.50p      §    § RIGHT
            4 July      § 4           §    § WRONG
            3x          § 3           §    § WRONG
            12          § 12 cm       §    § WRONG
            2,5         § 2.5         §    § RIGHT
            1,250       § 1250        §    § RIGHT
            1,250       § 1250        § de § WRONG
            8|eight     § Eight       §    § RIGHT
            girls'      § girls       § en § APOSTROPHE_OFF
            'hello'     § hello       § en § RIGHT
            the run     § to run      § en § WRONG
            mass/volume § volume      §    § WRONG
            mass/volume § mass-volume §    § WRONG
            big/large   § large       § en § RIGHT
            big; large  § large       §    § WRONG
            we/they go  § they go     §    § WRONG
            we/they go  § they go     § en § RIGHT
            Mg²⁺        § Mg2+        §    § RIGHT
            x²+1        § x2+1        §    § WRONG
            NaCl        § NACL        §    § CAPITAL_OFF
            McCoy       § mccoy       §    § RIGHT
            WiFi        § wifi        §    § RIGHT
            half (a+b)  § half        §    § WRONG
            minimum (2, -3) § minimum §    § WRONG
            Topkapı Inn § topkapı inn §    § RIGHT
            5 MW        § 5 mW        §    § WRONG
            10 Ω        § 10 ohms     §    § RIGHT
            9.8 m/s²    § 9.8 m/s2    §    § RIGHT
            %25         § 25          § tr § RIGHT
            1960s       § 1960 seconds §    § WRONG
            1960s       § the 1960s   §    § RIGHT
            4           § x = 4       §    § RIGHT
            10:15       § 10h15       § fr § RIGHT
            1, 2, 3, 6  § 1 2 3 and 6 §    § RIGHT
            1, 2, 3, 6  § 12 3 6      §    § WRONG
            11 May 1918 § 11th of May 1918 §    § RIGHT
            ozone (O3)  § ozone       §    § RIGHT
            warten auf (+ Akk.) § warten auf  § de § RIGHT
            iron (III)  § iron        §    § WRONG
            sin (x+1)   § sin         §    § WRONG
            la sœur     § la soeur    § fr § RIGHT
            ışık        § IŞIK        §    § RIGHT
            inglés/esa  § inglesa     § es § RIGHT
            inglés/esa  § esa         § es § WRONG
            el/la niño/a § la niña     § es § RIGHT
            un(e) ami(e) § un ami      § fr § RIGHT
            der/die Lehrer/in § die Lehrerin § de § RIGHT
            der/die Lehrer/in § der Lehrerin § de § WRONG
            ils/elles sont allé(e)s § elles sont allées § fr § RIGHT
            """)
    void eachKindForgivesOnlyWhatCannotChangeTheMeaning(
            String answer, String typed, String language, Verdict.Kind verdict) {
        assertThat(judge("Which?", answer, typed, requireNonNullElse(language, "")))
                .isEqualTo(verdict);
    }

    @Test
    void aLetterIsNoUnitInAlgebra() {
        assertThat(judge("Simplify 2m + 3m", "5m", "5", "")).isEqualTo(Verdict.Kind.WRONG);
        assertThat(judge("p + p", "2p", "2", "")).isEqualTo(Verdict.Kind.WRONG);
        assertThat(judge("20p + 30p", "50p", "50", "")).isEqualTo(Verdict.Kind.RIGHT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            Write 30:100 in its simplest form § 3:10      § 3.10      § WRONG
            What is the ratio of 3 to 10?     § 3:10      § 3 : 10    § RIGHT
            3 years                           § 3 ans     § 3         § WRONG
            3 years                           § 3 ans     § 3 years   § WRONG
            3 years                           § 3 ans     § 3 ans     § RIGHT
            2 hours                           § 2 heures  § 2 hours   § WRONG
            three years                       § 3 ans     § 3 years   § WRONG
            Translate into French: 3 years    § 3 ans     § 3 years   § WRONG
            How do you say "two days"?        § 2 jours   § 2         § WRONG
            How many hours is 120 minutes?    § 2 hrs     § 2 hours   § RIGHT
            Translate it by 5 cm and 3 cm     § 8 centimetres § 8 cm  § RIGHT
            3 years old                       § 3 ans     § 3         § WRONG
            six months.                       § 6 mois    § 6 months  § WRONG
            minutes per hour                  § 60 min    § 60        § RIGHT
            2 weeks in days                   § 14 days   § 14        § RIGHT
            Wie viele Tage hat eine Woche?    § 7 Tage    § 7         § RIGHT
            36 mois                           § 3 ans     § 3         § RIGHT
            Simplify 3a × y                   § 3ay       § 3         § WRONG
            Simplify 3a × y                   § 3ay       § 3 a y     § RIGHT
            Ten past three                    § 3:10      § 3.10      § RIGHT
            Round 2.499 to 2 decimal places   § 2.50      § 2.5       § OTHER_FORM
            Round 0.499 to 2 decimal places   § 0.50      § .50       § RIGHT
            Round 998 to 1 significant figure § 1,000     § 1000      § RIGHT
            Is H2O the formula of salt?       § No        § no        § RIGHT
            Whose symbol is an eagle?         § USA       § usa       § RIGHT
            Translate: Ice-Tea                § ice tea   § Ice tea   § RIGHT
            The symbol for cobalt?            § Co        § CO        § CAPITAL_OFF
            A heterozygous genotype?          § Bb        § bb        § CAPITAL_OFF
            The German for yes?               § Ja        § ja        § RIGHT
            Add the comma: Later we ran.      § Later, we ran. § Later we ran. § WRONG
            Add capitals: tom is in york      § Tom is in York § tom is in york § CAPITAL_OFF
            Add capitals: tom is in york      § Tom is in York § Tom is in York § RIGHT
            Solve 2x = 8                      § x = 4     § 4         § RIGHT
            Which line is upright?            § x = 4     § 4         § WRONG
            How many pears are left?          § 12 pears  § 12        § RIGHT
            How much is there?                § 1.5 mol   § 1.5       § RIGHT
            The pressure?                     § 100 kPa   § 100 Pa    § WRONG
            The current?                      § 0.25 A    § .25       § RIGHT
            Write 305p as a decimal           § £3.05     § £3 and 5p § OTHER_FORM
            Write £3 and 5p in pounds         § £3.05     § £3 and 5 p § OTHER_FORM
            Solve 4x = 3, as a decimal        § 0.75      § x = 0.75  § RIGHT
            Which seat?                       § 4A        § 4         § WRONG
            The density?                      § 7.9 g/cm³ § 7.90 g/cm3 § RIGHT
            The density?                      § 998 kg/m³ § 998 kg/m3 § RIGHT
            How strong is it?                 § 0.5 mol/dm³ § 0.50 mol/dm3 § RIGHT
            Its acceleration?                 § 9.8 m/s²  § 9.8       § RIGHT
            What is the 7 in 372 worth?       § 7 tens    § 7         § WRONG
            """)
    void aQuestionSaysWhatCountsInItsAnswer(String question, String answer, String typed, Verdict.Kind verdict) {
        assertThat(judge(question, answer, typed, "")).isEqualTo(verdict);
    }

    @Test
    void aSpellingTellsTheTwoTurkishLettersApart() {
        Question girl = Question.of("", Answer.spelling("kız"));
        assertThat(Stream.of("kiz", "KIZ")
                        .map(typed -> new Judge(Locale.ROOT).judge(typed, girl).kind()))
                .containsExactly(Verdict.Kind.WRONG, Verdict.Kind.RIGHT);
    }

    @Test
    void aQuestionMayAllowAnyEqualValue() {
        Question question = Question.of("?", Answer.quantity("1 1/2 kg").with(Answer.Rule.ANY_FORM));
        assertThat(Stream.of("1.5", "3/2 kg", "1500 g", "1500", "1.5 g")
                        .map(typed ->
                                new Judge(Locale.ROOT).judge(typed, question).kind()))
                .containsExactly(
                        Verdict.Kind.RIGHT,
                        Verdict.Kind.RIGHT,
                        Verdict.Kind.RIGHT,
                        Verdict.Kind.WRONG,
                        Verdict.Kind.WRONG);
    }

    @ParameterizedTest
    @CsvSource({"3/4,en,.", "2.5 cm,de,','", "7:30,en,.", "7:30 pm,en,", "1 h 5 min,en,"})
    void aKeypadIsOfferedWhereItIsEnough(String answer, String language, String sign) {
        assertThat(new Judge(Locale.forLanguageTag(language)).keypadFor(Answer.quantity(answer)))
                .isEqualTo(Optional.ofNullable(sign));
    }

    @Property(seed = "27", tries = 2000)
    void aMathsAnswerWithOneDigitSignOrBracketChangedIsNeverRight(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> shapes = List.of(
                "N",
                "-N",
                "N.N",
                "N/N",
                "N N/N",
                "£N.N",
                "N cm",
                "N%",
                "N:1N",
                "N(x+N)",
                "(x-N)(x+N)",
                "Nx^N-Ny",
                "x/N",
                "(N, -N)",
                "y = Nx + N",
                "N × N",
                "a-b",
                "x < N",
                "[N, N)",
                "sin(Nx)",
                "N(length + width)",
                "√N");
        String answer = Pattern.compile("N")
                .matcher(shapes.get(random.nextInt(shapes.size())))
                .replaceAll(any -> "" + (1 + random.nextInt(9)));
        String language = List.of("", "en", "de").get(random.nextInt(3));
        List<MatchResult> places = Pattern.compile("[-+×/^<=.:√()\\[\\]\\d]")
                .matcher(answer)
                .results()
                .toList();
        MatchResult place = places.get(random.nextInt(places.size()));
        String others = (place.group().matches("\\d")
                        ? "0123456789"
                        : place.group().matches("[()\\[\\]]") ? "()[]" : "-+×/^<=")
                .replace(place.group(), "");
        int pick = random.nextInt(others.length() + 1);
        String typed = answer.substring(0, place.start())
                + (pick == others.length() ? "" : others.charAt(pick))
                + answer.substring(place.end());

        assertThat(judge("Which?", answer, answer, language)).as(answer).isEqualTo(Verdict.Kind.RIGHT);
        assertThat(judge("Which?", answer, typed, language))
                .as(typed + " for " + answer)
                .isGreaterThan(Verdict.Kind.APOSTROPHE_OFF);
        assertThat(new Judge(Locale.forLanguageTag(language))
                        .judge(typed, Question.of("?", List.of(answer)))
                        .kind())
                .as(typed + " for the words " + answer)
                .isGreaterThan(Verdict.Kind.APOSTROPHE_OFF);
    }

    @Test
    void whatAFileSaysWins() {
        String moodle = """
                <quiz><question type="shortanswer"><questiontext><text>Tin?</text></questiontext><usecase>1</usecase>
                <answer fraction="100"><text>Sn</text></answer></question>
                <question type="shortanswer"><questiontext><text>Verb?</text></questiontext><usecase>0</usecase>
                <answer fraction="100"><text>to go</text></answer><answer fraction="0"><text>go</text></answer></question>
                <question type="numerical"><questiontext><text>9/8?</text></questiontext><answer fraction="100"><text>1.125</text></answer></question></quiz>""";
        List<Question> read =
                Read.of(SetFile.write(Read.of(moodle).questions())).questions();
        Judge judge = new Judge(Locale.GERMAN);

        assertThat(judge.judge("Sn", read.get(0)).kind()).isEqualTo(Verdict.Kind.RIGHT);
        assertThat(judge.judge("SN", read.get(0)).kind()).isEqualTo(Verdict.Kind.CAPITAL_OFF);
        assertThat(new Judge(Locale.ENGLISH).judge("Go", read.get(1)).kind()).isEqualTo(Verdict.Kind.WRONG);
        assertThat(judge.judge("1,125", read.get(2)).kind()).isEqualTo(Verdict.Kind.RIGHT);
        assertThat(judge.judge("1125", read.get(2)).kind()).isEqualTo(Verdict.Kind.WRONG);
    }

    private static Verdict.Kind judge(String question, String answer, String typed, String language) {
        Question read = Read.of(
                        "Question\tAnswer\n" + question + "\t" + answer,
                        language.isEmpty() ? "" : "language=" + language)
                .questions()
                .get(0);
        return new Judge(Locale.forLanguageTag(language)).judge(typed, read).kind();
    }
}
