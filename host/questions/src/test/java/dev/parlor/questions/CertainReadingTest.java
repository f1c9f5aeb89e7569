package dev.parlor.questions;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.parlor.api.Question;
import dev.parlor.questions.json.SetFile;
import dev.parlor.questions.judge.AnswerKind;
import dev.parlor.questions.read.Dialect;
import dev.parlor.questions.read.FileRefusal;
import dev.parlor.wording.Language;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Files that are easy to misread. Each is read rightly, or its doubt is said. */
class CertainReadingTest {

    static Stream<Arguments> files() {
        return Stream.of(
                arguments(
                        "Top mark?\na) B\nb) A*\nAnswer: a\n\nKey: the lowest?\na) A*\nb) C *\n\nWhy: is 2 even?\na) 1\nb) 2*",
                        "Top mark?>B, Key: the lowest?>C, Why: is 2 even?>2"),
                arguments("### 1. **Who hoots?**\n- **A)** cod\n- **B)** owl\n**Answer: B**", "Who hoots?>owl"),
                arguments(
                        "Quiz\n\n1) Who barks?\nAns: dog\n2) Name a pet that purrs.\nAns: cat",
                        "Who barks?>dog, Name a pet that purrs.>cat"),
                arguments(
                        "Who moos?\ncow\nName one that neighs.\nhorse\nWhat is 5 - 3?\n2",
                        "Who moos?>cow, Name one that neighs.>horse, What is 5 - 3?>2"),
                arguments(
                        "Who moos? a cow\nWho purrs? Tom, our cat\nWhat is 7 x 8? 56",
                        "Who moos?>a cow, Who purrs?>Tom, our cat, What is 7 x 8?>56"),
                arguments("1. 12 - 5 = 7\n2. (1 + 2) x 4 = 12\n3. -3 + 5 = 2", "12 - 5>7, (1 + 2) x 4>12, -3 + 5>2"),
                arguments("1)\t3 x 4\t12\n2)\t£1 in pence\t100", "3 x 4>12, £1 in pence>100"),
                arguments("- ¿Qué? = What\n- (to) run = correr", "¿Qué?>What, (to) run>correr"),
                arguments("- (-3) = 3\n- (2 + 3) = -5", "- (-3)>3, - (2 + 3)>-5"),
                arguments("1)\t1,000\n2)\t2,500", "1)>1,000, 2)>2,500"),
                arguments("1. 5.;Maifeiertag\n2. 11.;Allerseelen", "1. 5.>Maifeiertag, 2. 11.>Allerseelen"),
                arguments("What is 5 - 8? -3\nWhat is 9 - 2? 7", "What is 5 - 8?>-3, What is 9 - 2?>7"),
                arguments("Moo? Say who.\nA: cow\nOink? Say who.\nA: pig", "Moo? Say who.>cow, Oink? Say who.>pig"),
                arguments("1. The sun is a star. True\n2. Owls moo. False", "The sun is a star.>True, Owls moo.>False"),
                arguments(
                        "Farm\n1. Who moos?\n2. Name a pet.\n\nAnswers\n1. cow\n2. cat",
                        "Who moos?>cow, Name a pet.>cat"),
                arguments(
                        "1. Who moos?\ncow (1 mark)\n2. Who barks?\n3. Name a pet. [2]\ncat\n4. Who hoots?\nowl",
                        "Who moos?>cow, Name a pet.>cat, Who hoots?>owl"),
                arguments(
                        "le chien\t\t\tdog\nle cochon\tpig\nle chat\t\tcat",
                        "le chien>dog, le cochon>pig, le chat>cat"),
                arguments("Question,Correct,Answer 2,Answer 3\n2+1?,3,4,2\n1+1?,2,1,3", "2+1?>3, 1+1?>2"),
                arguments(
                        "Question,Answer,Option 1,Option 2\n1+1?,2,4,5\n4+4?,8,7,9\nMoo?,cow,cat,owl",
                        "1+1?>2, 4+4?>8, Moo?>cow"),
                arguments("Question,Answer\n10 x 100,\"1,000\"\nPi,3.142", "10 x 100>1,000, Pi>3.142"),
                arguments("Who moos? -> cow\nWhat is 2 + 2? -> 4", "Who moos?>cow, What is 2 + 2?>4"),
                arguments("A day? In hours, 24\nA week? In days, 7", "A day? In hours>24, A week? In days>7"),
                arguments("dog\nHund\n\ncat\nKatze\n\nowl\nEule", "dog>Hund, cat>Katze, owl>Eule"),
                arguments("ça va?,how are you?\nchat,cat", "ça va?>how are you?, chat>cat"),
                arguments("cat: Katze\nanswer: Antwort", "cat>Katze, answer>Antwort"),
                arguments("#separator:Semicolon;;\n#deck column:1;;\nZoo;owl;Eule", "owl>Eule"),
                arguments(
                        "#html:true\nriver\t<ruby>川<rp>(</rp><rt>かわ</rt></ruby>\ntree\t木[き]\nflag\tblue<br>gold",
                        "river>川, tree>木, flag>blue gold"),
                arguments(
                        "A young cat is a {1:SHORTANSWER:=kitten~%50%cat}.\n\nPick {:MC:cod~=owl}\n\n2+2={1:NM:=4:0}",
                        "A young cat is a _____.>kitten, Pick>owl, 2+2=>4"),
                arguments(
                        "#html:true\n<math><mn>2</mn><mfrac><mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow><mn>3</mn></mfrac></math>\t<math><msqrt><msup><mi>y</mi><mn>2</mn></msup></msqrt></math>",
                        "2 (x+1)/3>√(y²)"),
                arguments(
                        "#html:true\n{mlang en}One?{mlang} {mlang de}Eins?{mlang}\t<span class='multilang' lang='en'>one</span><span class='multilang' lang='de'>eins</span>",
                        "One?>one"),
                arguments("Number;French\n11;onze\n12;douze", "11>onze, 12>douze"),
                arguments("Number,French\n1,un\n2,deux", "1>un, 2>deux"),
                arguments("Number,Double\n1,2\n2,4\n3,6", "1>2, 2>4, 3>6"),
                arguments("Number,Word\n1,knee\n2,knot", ">knee, >knot"),
                arguments(
                        "Q: Red planet?\nA: Venus\nB: Mars\nAnswer: B\n\n2. Hottest?\nA: Venus\nB: Mars\nCorrect: A",
                        "Red planet?>Mars, Hottest?>Venus"),
                arguments("Q: Red planet?\nA: Mars\n\nQ: Hottest?\nA: Venus", "Red planet?>Mars, Hottest?>Venus"),
                arguments(
                        "English,French\nhappy,heureux/euse\nactor,acteur/-trice\nItalian,italien(ne)\nbike,vélo/bicyclette",
                        "happy>heureux/euse|heureux|heureuse, actor>acteur/-trice|acteur|actrice, Italian>italien(ne)|italien|italienne, bike>vélo/bicyclette|vélo|bicyclette"),
                arguments(
                        "English,Spanish\ntall,alto/a\nteacher,profesor(a)\nso-so,more or less",
                        "tall>alto/a|alto|alta, teacher>profesor(a)|profesor|profesora, so-so>more or less"),
                arguments(
                        "#html:true\nWhat is the <b>underlined</b> word? A <u>red</u> fox\tan <u>adjective</u>",
                        "What is the underlined word? A [red] fox>an adjective"),
                arguments("No,French\n1,chat\n2,chien", ">chat, >chien"),
                arguments("knight,The knight rode off.\nnight,It is dark at night.", ">knight, >night"),
                arguments("Spelling list A\nwrap\nwrist\nwrong\nChallenge\nwrestle", ">wrap, >wrist, >wrong, >wrestle"),
                arguments(
                        "gnat**\ngnaw (v)\ngrey OR gray\nactual(ly)\ngnome †",
                        ">gnat, >gnaw, >grey|gray, >actual, >actually, >gnome"),
                arguments("{\"weeks\":[{\"name\":\"One\",\"words\":[\"coat\",{\"word\":\"boat\"}]}]}", ">coat, >boat"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void isReadAsItsAuthorMeantWithAnyLineEndAndEncoding(String file, String pairs) {
        assertThat(String.join(", ", Read.of(file).pairs())).isEqualTo(pairs);
        assertThat(String.join(
                        ", ",
                        Read.of(("\uFEFF" + file.replace("\n", "\r\n")).getBytes(UTF_16LE))
                                .pairs()))
                .isEqualTo(pairs);
        assertThat(String.join(", ", Read.of(file.replace('\n', '\r')).pairs())).isEqualTo(pairs);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            1.,Pick one:¶a.,x¶b.,y¶2.,And one:¶a.,z¶b.,w             § no choice is marked as right
            Pick,one¶a),wren¶b),cod¶c),ant                           § looks like the letter of a choice
            Q;A¶Legs?;Correct: 6, Incorrect: 8                       § looks like a label
            Q;Red?¶A;x¶Q;Hot?¶A;y                                    § looks like the letter of a choice
            knee;4. knot¶knit;5. know¶knob;6. knew                   § looks like a label
            7 + __ = 10¶__ - 2 = 6                                   § has a gap and no equals sign
            Half?;01-Feb¶A third?;01-Mar                             § made into a date
            Halb?;01. Feb¶Drittel?;01. Mrz                           § made into a date
            Half?;1-Feb¶A quarter?;1-Apr                             § made into a date
            Question,A,B,C¶Moo?,cat,cow,owl¶Purr?,dog,hen,cat        § does not say which is right
            Question,Answer,Option 1,Option 2¶Moo?,A) cow,cow,cat¶Purr?,Option B,cow,cat § is not one of
            Frage;Antwort¶25 · 100;2.500                             § a thousand times as much
            Question,Answer A,Answer B,Answer C¶Moo?,cat,cow,owl     § does not say which is right
            cat;<b>Katze</b>¶dog;a<br>b                              § holds markup
            Question;Answer¶a;b¶one;¶two;¶three;¶four;               § 4 of its rows would be skipped, and only 1 kept
            """)
    void isRefusedWithItsCauseWhereMuchLooksWrong(String file, String cause) {
        assertThatThrownBy(() -> Read.of(file.replace('¶', '\n')))
                .isInstanceOf(FileRefusal.class)
                .satisfies(refusal -> assertThat(Language.ROOT.words(
                                ((FileRefusal) refusal).remark().forTerminal()))
                        .contains(cause));
    }

    @Test
    void aNumberThatMayBeAnAnswerOrItsPlaceIsPointedOut() {
        assertThat(Read.of("Question,Answer,Option 1,Option 2,Option 3\n2+1?,3,4,5,2\n1+1?,2,1,3,4")
                        .warnings())
                .singleElement()
                .asString()
                .contains("'3' is counted from 1");
    }

    @Test
    void namedColumnsAndParlorsOwnSetsAreTakenAtTheirWord() {
        Read told = Read.of("bold;<b>x</b>", "columns=1,2");
        assertThat(told.warnings()).singleElement().asString().contains("holds markup");
        assertThat(Read.of(SetFile.write(told.questions())).pairs()).containsExactly("bold><b>x</b>");
    }

    @Test
    void partsOfAnAnswerAreSaidOnceAndChangedWithOneChoice() {
        String file = "Question,Answer\nFlag,\"red\nwhite\"\nSpeed,distance/time";
        assertThat(Read.of(file).pairs()).containsExactly("Flag>red white", "Speed>distance/time");
        assertThat(Read.of(file).warnings())
                .singleElement()
                .asString()
                .contains("'red / white' is read as one answer", "--answers each");
        assertThat(Read.of(file, "answers=each").pairs())
                .containsExactly("Flag>red|white", "Speed>distance/time|distance|time");
        assertThat(Read.of(file, "answers=first").pairs()).containsExactly("Flag>red", "Speed>distance");
        assertThat(Read.of("Question,Answer\nHalf of 1?,1/2 or 0.5").warnings())
                .singleElement()
                .asString()
                .contains("--answers each");
        assertThat(Read.of("Question,Answer\nHalf of 1?,1/2 or 0.5", "answers=each")
                        .pairs())
                .containsExactly("Half of 1?>1/2 or 0.5|1/2|0.5");
        assertThat(Read.of("German,English\ngroß,big/large").pairs()).containsExactly("groß>big/large|big|large");
    }

    @Test
    void aDoubtfulHeadingAndChoicesThatReadAlikeArePointedOut() {
        assertThat(Read.of("Harder ones\nknee\nknot\nknit").warnings())
                .singleElement()
                .asString()
                .contains("'Harder ones'");
        assertThat(Read.of("knee\nknot\nknit").remarks()).isEmpty();
        assertThat(Read.of("[html]Stress? {=<b>a</b>b ~a<b>b</b>}\n\nOk? {T}").warnings())
                .singleElement()
                .asString()
                .contains("reads the same");
    }

    @Test
    void tickAllAndPutInOrderAreReadFromEachFormatThatHasThem() {
        List<Question> read = Stream.of(
                        "Even? {~%50%2 ~%-100%3 ~%50%4}\n\nRising {>3 ALL VERTICAL\n1\n2\n3\n}",
                        "Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\nWhich are even?,2,3,4,\"1,3\"\nWhich is odd?,5,7,8,\"1,2\"",
                        """
                        <quiz><question type="multichoice"><questiontext><text>Even?</text></questiontext><single>false</single>
                        <answer fraction="50"><text>2</text></answer><answer fraction="0"><text>3</text></answer><answer fraction="50"><text>4</text></answer></question>
                        <question type="ordering"><questiontext><text>Rising</text></questiontext>
                        <answer fraction="1"><text>1</text></answer><answer fraction="2"><text>2</text></answer></question></quiz>""")
                .flatMap(file -> Read.of(file).questions().stream())
                .toList();
        assertThat(read)
                .extracting(question -> AnswerKind.of(question) + " " + question.answer())
                .containsExactly("ALL 2, 4", "ORDER 1, 2, 3", "ALL 2, 4", "CHOICE 5", "ALL 2, 4", "ORDER 1, 2");
        assertThat(Read.of(SetFile.write(read)).questions()).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            Code (ID);Display name (NAME);Role¶1;Eli Ash;Learner¶2;Mo Oak;Coach¶3;Jo Elm;Visitor § Eli Ash
            Student,ID¶    Points Possible,¶"Ash, Eli",7¶"Student, Test",8                        § Eli Ash
            Nombre,Apellido 1,Apellido 2¶Eva,Roble,Pino                                           § Eva Roble Pino
            First name,Middle name,Last name¶Eli,Jo,Ash¶Mo,,Oak                                   § Eli Jo Ash; Mo Oak
            No,Name,No,Name¶1,Eli Ash,3,Jo Elm¶2,Mo Oak,,                                         § Eli Ash; Mo Oak; Jo Elm
            """)
    void aRegisterGivesItsPupilsAndNobodyElse(String file, String names) {
        assertThat(String.join(
                        "; ",
                        QuestionFiles.readRegister(
                                        "list", file.replace('¶', '\n').getBytes(UTF_8), Dialect.DETECT)
                                .names()))
                .isEqualTo(names);
    }
}
